"""A correction in the making. The log is untouched until all that followed has found its place again."""

from collections import deque
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any, NamedTuple, Self

from companion.errors import Refused
from companion.events import AnotherRound, End, Event, Seating, Set
from companion.log import Edit, Log
from companion.protocol import State
from companion.rebasing import Implied, check_same_round


class LaterEvent(NamedTuple):
    """An event still to be replayed, with its index in the log and the state that it met there."""

    event: Event
    position: int
    met: State
    round: int
    """From 0, counting any round that the correction puts in or takes out."""


class Correction:
    def __init__(self, log: Log, at: int) -> None:
        """Opens the log just before the event at index `at`."""
        self._log = log
        self.events = log.events[:at]
        self.states = log.states[: at + 1]
        self.rest = deque(
            LaterEvent(event, index, log.states[index], len(log.states[index].rounds))
            for index, event in enumerate(log.events[at:], at)
        )

    @classmethod
    def deleting_round(cls, log: Log, number: int) -> Self:
        """Takes a finished round, from 0, out. What the table did between rounds stays."""
        correction = cls(log, next(n for n, state in enumerate(log.states) if len(state.rounds) == number))
        correction.rest = deque(
            later._replace(round=later.round - (later.round > number))
            for later in correction.rest
            if later.round > number or not _is_part_of_round(later, log.states[later.position + 1])
        )
        return correction

    @classmethod
    def inserting_round(cls, log: Log, number: int) -> Self:
        """Opens the log just before a round, from 0. The new one is to be `insert`ed, whole, in its place."""
        at = max(
            n
            for n, state in enumerate(log.states)
            if len(state.rounds) == number and state.between_rounds and not state.finished
        )
        correction = cls(log, at)
        correction.insert(*log.game.make_room(log.state))
        correction.rest = deque(later._replace(round=later.round + 1) for later in correction.rest)
        return correction

    @classmethod
    def changing_rules(cls, log: Log, rules: Mapping[str, Any]) -> Self:
        """As if these rules had held from the first round on."""
        correction = cls(log, 0)
        rest = []
        for later in correction.rest:
            if not isinstance(later.event, Set):
                rest.append(later)
            elif others := {key: value for key, value in later.event.rules.items() if key not in rules}:
                rest.append(later._replace(event=Set(others)))
        at = next(
            (n for n, later in enumerate(rest) if not isinstance(later.event, Set | Seating)), len(rest)
        )
        rest.insert(at, LaterEvent(Set(dict(rules)), at, correction.state, 0))
        correction.rest = deque(rest)
        return correction

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def round(self) -> int:
        """The round, from 0, in which the replay stands."""
        return min([len(self.state.rounds), *([self.rest[0].round] if self.rest else [])])

    def insert(self, *events: Event) -> None:
        """Takes them all, or raises Refused and takes none."""
        states = list(accumulate(events, self._log.game.apply, initial=self.state))
        self.states += states[1:]
        self.events += events

    def drop(self) -> None:
        self.rest.popleft()

    def replay(self) -> Refused | None:
        """Goes on to the end, or stops before the first event that no longer fits and says why."""
        while self.rest:
            game, later = self._log.game, self.rest[0]
            try:
                if not game.rounds_by_turns:
                    check_same_round(later.round, self.state, later.event)
                event = game.rebase(later.met, self.state, later.event)
                self.insert(*([event] if event else []))
            except Implied as missing:
                self.insert(*missing.readings)
            except Refused as reason:
                return reason
            else:
                self.drop()
        return None

    def replace_round(self, events: Sequence[Event]) -> None:
        """Puts these in place of the round's own events. Its rules, its seating and later rounds stay."""
        number = self.round
        start = next(index for index, state in enumerate(self.states) if len(state.rounds) == number)
        replaced = self.events[start:]
        del self.events[start:], self.states[start + 1 :]
        while self.rest and self.rest[0].round <= number:
            replaced.append(self.rest.popleft().event)
        kept = [event for event in replaced if isinstance(event, Set | Seating)]
        ending = [event for event in replaced if isinstance(event, End)]
        # They count as having met the round's start, as they will, so nothing about them is in doubt.
        self.rest.extendleft(
            LaterEvent(event, start, self.state, number) for event in [*kept, *events, *ending][::-1]
        )

    def edit(self) -> Edit:
        """The least change that turns the log into this. Whatever has not been replayed is dropped."""
        old, new = self._log.events, self.events
        shorter = min(len(old), len(new))
        same_start = next((n for n in range(shorter) if old[n] != new[n]), shorter)
        left = shorter - same_start
        same_end = next((n for n in range(left) if old[-1 - n] != new[-1 - n]), left)
        return Edit(
            same_start, len(old) - same_start - same_end, tuple(new[same_start : len(new) - same_end])
        )


def _is_part_of_round(later: LaterEvent, after: State) -> bool:
    if isinstance(later.event, Set | AnotherRound):
        return isinstance(later.event, AnotherRound)
    return not after.between_rounds or len(after.rounds) > later.round
