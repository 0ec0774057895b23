"""A correction in the making. The log is untouched until all that followed has found its place again."""

from collections import deque
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from companion.errors import Refused
from companion.events import End, Event, Seating, Set
from companion.log import Edit, Log
from companion.protocol import State
from companion.rebasing import Implied


class LaterEvent(NamedTuple):
    """An event still to be replayed, with its index in the log and the state that it met there."""

    event: Event
    position: int
    met: State

    @property
    def round(self) -> int:
        return len(self.met.rounds)


class Correction:
    def __init__(self, log: Log, at: int) -> None:
        """Opens the log just before the event at index `at`."""
        self._log = log
        self.events = log.events[:at]
        self.states = log.states[: at + 1]
        self.rest = deque(
            LaterEvent(log.events[index], index, log.states[index]) for index in range(at, len(log.events))
        )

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
            try:
                event = self._log.game.rebase(self.rest[0].met, self.state, self.rest[0].event)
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
            LaterEvent(event, start, self.state) for event in [*kept, *events, *ending][::-1]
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
