"""What the log, the files and the store need from a game."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol

from msgspec import Struct

from companion.chain import Chain
from companion.events import Event


class State(Protocol):
    @property
    def rules(self) -> Any: ...

    @property
    def totals(self) -> tuple[int, ...]: ...

    @property
    def rounds(self) -> Chain[Any]:
        """The finished rounds. Each has `scores` and the `totals` after it, in seat order."""

    @property
    def finished(self) -> bool: ...


class Highlight(NamedTuple):
    """Something worth telling at the end. In the templates, {names} stands for the seats."""

    title: str
    text: str
    seats: tuple[int, ...]
    values: dict[str, Any]


class Game(NamedTuple):
    name: str
    title: str
    rules: type[Struct]
    events: tuple[type[Event], ...]
    start: Callable[[int, Any], Any]
    """From the number of seats and the rules to the first state. Raises Refused."""
    apply: Callable[[Any, Any], Any]
    """From a state and an event to the next state. Raises Refused."""
    refit: Callable[[Any, Any, Any], Event | None]
    """From the state before an event as it was and as a correction left it, to how that event reads now.
    None if it has lost its point. Raises Refused."""
    report: Callable[[Any], dict[str, Any]]
    """The part of a result that is this game's own."""
    lead: type[Event]
    """The first event of this type comes from the seat that started the game."""
    highlights: Callable[[Sequence[Any], Sequence[Any]], Iterator[Highlight]]
    """From the events and the states around them, best first. Only finished rounds may be told of."""
    simulate: Callable[[Any, Random], Iterator[Event]]
    """The events of a plausible whole game, from its first state."""
