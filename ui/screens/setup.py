"""The set-up's own screens: the five places side by side, and a grid to pick from."""

from collections.abc import Iterator

from ui.pages.setup.bodies import PickGrid, PlaceBoard, PlaceColumn
from ui.screens.box import Box
from ui.screens.primitives import Icon, Primitive, Text
from ui.screens.theme import DANGER, GOOD, MUTED
from ui.screens.widgets import body, button, card_panel

_LINE_HEIGHT = 30
_ICON_COLOURS = {"tick": GOOD, "cross": DANGER}


@body.register
def place_board(view: PlaceBoard, box: Box) -> Iterator[Primitive]:
    # Room for two lines at least, so that the places stay put as a warning comes and goes.
    below, box = box.cut_bottom(_LINE_HEIGHT * max(2, len(view.remarks)) + 12)
    for column, place in zip(box.columns(len(view.places)), view.places, strict=True):
        yield from _column(place, column)
    below = below.inset(12, 6)
    for remark in view.remarks:
        line, below = below.cut_top(_LINE_HEIGHT)
        icon, line = line.cut_left(30)
        yield Icon(icon.centred(18, 18), remark.icon, _ICON_COLOURS.get(remark.icon, MUTED))
        yield Text(line, remark.text, 18, align="left", bold=False)


def _column(place: PlaceColumn, box: Box) -> Iterator[Primitive]:
    yield card_panel(box, strong=place.strong)
    title, box = box.inset(6).cut_top(34)
    yield Text(title, place.title, 18)
    if place.action:
        bottom, box = box.cut_bottom(56)
    for cell, part in zip(box.rows(len(place.parts)), place.parts, strict=True):
        yield button(cell, part, 44 if part.label == "?" else 21, live=part.live or part.style != "plain")
    if place.action:
        yield button(bottom, place.action)


@body.register
def pick_grid(view: PickGrid, box: Box) -> Iterator[Primitive]:
    for cell, control in zip(box.grid(view.columns, view.rows), view.controls, strict=False):
        yield button(cell, control)
