"""The players down the left, and the number pad on the right."""

from collections.abc import Iterator

from ui.games.pad.views import EntryLine, ScoreEntry
from ui.screens.box import Box
from ui.screens.primitives import Primitive, Text
from ui.screens.theme import ACCENT, GLOW, GOOD, GOOD_TINT, MUTED, WHITE
from ui.screens.widgets import body, button, card_panel, name_text, number_width, spot, total_badge

WORKING_CHARACTERS = 36


@body.register
def score_entry(view: ScoreEntry, box: Box) -> Iterator[Primitive]:
    people, box = box.cut_left(box.w * 0.47)
    size = 28 if len(view.lines) > 5 else 34
    totals = min(104, max(56, *(number_width(str(line.total), size) + 12 for line in view.lines)))
    points = min(100, max(52, *(number_width(line.points, size) + 6 for line in view.lines)))
    for row, line in zip(people.rows(len(view.lines)), view.lines, strict=True):
        yield from _line(line, row, size, points, totals)
    box = box.cut_left(6)[1]
    if view.tools:
        tools, box = box.cut_bottom(56)
        yield from map(button, tools.cut_bottom(52)[0].columns(len(view.tools)), view.tools)
    display, box = box.cut_top(82)
    yield from _display(view, display)
    last, box = box.cut_bottom(box.h / 4)
    for cell, key in zip(box.grid(4, 3), view.keys, strict=True):
        yield button(cell, key, 34)
    zero, enter = last.columns(2)
    yield button(zero, view.zero, 34)
    yield button(enter, view.enter, 21)


def _line(line: EntryLine, box: Box, size: float, points: float, totals: float) -> Iterator[Primitive]:
    yield card_panel(
        box, strong=line.current, fill=GLOW if line.current else GOOD_TINT if line.entered else WHITE
    )
    yield from spot(box, line.tap)
    total, rest = box.inset(10, 7).at_most(box.w, 48).cut_right(totals)
    scored, name = rest.cut_right(14)[1].cut_right(points)
    yield name_text(name.inset(3, 0), line.name, 24, "left")
    yield Text(scored, line.points, size, GOOD if line.entered else MUTED, "right")
    yield from total_badge(total, line.total, size)


def _display(view: ScoreEntry, box: Box) -> Iterator[Primitive]:
    yield card_panel(box, strong=True)
    inner = box.inset(16, 5)
    if view.working:
        working, inner = inner.cut_top(24)
        tail = (
            view.working
            if len(view.working) <= WORKING_CHARACTERS
            else "…" + view.working[-WORKING_CHARACTERS:]
        )
        yield Text(working, tail, 18, MUTED, "right")
    yield Text(inner, f"= {view.value}" if view.working else view.value, 44, ACCENT, "right")
