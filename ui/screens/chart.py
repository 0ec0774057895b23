"""Everyone's running total, round by round."""

from collections.abc import Iterator, Sequence
from itertools import cycle, pairwise
from math import ceil, dist

from ui.pages.result import Podium, Standing
from ui.screens.box import Box, Point
from ui.screens.primitives import Icon, Panel, Primitive, Stroke, Text
from ui.screens.theme import LINE, MUTED, SEAT_LOOKS, WHITE
from ui.screens.widgets import number_width

SYMBOL = 18
DASH = 9
TOO_CLOSE = 3


def chart(view: Podium, box: Box) -> Iterator[Primitive]:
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
    for step in range(len(view.rounds) - 1):
        ends = [
            (point(step, one.running[step]), point(step + 1, one.running[step + 1])) for one in view.standings
        ]
        yield from _lines(view.standings, ends)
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


def _lines(standings: Sequence[Standing], ends: Sequence[tuple[Point, Point]]) -> Iterator[Stroke]:
    """One step of everyone's line. Those that would hide each other share one, in dashes of each colour."""
    sharing: dict[tuple[Point, Point], list[Standing]] = {}
    for one, own in zip(standings, ends, strict=True):
        line = next((line for line in sharing if max(map(dist, line, own)) < TOO_CLOSE), own)
        sharing.setdefault(line, []).append(one)
    for (start, end), tied in reversed(sharing.items()):
        count = len(tied) * ceil(dist(start, end) / DASH / len(tied)) if len(tied) > 1 else 1
        across, down = (end[0] - start[0]) / count, (end[1] - start[1]) / count
        points = ((start[0] + across * n, start[1] + down * n) for n in range(count + 1))
        for dash, one in zip(pairwise(points), cycle(tied)):
            yield Stroke(*dash, SEAT_LOOKS[one.seat - 1].ink, 4 if one.won or len(tied) > 1 else 2.5)


def _levels(lowest: int, highest: int) -> list[int]:
    """The ends of the axis and a level between them: zero, if that is clear of both."""
    highest = max(highest, lowest + 2)
    zero_is_clear = min(-lowest, highest) > (highest - lowest) / 8
    return [lowest, 0 if zero_is_clear else (lowest + highest) // 2, highest]
