"""Scoring a round from the table: each tower's top value, and the chance points."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from companion.events import Event
from companion.log import Log
from companion.pancake.events import Tally
from companion.pancake.state import Pancake, RoundScore
from companion.seats import with_item
from ui.flow.dialogs import stepper
from ui.flow.page import Page
from ui.flow.pancake.deck import cards_in, deck_of, remembered_box
from ui.flow.pancake.views import TallySheet
from ui.flow.pancake.words import brief
from ui.flow.protocol import Desk
from ui.flow.views import Control, Prompt
from ui.i18n import _, ngettext

MOST_TOWERS = 24
CHANCE_POINTS = range(100)


class Draft(NamedTuple):
    seat: int
    tops: tuple[tuple[int, ...], ...]
    moves: tuple[int, ...]

    @classmethod
    def stored(cls, fields: Sequence[Any]) -> "Draft":
        seat, tops, moves = fields
        return cls(seat, tuple(map(tuple, tops)), tuple(moves))

    @classmethod
    def scored(cls, done: RoundScore) -> "Draft":
        return cls(1, tuple(tuple(top.value or 0 for top in own) for own in done.tops), done.moves)

    @classmethod
    def tracked(cls, state: Pancake) -> "Draft":
        """It starts with whoever has a top that was never entered."""
        now = state.round
        tops = tuple(now.top_values(seat + 1) for seat in range(state.seats))
        return cls(now.unseen[0] if now.unseen else 1, tops, now.moves).with_tallies(now.tallies)

    def with_tallies(self, tallies: Sequence[Tally]) -> "Draft":
        tops, moves = self.tops, self.moves
        for tally in tallies:
            tops, moves = with_item(tops, tally.seat, tally.tops), with_item(moves, tally.seat, tally.moves)
        return Draft(self.seat, tops, moves)

    def tallies(self) -> list[Tally]:
        return [Tally(seat, *own) for seat, own in enumerate(zip(self.tops, self.moves, strict=True), 1)]


def tally_prompt(
    desk: Desk,
    draft: Draft,
    values: Sequence[int],
    round_number: int,
    put: Callable[[Draft], object],
    done: Callable[[], object],
) -> Prompt:
    seat, own = draft.seat, draft.tops[draft.seat - 1]
    control = desk.control

    def put_tops(*tops: int) -> None:
        put(draft._replace(tops=with_item(draft.tops, seat, tops)))

    def put_moves(moves: int) -> None:
        put(draft._replace(moves=with_item(draft.moves, seat, moves)))

    seats = tuple(
        control(
            f"seat:{other}",
            partial(put, draft._replace(seat=other)),
            brief(desk.name(other)),
            detail=ngettext("{n} tower", "{n} towers", len(draft.tops[other - 1])),
            style="chosen" if other == seat else "plain",
            instant=True,
        )
        for other in desk.seats
    )
    tops = tuple(
        control(f"top:{n + 1}", partial(put_tops, *own[:n], *own[n + 1 :]), str(value))
        for n, value in enumerate(own[:MOST_TOWERS])
    )
    room = len(own) < MOST_TOWERS
    keys = tuple(control(f"value:{v}", partial(put_tops, *own, v) if room else None, str(v)) for v in values)
    chance = stepper(desk, "moves", draft.moves[seat - 1], CHANCE_POINTS, put_moves)
    return Prompt(
        _("{name}, what is on top of each tower?", name=desk.name(seat)),
        TallySheet(seats, tops, _("Tap the numbers below"), _("chance points"), chance, keys),
        _("Round {number} · scored from the table", number=round_number),
        note=_("Tap a tower to take it away") if own else "",
        buttons=_onward(desk, draft, put, done),
        help=_(
            "Look at the real towers. For each player, tap the number on top of every tower, and set the "
            "chance points: 1 for each card that player moved. Colours do not matter here."
        ),
        lit=desk.lamps(seat),
    )


def _onward(
    desk: Desk, draft: Draft, put: Callable[[Draft], object], done: Callable[[], object]
) -> tuple[Control, ...]:
    finish = partial(desk.control, "finish", done if all(draft.tops) else None, _("Save the scores"))
    waiting = [
        *desk.seats[draft.seat :],
        *(seat for seat in desk.seats[: draft.seat - 1] if not draft.tops[seat - 1]),
    ]
    if not waiting:
        return (finish(style="primary"),)
    step = partial(put, draft._replace(seat=waiting[0]))
    onward = desk.control("next", step, _("Next: {name}", name=desk.name(waiting[0])), style="primary")
    return (finish(), onward) if all(draft.tops) else (onward,)


class Rescore(Page):
    """Scores a round again, starting from what the log says of it."""

    def __init__(
        self, desk: Desk, log: Log[Any, Any], index: int, done: Callable[[Sequence[Event], bool], None]
    ) -> None:
        super().__init__(desk.table)
        self._desk, self._number, self._done = desk, index + 1, done
        rounds = list(log.state.rounds)
        self._draft = self._first = (
            Draft.scored(rounds[index]) if index < len(rounds) else Draft.tracked(log.state)
        )
        self._values = deck_of(remembered_box(desk.table), cards_in(log.events)).values

    def prompt(self) -> Prompt:
        put = partial(setattr, self, "_draft")
        return tally_prompt(self._desk, self._draft, self._values, self._number, put, self._save)

    def _save(self) -> None:
        tallies = self._draft.tallies()
        self._done(tallies, tallies != self._first.tallies())
