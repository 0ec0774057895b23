"""Everyone's running total, round by round."""

from collections.abc import Iterator
from itertools import pairwise

from ui.pages.result import Result
from ui.screens.box import Box, Point
from ui.screens.primitives import Icon, Panel, Primitive, Stroke, Text
from ui.screens.theme import LINE, MUTED, SEAT_LOOKS, WHITE
from ui.screens.widgets import number_width

SYMBOL = 18


def chart(view: Result, box: Box) -> Iterator[Primitive]:
    values = [value for one in view.standings for value in one.running]
    levels = _levels(min(0, *values), max(0, *values))
    labels, box = box.cut_bottom(20)
    axis, plot = box.cut_left(min(90, max(number_width(str(level), 16) for level in levels) + 2))
    plot = plot.inset(12, 10)
    steps = max(1, len(view.rounds) - 1)

    def point(step: int, value: float) -> Point:
        share = (value - levels[0]) / (levels[-1] - levels[0])
        return plot.x + plot.w * step / steps, plot.bottom - plot.h * share

    for level in levels:
        y = point(0, level)[1]
        yield Panel(Box(plot.x, y, plot.w, 1), MUTED if level == 0 > levels[0] else LINE, 0)
        yield Text(Box(axis.x, y - 9, axis.w, 18), str(level), 14, MUTED, "right", bold=False)
    label_width = number_width(view.rounds[-1], 16) + 4
    for step in range(len(view.rounds) - 1, 0, -(int((label_width + 10) * steps / plot.w) + 1)):
        x = min(point(step, 0)[0] - label_width / 2, box.right + 8 - label_width)
        yield Text(Box(x, labels.y, label_width, labels.h), view.rounds[step], 14, MUTED, bold=False)
    for one in reversed(view.standings):
        points = [point(step, value) for step, value in enumerate(one.running)]
        for start, end in pairwise(points):
            yield Stroke(start, end, SEAT_LOOKS[one.seat - 1].ink, 4 if one.won else 2.5)
    taken: list[Point] = []
    for one in view.standings:
        x, y = point(steps, one.total)
        # Those who tie, or nearly, would hide each other's symbols.
        while any(abs(x - left) < SYMBOL - 1 and abs(y - top) < SYMBOL - 1 for left, top in taken):
            x -= SYMBOL
        taken.append((x, y))
        look, dot = SEAT_LOOKS[one.seat - 1], Box(x, y, 0, 0)
        yield Panel(dot.centred(20, 20), WHITE, 10)
        yield Icon(dot.centred(16, 16), look.shape, look.ink)


def _levels(lowest: int, highest: int) -> list[int]:
    """The ends of the axis and a level between them: zero, if that is clear of both."""
    highest = max(highest, lowest + 2)
    zero_is_clear = min(-lowest, highest) > (highest - lowest) / 8
    return [lowest, 0 if zero_is_clear else (lowest + highest) // 2, highest]
