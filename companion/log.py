"""A game as a list of events, and the changes to that list that undo and redo walk through."""

from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple, cast

from msgspec import Struct

from companion.errors import Refused
from companion.events import Event
from companion.protocol import E, Game, S


class Edit(NamedTuple):
    """Replaces `remove` events from index `at` with `insert`: an ordinary entry, or a correction."""

    at: int
    remove: int
    insert: tuple[Event, ...]


class Undo:
    pass


class Redo:
    pass


Change = Edit | Undo | Redo


class Step(NamedTuple):
    """An edit that was made, with what it took out, so that it runs both ways."""

    at: int
    removed: tuple[Event, ...]
    inserted: tuple[Event, ...]


class IllegalEvent(Exception):
    """The event at `index`, counted from 0, is against the rules."""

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
        """Starts from `events`, which undo takes back one by one, and then makes the `changes`."""
        self.game = game
        self.events = list(events)
        self._done = [Step(index, (), (event,)) for index, event in enumerate(self.events)]
        self._undone: list[Step] = []
        for change in changes:
            self._edit_events(change)
        first = game.start(seats, rules)
        self.states: list[S] = [first, *self._replay(first, 0, self.events)]
        """`states[n]` is the game after `n` events."""

    @property
    def state(self) -> S:
        return self.states[-1]

    @property
    def to_undo(self) -> Step | None:
        return self._done[-1] if self._done else None

    @property
    def to_redo(self) -> Step | None:
        return self._undone[-1] if self._undone else None

    def appending(self, *events: Event) -> Edit:
        return Edit(len(self.events), 0, events)

    def history(self) -> list[Change]:
        """The changes that rebuild this log from nothing, with all that undo and redo can reach."""
        steps = [*self._done, *reversed(self._undone)]
        edits = [Edit(step.at, len(step.removed), step.inserted) for step in steps]
        return [*edits, *[Undo()] * len(self._undone)]

    def change(self, change: Change) -> None:
        """Makes the change whole, or raises IllegalEvent and leaves all as it was."""
        at, remove, insert = self._as_edit(change)
        states = self._replay(self.states[at], at, [*insert, *self.events[at + remove :]])
        self.states[at + 1 :] = states
        self._edit_events(change)

    def _as_edit(self, change: Change) -> Edit:
        if isinstance(change, Undo):
            step = self._done[-1]
            return Edit(step.at, len(step.inserted), step.removed)
        if isinstance(change, Redo):
            step = self._undone[-1]
            return Edit(step.at, len(step.removed), step.inserted)
        return change

    def _edit_events(self, change: Change) -> None:
        at, remove, insert = self._as_edit(change)
        if isinstance(change, Undo):
            self._undone.append(self._done.pop())
        elif isinstance(change, Redo):
            self._done.append(self._undone.pop())
        else:
            self._done.append(Step(at, tuple(self.events[at : at + remove]), insert))
            self._undone.clear()
        self.events[at : at + remove] = cast("tuple[E, ...]", insert)

    def _replay(self, state: S, at: int, events: Sequence[Event]) -> list[S]:
        states = []
        for index, event in enumerate(events, at):
            try:
                state = self.game.apply(state, cast("E", event))
            except Refused as reason:
                raise IllegalEvent(index, reason) from None
            states.append(state)
        return states
