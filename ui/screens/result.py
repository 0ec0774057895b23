"""The end of a game: podium, chart and highlights; and the QR code."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ui.pages.result import Result, Standing
from ui.pages.take_home import QrCode
from ui.screens.box import Box, Point
from ui.screens.primitives import Icon, Modules, Panel, Primitive, Stroke, Text
from ui.screens.theme import ACCENT, GOLD, LINE, MUTED, SAND, SEAT_LOOKS, WHITE
from ui.screens.widgets import body, card_panel, name_text


@body.register
def result(view: Result, box: Box) -> Iterator[Primitive]:
    if view.highlights:
        strip, box = box.cut_bottom(84)
        for cell, (title, text) in zip(strip.columns(len(view.highlights)), view.highlights, strict=True):
            yield card_panel(cell)
            heading, rest = cell.inset(10, 7).cut_top(24)
            yield Text(heading, title, 16, ACCENT)
            yield Text(rest, text, 16, bold=False, lines=2)
    podium, chart = box.cut_left(box.w * 0.64)
    yield card_panel(podium)
    yield from _podium(view.standings, podium.inset(10))
    yield card_panel(chart)
    yield from _chart(view, chart.inset(12, 10))


def _podium(standings: Sequence[Standing], box: Box) -> Iterator[Primitive]:
    # The winner stands in the middle, and the others step down on alternate sides.
    order = [*standings[1::2][::-1], *standings[::2]]
    for column, one in zip(box.columns(len(order)), order, strict=True):
        look = SEAT_LOOKS[one.seat - 1]
        step, above = column.cut_bottom((box.h - 80) * (1 - 0.14 * (one.rank - 1)))
        yield Panel(step.inset(3, 0), GOLD if one.rank == 1 else SAND, 10)
        total, _rest = step.inset(6, 4).cut_top(42)
        yield Text(total, str(one.total), 34)
        yield Icon(step.cut_bottom(26)[0].centred(16, 16).moved(0, -2), look.shape, look.ink)
        name, above = above.cut_bottom(32)
        yield name_text(name.inset(2, 0), one.name, 21)
        badge = above.cut_bottom(44 if one.rank == 1 else 18)[0]
        yield Icon(badge, "crown", GOLD) if one.rank == 1 else Text(badge, str(one.rank), 16, MUTED)


def _chart(view: Result, box: Box) -> Iterator[Primitive]:
    values = [value for one in view.standings for value in one.running]
    lowest, highest = min(0, *values), max(2, *values)
    labels, box = box.cut_bottom(20)
    axis, plot = box.cut_left(34)
    plot = plot.inset(10, 10)
    steps = max(1, len(view.rounds) - 1)

    def point(step: int, value: float) -> Point:
        return plot.x + plot.w * step / steps, plot.bottom - plot.h * (value - lowest) / (highest - lowest)

    for value in sorted({lowest, (lowest + highest) // 2, highest}):
        y = point(0, value)[1]
        yield Panel(Box(plot.x, y, plot.w, 1), LINE, 0)
        yield Text(Box(axis.x, y - 9, axis.w, 18), str(value), 14, MUTED, "right", bold=False)
    for step in range(len(view.rounds) - 1, 0, -(steps // 7 + 1)):
        yield Text(
            Box(point(step, 0)[0] - 16, labels.y, 32, labels.h), view.rounds[step], 14, MUTED, bold=False
        )
    for one in reversed(view.standings):
        look = SEAT_LOOKS[one.seat - 1]
        points = [point(step, value) for step, value in enumerate(one.running)]
        for start, end in pairwise(points):
            yield Stroke(start, end, look.ink, 4 if one.rank == 1 else 2.5)
    taken: list[Point] = []
    for one in view.standings:
        x, y = point(len(one.running) - 1, one.total)
        # Those who tie, or nearly, would hide each other's symbols.
        while any(abs(x - other_x) < 17 and abs(y - other_y) < 17 for other_x, other_y in taken):
            x -= 18
        taken.append((x, y))
        look, dot = SEAT_LOOKS[one.seat - 1], Box(x, y, 0, 0)
        yield Panel(dot.centred(20, 20), WHITE, 10)
        yield Icon(dot.centred(16, 16), look.shape, look.ink)


@body.register
def code(view: QrCode, box: Box) -> Iterator[Primitive]:
    yield card_panel(box)
    square, text = box.inset(15).cut_left(box.h - 30)  # The panel is the code's quiet zone.
    yield Modules(square, view.cells)
    yield Text(text.inset(24), view.text, 21, align="left", bold=False, lines=8)
