"""The QR code that phones join by, and who has."""

from collections.abc import Iterator

from ui.pages.phones import Invitation
from ui.screens.box import Box
from ui.screens.primitives import Modules, Primitive, Text
from ui.screens.theme import ACCENT, MUTED
from ui.screens.widgets import body, button, card_panel

SEAT_HEIGHT = 58


@body.register
def invitation(view: Invitation, box: Box) -> Iterator[Primitive]:
    square, rest = box.cut_left(min(box.h, box.w * 0.44))
    yield card_panel(square)
    yield Modules(square.centred(square.w, square.w).inset(30), view.cells)  # The panel is its quiet zone.
    rows = max(3, (len(view.seats) + 1) // 2)
    seats, typed = rest.cut_bottom(rows * SEAT_HEIGHT)
    yield card_panel(typed)
    heading, lines = typed.inset(12, 8).cut_top(26)
    address, code = lines.cut_top(lines.h * 0.45)
    yield Text(heading, view.heading, 16, MUTED, bold=False)
    yield Text(address, view.address, 30)
    yield Text(code, view.code, 44, ACCENT)
    for cell, seat in zip(seats.grid(2, rows), view.seats, strict=False):
        yield button(cell, seat, is_name=True)
    if not view.seats:
        yield Text(seats.inset(16), view.empty, 18, MUTED, bold=False, lines=3)
