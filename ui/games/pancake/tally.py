"""Scoring a round from the table: each tower's top value, and the chance points."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.pancake.events import PancakeEvent
from companion.seats import with_item
from ui.flow.controls import Controls
from ui.flow.fields import stepper
from ui.flow.page import Page
from ui.flow.views import Control, Prompt
from ui.games.pancake.deck import cards_in, deck_of, remembered_box
from ui.games.pancake.pending import Draft, PancakePage
from ui.games.pancake.views import TallySheet
from ui.games.pancake.words import brief
from ui.i18n import _, ngettext

MOST_TOWERS = 24
CHANCE_POINTS = range(100)


def tally_prompt(
    page: PancakePage,
    controls: Controls,
    draft: Draft,
    order: Sequence[int],
    values: Sequence[int],
    round_number: int,
    put: Callable[[Draft], object],
    done: Callable[[], object],
) -> Prompt:
    seat, own = draft.seat, draft.tops[draft.seat - 1]

    def put_tops(*tops: int) -> None:
        put(draft._replace(tops=with_item(draft.tops, seat, tops)))

    def put_moves(moves: int) -> None:
        put(draft._replace(moves=with_item(draft.moves, seat, moves)))

    seats = tuple(
        controls.add(
            f"seat:{other}",
            partial(put, draft._replace(seat=other)),
            brief(page.name(other)),
            detail=ngettext("{n} tower", "{n} towers", len(draft.tops[other - 1])),
            style="chosen" if other == seat else "plain",
            instant=True,
        )
        for other in order
    )
    tops = tuple(
        controls.add(f"top:{n + 1}", partial(put_tops, *own[:n], *own[n + 1 :]), str(value))
        for n, value in enumerate(own[:MOST_TOWERS])
    )
    room = len(own) < MOST_TOWERS
    keys = tuple(
        controls.add(f"value:{v}", partial(put_tops, *own, v) if room else None, str(v)) for v in values
    )
    chance = stepper(controls, "moves", draft.moves[seat - 1], CHANCE_POINTS, put_moves)
    return Prompt(
        _("{name}, what is on top of each tower?", name=page.name(seat)),
        TallySheet(seats, tops, _("Tap the numbers below"), _("chance points"), chance, keys),
        _("Round {number} · scored from the table", number=round_number),
        note=_("Tap a tower to take it away") if own else "",
        buttons=_onward(page, controls, draft, order, put, done),
        help=_(
            "Look at the real towers. For each player, tap the number on top of every tower, and set the "
            "chance points: 1 for each card that player moved. Colours do not matter here."
        ),
        lit=page.lamps(seat),
    )


def _onward(
    page: PancakePage,
    controls: Controls,
    draft: Draft,
    order: Sequence[int],
    put: Callable[[Draft], object],
    done: Callable[[], object],
) -> tuple[Control, ...]:
    complete, at = all(draft.tops[seat - 1] for seat in order), order.index(draft.seat)
    finish = partial(controls.add, "finish", done if complete else None, _("Save the scores"))
    waiting = [
        *order[at + 1 :],
        *(seat for seat in order[:at] if not draft.tops[seat - 1]),
    ]
    if not waiting:
        return (finish(style="primary"),)
    step = partial(put, draft._replace(seat=waiting[0]))
    onward = controls.add("next", step, _("Next: {name}", name=page.name(waiting[0])), style="primary")
    return (finish(), onward) if complete else (onward,)


class Rescore(Page):
    """Scores a round again, starting from what the log says of it."""

    def __init__(
        self, page: PancakePage, index: int, done: Callable[[Sequence[PancakeEvent], bool], None]
    ) -> None:
        log = page.whole_log
        self._page, self._number, self._done = page, index + 1, done
        rounds = list(log.state.rounds)
        self._draft = self._first = (
            Draft.scored(rounds[index]) if index < len(rounds) else Draft.tracked(log.state)
        )
        self._order = rounds[index].order if index < len(rounds) else log.state.order
        self._values = deck_of(remembered_box(page.context.preferences), cards_in(log.events)).values

    def prompt(self, controls: Controls) -> Prompt:
        put = partial(setattr, self, "_draft")
        return tally_prompt(
            self._page, controls, self._draft, self._order, self._values, self._number, put, self._save
        )

    def _save(self) -> None:
        tallies = self._draft.tallies(self._order)
        self._done(tallies, tallies != self._first.tallies(self._order))
