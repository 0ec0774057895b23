"""What all of Kotatsu's screens share."""

from ui.flow.toolkit.controls import Controls
from ui.games.kotatsu.correcting import count_tap, offer_tap, tile_tap, tiles_tap
from ui.games.kotatsu.pending import KotatsuPage
from ui.games.kotatsu.views import Figure, Stock
from ui.games.kotatsu.words import oranges
from ui.i18n import _, listing


def stock(page: KotatsuPage, controls: Controls | None, *, before_reshuffle: bool = False) -> Stock:
    """Without `controls`, it is only to be looked at."""
    state = page.state
    leftover = state.on_kotatsu - (state.offer.oranges if state.offer else 0)
    values = state.used_tiles(before_reshuffle=before_reshuffle)
    tiles = dict(enumerate(values, len(state.rounds) - len(values)))
    count = count_tap(page, controls) if controls else ""
    return Stock(
        Figure(state.supply, _("supply"), count),
        Figure(leftover, _("left over"), count),
        _("used tiles"),
        tuple(
            Figure(value, tap=tile_tap(page, controls, index) if controls else "")
            for index, value in tiles.items()
        ),
        tiles_tap(page, controls, tiles) if controls else "",
    )


def pot(page: KotatsuPage, controls: Controls) -> Figure:
    state = page.state
    return Figure(state.on_kotatsu, oranges(state.on_kotatsu), offer_tap(page, controls, len(state.rounds)))


def where_hint(page: KotatsuPage) -> str:
    state = page.state
    lead = page.name(state.suggested_lead)
    if state.supply == 0:
        return _("The supply is empty: this is the last round! {name} leads", name=lead)
    return _("Round {number} · {name} leads", number=len(state.rounds) + 1, name=lead)


def who_left(page: KotatsuPage, leavers: tuple[int, ...]) -> str:
    if not leavers:
        return _("Everyone stayed in the kotatsu")
    if len(leavers) == len(page.seats):
        return _("Everyone went to do the chore")
    if len(leavers) > 2:
        return _("{count} players went to do the chore", count=len(leavers))
    return _("{names} went to do the chore", names=listing(map(page.name, leavers)))
