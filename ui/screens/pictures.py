"""Small illustrations by name, each for a box of 300x240. Every game adds its own."""

from collections.abc import Callable, Iterator

from ui.screens.box import Box
from ui.screens.primitives import Icon, Panel, Primitive, Primitives
from ui.screens.theme import ACCENT, LINE, MUTED, WHITE


def at(box: Box, x: float, y: float, w: float, h: float) -> Box:
    return Box(box.x + x, box.y + y, w, h)


def _tag(box: Box) -> Iterator[Primitive]:
    card = box.centred(110, 150).moved(-50, 0)
    yield Panel(card, WHITE, 12, LINE)
    yield Icon(card.centred(50, 50), "ring", MUTED)
    yield Icon(box.centred(90, 90).moved(75, 0), "waves", ACCENT)


PICTURES: dict[str, Callable[[Box], Primitives]] = {"tag": _tag}
