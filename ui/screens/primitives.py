"""What a screen is made of. Primitives are values, so the window paints each only once and reuses it."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from ui.screens.box import Box, Point
from ui.screens.theme import INK, Colour

Align = Literal["left", "centre", "right"]
TEXT_SIZES = (96, 64, 52, 44, 34, 28, 24, 21, 18, 16, 14, 12, 10)
"""Each size in use is a font held open, so text takes the largest of these that it may."""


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
    is_name: bool = False
    """A name is shortened before it is shrunk."""
    mentions: tuple[str, ...] = ()
    """Names within it, which are shortened likewise."""
    underlined: bool = False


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
    """Primitives that turn together about a point. It is compared by identity, so a cached one is free."""

    __slots__ = ("about", "names", "primitives", "quarters", "spots")

    def __init__(self, primitives: "Primitives", quarters: int = 0, about: Point = (0, 0)) -> None:
        self.primitives = tuple(primitives)
        self.names = names_in(self.primitives)
        self.spots = () if quarters else spots(self.primitives)
        self.quarters = quarters
        self.about = about


class Flight(NamedTuple):
    """Primitives that travel to where they are from `offset` away, once, and vanish on arriving."""

    primitives: tuple["Primitive", ...]
    offset: Point
    delay: float = 0


Primitive = Panel | Text | Icon | Stroke | Modules | Spot | Group | Flight
Primitives = Iterable[Primitive]


def facing(box: Box, quarters: int, draw: Callable[[Box], Primitives]) -> Group:
    """Fills the box with what `draw` makes, turned to be read from another side of the table."""
    upright = box.centred(box.h, box.w) if quarters % 2 else box
    return Group(draw(upright), quarters, box.centre)


def flying(primitives: Primitives, start: Box, end: Box, delay: float = 0) -> Flight:
    """`primitives` are drawn at `end`."""
    return Flight(
        tuple(primitives), (start.centre[0] - end.centre[0], start.centre[1] - end.centre[1]), delay
    )


def names_in(primitives: Primitives) -> tuple[str, ...]:
    names: tuple[str, ...] = ()
    for primitive in primitives:
        if type(primitive) is Text and primitive.is_name:
            names += (primitive.text,)
        elif type(primitive) is Group:
            names += primitive.names
    return names


def spots(primitives: Primitives) -> tuple[Spot, ...]:
    """Spots do not turn, so they belong outside `facing`."""
    found: tuple[Spot, ...] = ()
    for primitive in primitives:
        if type(primitive) is Spot:
            found += (primitive,)
        elif type(primitive) is Group:
            found += primitive.spots
    return found


def spot_at(point: Point, primitives: Primitives) -> Spot | None:
    return next((spot for spot in spots(primitives) if spot.box.holds(*point)), None)
