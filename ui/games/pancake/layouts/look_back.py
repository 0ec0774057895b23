"""A past moment of a round: a line for each player."""

from collections.abc import Iterator, Sequence

from ui.games.pancake.layouts.pieces import MOST_TOWERS_DRAWN, card, cells_needed, left_out, tower
from ui.games.pancake.views import PastTable, PastTower
from ui.screens.box import Box
from ui.screens.primitives import Icon, Panel, Primitive, Text
from ui.screens.theme import ACCENT, ALERT, DANGER, GOOD, MUTED
from ui.screens.widgets import body, card_panel, name_text


def _columns(row: Box, crowded: bool) -> tuple[Box, Box, Box, Box, Box]:
    name, rest = row.inset(12, 0).cut_left(116 if crowded else 160)
    played, rest = rest.cut_left(92)
    change, rest = rest.cut_right(72)
    points, shelf = rest.cut_right(68)
    return name, played, shelf, points, change


@body.register
def past_table(view: PastTable, box: Box) -> Iterator[Primitive]:
    crowded = any(len(line.towers) > 5 for line in view.lines)
    heads, box = box.cut_top(22)
    for number, (cell, head) in enumerate(zip(_columns(heads, crowded)[1:], view.heads, strict=True)):
        yield Text(cell.inset(3, 0), head, 16, MUTED, "left" if number == 1 else "centre", bold=False)
    for row, line in zip(box.rows(len(view.lines)), view.lines, strict=True):
        name, played, shelf, points, change = _columns(row.inset(0, 5), crowded)
        yield card_panel(row, strong=line.active)
        yield name_text(name, line.name, 24, "left")
        if line.card:
            yield card(played.at_most(76, 46), line.card)
        yield from _towers(shelf, line.towers)
        yield Text(points, str(line.points), 28)
        if line.change:
            yield Text(change, f"{line.change:+}".replace("-", "−"), 28, GOOD if line.change > 0 else DANGER)


def _towers(box: Box, towers: Sequence[PastTower]) -> Iterator[Primitive]:
    """A top that changed takes two cells: what it was, and what it is."""
    drawn = towers if len(towers) <= MOST_TOWERS_DRAWN else towers[: cells_needed(len(towers)) - 1]
    more = len(towers) - len(drawn)
    count = len(drawn) + sum(bool(one.was) for one in drawn) + (more > 0)
    if not count:
        return
    roomy = box.w / count >= 48
    size = (min(72, box.w / count), min(box.h, 72)) if roomy else (52, 30)
    packed = box.pack(count, *size)
    cells = (cell.moved(0, (box.bottom - packed[-1].bottom) / 2) for cell in packed)
    for one in drawn:
        if one.was:
            arrow, was = (cell := next(cells)).cut_right(cell.w * 0.22)
            yield card(was.inset(1).at_most(was.w, 32), one.was, faded=True)
            yield Icon(arrow.centred(arrow.w * 0.9, arrow.w * 0.9), "arrow", ACCENT)
        cell = next(cells)
        if one.changed:
            yield Panel(cell, ALERT, min(10, cell.h / 4))
        if one.top:
            yield tower(cell.inset(3 if roomy else 1), one.top)
    if more > 0:
        yield left_out(next(cells), more)
