"""Who sits at which place, and where round the screen."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from ui.flow.toolkit.views import Control
from ui.pages.seating.chairs import Chair, Chairs
from ui.pages.seating.slots import Around
from ui.screens.box import Box
from ui.screens.primitives import Panel, Primitive, Spot, Text, facing
from ui.screens.seat_layout import middle, slot_boxes
from ui.screens.theme import INK, LINE, MUTED, SAND, WHITE
from ui.screens.widgets import body, button


@body.register
def chairs(view: Chairs, box: Box) -> Iterator[Primitive]:
    crowded = len(view.chairs) > 5
    left, right = box.cut_left(box.w * (0.62 if crowded else 0.47))
    columns = left.columns(2 if crowded else 1)
    lines = [line for column in columns for line in column.rows(ceil(len(view.chairs) / len(columns)))]
    for line, chair in zip(lines, view.chairs, strict=False):
        yield from _chair(chair, line, 21 if crowded else 24)
    right = right.cut_left(4 if crowded else 10)[1].inset(2)
    yield Panel(right, SAND)
    heading, right = right.inset(6).cut_top(36)
    yield Text(heading, view.heading, 18)
    for cell, name in zip(right.grid(2, 5), view.names, strict=False):
        yield button(cell, name, is_name=not name.icon)


def _chair(chair: Chair, box: Box, size: float) -> Iterator[Primitive]:
    """A wired place's number is round, like its button."""
    number, box = box.cut_left(40)
    yield Panel(number.centred(34, 34), INK if chair.leave else SAND, 17 if chair.wired else 6)
    yield Text(number.centred(30, 30), str(chair.place), 18, WHITE if chair.leave else MUTED)
    if chair.leave:
        leave, box = box.cut_right(50)
        yield button(leave, chair.leave)
    taken = chair.leave is not None
    yield button(
        box, chair.sit, size if taken else 18, live=taken or chair.sit.style == "chosen", is_name=taken
    )


@body.register
def around(view: Around, box: Box) -> Iterator[Primitive]:
    def seat(control: Control, cell: Box) -> Iterator[Primitive]:
        yield button(cell, control._replace(id=""), 21, live=bool(control.label), is_name=True)

    slots = range(len(view.slots))
    yield Panel(middle(box, slots).inset(6), SAND, 24, LINE)
    yield Text(middle(box, slots).inset(20), view.text, 21, lines=3)
    cells = slot_boxes(box, slots, view.quarters)
    for cell, control, quarters in zip(cells, view.slots, view.quarters, strict=True):
        yield facing(cell, quarters, partial(seat, control))
        yield Spot(cell, control.id)
