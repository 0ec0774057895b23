"""A game as a list of events, and the changes to that list that undo and redo walk through."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Generic, NamedTuple, cast

from msgspec import Struct

from companion import limits
from companion.changes import Change, Edit, Join, Redo, Undo
from companion.errors import Refused
from companion.events import End, Event, Seating, Set
from companion.protocol import E, Game, S
from companion.seats import everyone

__all__ = ["Change", "Edit", "IllegalEvent", "Join", "Log", "Redo", "Step", "Undo"]


class Step(NamedTuple):
    """An edit that was made, with what it took out, so that it runs both ways."""

    at: int
    removed: tuple[Event, ...]
    inserted: tuple[Event, ...]
    join: Join | None = None
    """What the table did, if this edit rewrote the log to make room for new players."""


class IllegalEvent(Exception):
    """The event at `index`, counted from 0, is against the rules or beyond what a file can hold."""

    def __init__(self, index: int, reason: Refused) -> None:
        super().__init__(f"event {index + 1}: {reason}")
        self.index = index
        self.reason = reason


class Log(Generic[S, E]):
    def __init__(
        self,
        game: Game[S, E],
        seats: int,
        rules: Struct,
        events: Iterable[E] = (),
        changes: Iterable[Change] = (),
    ) -> None:
        """Starts from `events`, which undo takes back one by one, and then makes the `changes`.

        `seats` counts the players as they stand after those. What is given here has been played already,
        so only the rules judge it, and not the limits of a file.
        """
        limits.check_fields(rules)
        self.game = game
        self.events = list(events)
        self._done = [Step(index, (), (event,)) for index, event in enumerate(self.events)]
        self._undone: list[Step] = []
        for change in changes:
            self._edit_events(change, self._as_edit(change))
        self._size = limits.size(self.events)
        self.states: list[S] = self._replay(game.start(seats, rules), 0, self.events)
        """`states[n]` is the game after `n` events."""

    @property
    def state(self) -> S:
        return self.states[-1]

    @property
    def has_entries(self) -> bool:
        """Whether anything was played, as opposed to set up or ended."""
        return not all(isinstance(event, Set | Seating | End) for event in self.events)

    @property
    def to_undo(self) -> Step | None:
        return self._done[-1] if self._done else None

    def undoable(self) -> Iterator[Step]:
        """The latest first."""
        return reversed(self._done)

    @property
    def to_redo(self) -> Step | None:
        return self._undone[-1] if self._undone else None

    def appending(self, *events: Event) -> Edit:
        return Edit(len(self.events), 0, events)

    def joining(self, names: Sequence[str], *events: Event, computer: Sequence[int] = ()) -> Join:
        """The newcomers get the next seats, in order, and a Seating among `events` may name those."""
        return Join(len(self.state.totals) + 1, tuple(names), events, tuple(computer))

    def history(self) -> list[Change]:
        """The changes that rebuild this log from nothing, with all that undo and redo can reach."""
        steps = [*self._done, *reversed(self._undone)]
        edits = [step.join or Edit(step.at, len(step.removed), step.inserted) for step in steps]
        return [*edits, *[Undo()] * len(self._undone)]

    def join_in(self, change: Change) -> Join | None:
        """The joining that this change makes, undoes or redoes."""
        if isinstance(change, Undo | Redo):
            return (self._done if isinstance(change, Undo) else self._undone)[-1].join
        return change if isinstance(change, Join) else None

    def check(self, change: Change) -> None:
        """Raises IllegalEvent if `change` would."""
        self._outcome(change, self._as_edit(change))

    def change(self, change: Change) -> None:
        """Makes the change whole, or raises IllegalEvent and leaves all as it was."""
        edit = self._as_edit(change)
        self.states[edit.at :], self._size = self._outcome(change, edit)
        self._edit_events(change, edit)

    def append_valid(self, event: E) -> None:
        """As `change` appends it, but faster, for an event whose fields have just been checked."""
        at, before, size = len(self.events), self.state, self._size + limits.size((event,))
        try:
            state = self.game.apply(before, event)
            limits.check_totals(len(state.totals), at + 1, size)
            self.game.check_limits(before, state)
        except Refused as reason:
            raise IllegalEvent(at, reason) from None
        self.events.append(event)
        self.states.append(state)
        self._done.append(Step(at, (), (event,)))
        self._undone.clear()
        self._size = size

    def _outcome(self, change: Change, edit: Edit) -> tuple[list[S], int]:
        """The states from the edit on, and the size of all the events."""
        at, remove, insert = edit
        size = self._size - limits.size(self.events[at : at + remove]) + limits.size(insert)
        first = self.states[at]
        if (seats := self._seats_after(change)) != len(first.totals):
            first = self.game.start(seats, first.rules)
        states = self._replay(first, at, [*insert, *self.events[at + remove :]])
        if isinstance(change, Edit | Join):
            self._check_limits(edit, states[-1], size)
        return states, size

    def _check_limits(self, edit: Edit, outcome: S, size: int) -> None:
        at, remove, insert = edit
        index = at
        try:
            for index in range(at, at + len(insert)):
                limits.check_fields(insert[index - at])
            limits.check_totals(len(outcome.totals), len(self.events) - remove + len(insert), size)
            self.game.check_limits(self.state, outcome)
        except Refused as reason:
            raise IllegalEvent(index, reason) from None

    def _seats_after(self, change: Change) -> int:
        if not (join := self.join_in(change)):
            return len(self.state.totals)
        return join.seat - 1 + (0 if isinstance(change, Undo) else len(join.names))

    def _as_edit(self, change: Change) -> Edit:
        if isinstance(change, Undo):
            step = self._done[-1]
            return Edit(step.at, len(step.inserted), step.removed)
        if isinstance(change, Redo):
            step = self._undone[-1]
            return Edit(step.at, len(step.removed), step.inserted)
        if isinstance(change, Join):
            return Edit(0, len(self.events), (*self._with_room_for(change), *change.events))
        return change

    def _with_room_for(self, join: Join) -> list[Event]:
        """The events as a file has them once it lists the newcomers, who were not there at the start."""
        events: list[Event] = [event.with_more_players(len(join.names)) for event in self.events]
        players = join.seat - 1
        if events and players in self.game.seats and not isinstance(events[0], Seating):
            events.insert(0, Seating(everyone(players)))
        return events

    def _edit_events(self, change: Change, edit: Edit) -> None:
        at, remove, insert = edit
        if isinstance(change, Undo):
            self._undone.append(self._done.pop())
        elif isinstance(change, Redo):
            self._done.append(self._undone.pop())
        else:
            self._done.append(Step(at, tuple(self.events[at : at + remove]), insert, self.join_in(change)))
            self._undone.clear()
        self.events[at : at + remove] = cast("tuple[E, ...]", insert)

    def _replay(self, first: S, at: int, events: Sequence[Event]) -> list[S]:
        states = [first]
        for index, event in enumerate(events, at):
            try:
                states.append(self.game.apply(states[-1], cast("E", event)))
            except Refused as reason:
                raise IllegalEvent(index, reason) from None
        return states
