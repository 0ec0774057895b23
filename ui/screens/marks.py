"""What a screen is made of. Marks are values, so the window paints each only once and reuses it."""

from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple

from ui.screens.box import Box, Point
from ui.screens.theme import INK, Colour

Align = Literal["left", "centre", "right"]


class Panel(NamedTuple):
    box: Box
    fill: Colour
    radius: float = 12
    edge: Colour | None = None
    edge_width: float = 2


class Text(NamedTuple):
    """Plain text, never markup. It wraps up to `lines`, and shrinks from `size` until it fits its box."""

    box: Box
    text: str
    size: float = 18
    colour: Colour = INK
    align: Align = "centre"
    bold: bool = True
    lines: int = 1


class Icon(NamedTuple):
    """One of `shapes.SHAPES`, as large as fits in the box."""

    box: Box
    shape: str
    colour: Colour = INK


class Stroke(NamedTuple):
    start: Point
    end: Point
    colour: Colour
    width: float


class Modules(NamedTuple):
    """A square of black and white cells, each a whole number of pixels wide, as a QR code needs."""

    box: Box
    cells: tuple[bytes, ...]


class Spot(NamedTuple):
    """Where a touch means a control."""

    box: Box
    control: str


class Group:
    """Marks that turn together about a point. A group is compared by identity, so a cached one is free."""

    __slots__ = ("about", "marks", "quarters")

    def __init__(self, marks: "Marks", quarters: int = 0, about: Point = (0, 0)) -> None:
        self.marks = tuple(marks)
        self.quarters = quarters
        self.about = about


class Flight(NamedTuple):
    """Marks that travel to where they are from `offset` away, once, and vanish on arriving."""

    marks: tuple["Mark", ...]
    offset: Point
    delay: float = 0


Mark = Panel | Text | Icon | Stroke | Modules | Spot | Group | Flight
Marks = Iterable[Mark]


def facing(box: Box, quarters: int, draw: Callable[[Box], Marks]) -> Group:
    """Fills the box with what `draw` makes, turned to be read from another side of the table."""
    upright = box.centred(box.h, box.w) if quarters % 2 else box
    return Group(draw(upright), quarters, box.centre)


def flying(marks: Marks, start: Box, end: Box, delay: float = 0) -> Flight:
    """`marks` are drawn at `end`."""
    return Flight(tuple(marks), (start.centre[0] - end.centre[0], start.centre[1] - end.centre[1]), delay)


def spots(marks: Marks) -> Iterator[Spot]:
    """Spots do not turn, so they belong outside `facing`."""
    for mark in marks:
        if isinstance(mark, Spot):
            yield mark
        elif isinstance(mark, Group) and not mark.quarters:
            yield from spots(mark.marks)
