"""How a game lays out its events for the table to find one: in groups, as the table remembers them."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple


class Swatch(NamedTuple):
    ink: int
    fill: int
    shape: str


class EventChip(NamedTuple):
    """An event in a word or two."""

    label: str
    detail: str = ""
    swatch: Swatch | None = None


class Outline(NamedTuple):
    """For the game's own events."""

    chip: Callable[[Any, Sequence[str], bool], EventChip]
    """From the event, the names, and whether it may tell its secret."""
    part: Callable[[Any, Any], str] = lambda before, event: ""
    """The part of its round that an event belongs to, such as a trick, from the state before it."""
