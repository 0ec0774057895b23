"""What all of Kotatsu's screens share, and the display that ends a round."""

from companion.kotatsu.state import TILES, Chore, Kotatsu
from ui.flow.controls import Controls
from ui.flow.views import Prompt
from ui.games.kotatsu.pending import KotatsuPage
from ui.games.kotatsu.views import Pot, Room, Share, Sharing, Sitter, Stock
from ui.i18n import _, listing, ngettext


def stock(state: Kotatsu, *, before_reshuffle: bool = False) -> Stock:
    leftover = state.on_kotatsu - (state.offer.oranges if state.offer else 0)
    tiles = state.used_tiles(before_reshuffle=before_reshuffle)
    return Stock(_("supply"), state.supply, _("left over"), leftover, _("used tiles"), tiles)


def oranges(count: int) -> str:
    return ngettext("{n} orange", "{n} oranges", count)


def pot(state: Kotatsu) -> Pot:
    return Pot(state.on_kotatsu, oranges(state.on_kotatsu))


def where_hint(page: KotatsuPage) -> str:
    state = page.state
    lead = page.name(state.lead or 1)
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


def split_prompt(page: KotatsuPage, controls: Controls) -> Prompt:
    state = page.state
    chore = state.rounds.last
    sitters = tuple(
        Sitter(
            who,
            _("did the chore") if seat in chore.leavers else _("stayed warm"),
            left=seat in chore.leavers,
            gain=gain,
        )
        for seat, who, gain in zip(page.seats, page.seated().values(), chore.scores, strict=True)
    )
    heading = _("Pot of {pot}, chore worth {tile}", pot=chore.split.pot, tile=chore.split.tile)
    sharing = Sharing(heading, _shares(chore, state.seats), _leftover(chore), page.just_entered is not None)
    reshuffle = len(state.rounds) % TILES == 0 and not state.finished
    onward = _("See who won") if state.finished else _("{name} leads next", name=page.name(state.lead or 1))
    return Prompt(
        who_left(page, chore.leavers),
        Room(sitters, stock(state, before_reshuffle=True), sharing),
        _("Round {number} · the oranges are shared", number=len(state.rounds)),
        alert=_("All 16 tiles are used: shuffle them again") if reshuffle else "",
        note=_("Pick up as many oranges as your + says") if any(chore.scores) else _("Nobody picks up any"),
        buttons=(controls.add("next", page.move_on, onward, style="primary"),),
        help=_(
            "Those who left share as many oranges as the chore is worth, if there are that many. Those who "
            "stayed share the rest. Our reading is that shares round down; a house rule says where the "
            "leftover goes."
        ),
        our_reading=True,
        lit=page.lamps(*(seat for seat in page.seats if chore.scores[seat - 1])),
    )


def _shares(chore: Chore, seats: int) -> tuple[Share, ...]:
    split, leavers = chore.split, len(chore.leavers)
    pay, stayers = min(split.pot, split.tile), seats - leavers
    shares = []
    if leavers:
        spare = pay % leavers if stayers else 0
        shares.append(_share(_("Chore"), pay, leavers, split.each_leaver, spare))
    if stayers:
        shares.append(_share(_("Stayed"), split.rest, stayers, split.each_stayer))
    return tuple(shares)


def _share(who: str, pot: int, people: int, each: int, spare: int = 0) -> Share:
    """`spare` is what passes on to the next share, which would not add up without it."""
    values = {"who": who, "pot": pot, "people": people, "each": each}
    if not pot:
        text = _("{who}: no oranges to share", **values)
    elif people == 1:
        text = _("{who}: all {pot} for one player", **values)
    elif spare:
        text = _("{who}: {each} each from {pot}, {spare} put back", spare=spare, **values)
    else:
        text = _("{who}: {people} share {pot}, so {each} each", **values)
    return Share(text, people, each)


def _leftover(chore: Chore) -> str:
    count = chore.split.leftover
    if not count:
        return _("Nothing is left over")
    if chore.dealt:
        return _("{count} over: dealt to those with the fewest", count=count)
    if chore.returned:
        return _("{count} over: back to the supply", count=count)
    return _("{count} over: left on the kotatsu", count=count)
