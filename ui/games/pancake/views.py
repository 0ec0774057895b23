"""The bodies of Pancake's screens."""

from typing import NamedTuple

from ui.flow.views import Control, Who


class Face(NamedTuple):
    """A card, or the top of a tower."""

    look: str
    """One of `deck.COLOURS`, or empty if only the value is known."""
    value: int | None
    height: int = 0


class Keypad(NamedTuple):
    """A key's id is `card:look:value`. In a big deck `colour:look` comes first, and picks `chosen`."""

    looks: tuple[str, ...]
    values: tuple[int, ...]
    one_tap: bool
    chosen: str = ""
    ticked: frozenset[Face] = frozenset()
    wanted: Face | None = None


class Hand(NamedTuple):
    """A player's panel during a round."""

    seat: int
    who: Who
    card: Face | None
    status: str
    towers: tuple[Face, ...]
    chance: str
    active: bool
    tap: str


class Journey(NamedTuple):
    """A card on its way to a tower. `source` is the tower that it left, or 0 for the trick."""

    card: Face
    giver: int
    source: int
    receiver: int
    target: int


class Trick(NamedTuple):
    hands: tuple[Hand, ...]
    keypad: Keypad
    journeys: tuple[Journey, ...]


class Stack(NamedTuple):
    top: Face
    tap: Control


class TowerRow(NamedTuple):
    name: str
    caption: str
    towers: tuple[Stack, ...]
    active: bool = False


class Towers(NamedTuple):
    rows: tuple[TowerRow, ...]
    held: Face | None = None


class Counter(NamedTuple):
    who: Who
    points: int
    tap: Control


class Counters(NamedTuple):
    counters: tuple[Counter, ...]


class TallySheet(NamedTuple):
    seats: tuple[Control, ...]
    tops: tuple[Control, ...]
    empty: str
    chance: str
    stepper: tuple[Control, ...]
    values: tuple[Control, ...]


class ScoreLine(NamedTuple):
    who: Who
    rank: int
    tops: tuple[Face, ...]
    parts: tuple[int, int, int]
    """Towers, chance points and the tops' bonus."""
    best: bool


class Scores(NamedTuple):
    heads: tuple[str, ...]
    lines: tuple[ScoreLine, ...]
    flat: bool
