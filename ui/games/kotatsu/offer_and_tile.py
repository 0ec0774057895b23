"""The two numbers of a round: the oranges that the lead put out, and what the tile is worth."""

from collections.abc import Callable
from functools import partial

from companion.kotatsu.events import Offer
from companion.kotatsu.state import Kotatsu
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.views import Prompt
from ui.games.kotatsu.correcting import choice_tap
from ui.games.kotatsu.moves import put_back
from ui.games.kotatsu.number_keys import NumberQuestion, number_keys
from ui.games.kotatsu.pending import KotatsuPage
from ui.games.kotatsu.room import pot, stock, where_hint
from ui.games.kotatsu.tags import TILE_VALUES
from ui.games.kotatsu.views import Numbers, Sitter
from ui.i18n import _


def possible_offers(state: Kotatsu) -> range:
    return range(state.supply + 1)


def offer_prompt(page: KotatsuPage, controls: Controls, lead: int) -> Prompt:
    state, anyone_may_lead = page.state, page.state.lead is None
    asked = NumberQuestion(
        "offer",
        lambda: _("{name}, how many oranges did you put out?", name=page.name(lead)),
        possible_offers(state),
        lambda count: page.enter(Offer(lead, count)),
        page.pending.entered,
        last_round=state.supply,
    )
    sitters = tuple(
        Sitter(
            who,
            _("leads") if seat == lead else "",
            marked=seat == lead,
            tap=controls.add(
                f"seat:{seat}",
                partial(page.update_pending, seat=seat) if anyone_may_lead else None,
                why_not=lambda: _("The lead moves on clockwise, so {name} leads", name=page.name(lead)),
            ).id,
        )
        for seat, who in page.seated().items()
    )
    return Prompt(
        asked.question(),
        Numbers(sitters, stock(page, controls), number_keys(page.context.pages, controls, asked)),
        _("Round {number} · first look at the top tile in secret", number=len(state.rounds) + 1),
        note=_("If someone else leads, tap their name") if anyone_may_lead else "",
        help=_(
            "The lead looks at the top chore tile in secret, then puts any number of oranges from the "
            "supply on the kotatsu. Bluffing is the point! The round that empties the supply is the "
            "last."
        ),
        lit=page.lamps(lead),
    )


def tile_prompt(page: KotatsuPage, controls: Controls, put: Callable[[int], object]) -> Prompt:
    round, leavers = len(page.state.rounds), page.state.leavers or ()

    def question() -> str:
        if not page.live:
            return _("What was round {number}'s tile worth?", number=round + 1)
        if page.pending.new_tag:
            return _("A new tag: what is this tile worth?")
        return _("Turn the tile over. What is it worth?")

    sitters = tuple(
        Sitter(
            who,
            _("leaves!") if seat in leavers else _("stays"),
            left=seat in leavers,
            tap=choice_tap(page, controls, round, seat),
        )
        for seat, who in page.seated().items()
    )
    asked = NumberQuestion("tile", question, TILE_VALUES, put, page.pending.entered)
    keys = number_keys(page.context.pages, controls, asked)
    return Prompt(
        question(),
        Numbers(sitters, stock(page, controls), keys, pot(page, controls)._replace(label=_("pot"))),
        where_hint(page),
        note=put_back(page),
        help=_("Tap the number on the chore tile. That is how many oranges those who left will share."),
        lit=page.lamps(*leavers),
    )
