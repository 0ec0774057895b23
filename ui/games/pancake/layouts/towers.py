"""Towers large enough to tap: in a chance, for a last card, and to pick a wrong one."""

from collections.abc import Iterator, Sequence
from math import ceil

from ui.games.pancake.layouts.pieces import (
    SMALLEST_TARGET,
    card,
    keys_and_rest,
    move_picture,
    side_buttons,
    stake,
    tower,
)
from ui.games.pancake.views import Stack, TowerChoice, TowerRow, Towers
from ui.screens.box import Box
from ui.screens.primitives import Panel, Primitive, Spot, Text
from ui.screens.theme import ACCENT, ALERT, INK, MUTED, SAND, WHITE
from ui.screens.widgets import GAP, body, card_panel, name_and_total, name_text, spot, total_badge

SIDE_WIDTH = 92
LABEL_WIDTH = 160
CARD_WIDTH = 92
NARROWEST_PANEL = 116
MARGINS = 12
THREE_LINES = 3 * SMALLEST_TARGET + 6
PICTURE_HEIGHT = 51


@body.register
def towers(view: Towers, box: Box) -> Iterator[Primitive]:
    card_width = CARD_WIDTH * any(row.card for row in view.rows)
    across = (box.w - MARGINS - LABEL_WIDTH - card_width) // SMALLEST_TARGET
    heights = [(ceil(len(row.towers) / across) or 1) * (SMALLEST_TARGET + 1) + 6 for row in view.rows]
    scale = box.h / sum(heights)
    for row, height in zip(view.rows, heights, strict=True):
        line, box = box.cut_top(height * scale)
        yield card_panel(line)
        name, shelf = line.inset(6, 3).cut_left(LABEL_WIDTH)
        held, shelf = shelf.cut_left(card_width)
        yield name_text(name.inset(5, 1).at_most(name.w, 58), row.name, 24, "left")
        yield from _held(held, row.card)
        for cell, stack in zip(_cells(shelf, len(row.towers)), row.towers, strict=True):
            yield from _stack(cell, cell, stack)


@body.register
def tower_choice(view: TowerChoice, box: Box) -> Iterator[Primitive]:
    """Players stand side by side, so that all that can be tapped is above where the keys were."""
    # Beneath a tall banner, very many towers may have to reach a little into the keys' room.
    least = THREE_LINES if any(len(row.towers) > 8 for row in view.rows) else 0
    above_keys = min(216, max(least, keys_and_rest(box, view.keypad)[1].h))
    yield Spot(box.cut_top(above_keys)[1], view.notice.id)
    notice, box = box.cut_bottom(SMALLEST_TARGET)
    yield Panel(notice.inset(GAP), SAND, 12)
    yield Text(notice.inset(12, 6), view.notice.label, 24, INK)
    side, box = box.cut_right(SIDE_WIDTH)
    side = side.cut_top(above_keys)[0]
    yield side_buttons(side if len(view.side) > 1 else side.rows(2)[1], view.side)
    for row, width in zip(view.rows, _widths(view.rows, box.w, above_keys), strict=True):
        panel, box = box.cut_left(width)
        yield from _player(panel, row, above_keys)


def _widths(rows: Sequence[TowerRow], room: float, height: float) -> list[float]:
    """For as few lines of towers as leaves each wide enough to touch."""
    for lines in range(1, int(height // SMALLEST_TARGET) + 1):
        columns = [ceil(len(row.towers) / lines) for row in rows]
        least = [max(NARROWEST_PANEL, count * SMALLEST_TARGET + MARGINS + 1) for count in columns]
        if sum(least) <= room:
            spare = (room - sum(least)) / sum(columns)
            return [width + spare * count for width, count in zip(least, columns, strict=True)]
    return [width * room / sum(least) for width in least]


def _player(panel: Box, row: TowerRow, above_keys: float) -> Iterator[Primitive]:
    yield card_panel(panel, strong=row.active)
    shelf, rest = panel.inset(MARGINS / 2, 0).cut_top(above_keys)
    held, shelf = shelf.cut_top(6)[1].cut_left(CARD_WIDTH * 1.3 if row.card else 0)
    label, stakes = rest.cut_bottom(74)
    yield from _held(held, row.card)
    yield from _label(label.cut_bottom(8)[1].inset(3, 0), row)
    cells = _cells(shelf, len(row.towers))
    for cell, stack in zip(cells, row.towers, strict=True):
        if cells[0].y == cells[-1].y:
            standing, place = cell, Box(cell.x, stakes.y, cell.w, stakes.h).inset(2, 1)
            if stack.stake and stack.stake.picture and place.h >= PICTURE_HEIGHT + 28:
                picture, place = place.cut_top(PICTURE_HEIGHT)
                yield from move_picture(picture, stack.stake.picture, lifts=stack.stake.lifts)
            place = place.cut_top(min(44, place.h))[0].at_most(96, 44)
        else:  # Its room is kept from the start, so that no tower moves when a card is picked.
            place, standing = cell.cut_bottom(max(33, cell.h * 0.28) if cell.h > 80 else 22)
            place = place.inset(1, 2).moved(0, -2)
        yield from _stack(cell, standing, stack)
        if stack.stake:
            yield stake(place.inset(1), stack.stake)


def _label(box: Box, row: TowerRow) -> Iterator[Primitive]:
    if box.w < 184:
        caption, rest = box.cut_top(16)
        total, name = rest.cut_bottom(26)
        change, total = total.at_most(100, 26).cut_right(44 if row.change else 0)
        yield Text(caption.inset(-8, 0), row.caption, 14, MUTED, bold=False)
        yield name_text(name, row.name, 21)
        yield from total_badge(total.at_most(64, 26), row.total)
    else:
        caption, name = box.at_most(300, box.h).cut_top(26)
        change, name = name.cut_right(54 if row.change else 0)
        yield Text(caption, row.caption, 21, INK, "left", bold=False)
        yield from name_and_total(name, row.name, row.total)
    if row.change:
        yield stake(change.inset(1, 0).moved(1, 0).at_most(50, 29), row.change)


def _held(box: Box, held: Stack | None) -> Iterator[Primitive]:
    if held:
        yield card(box.at_most(box.w - 12, min(box.h, box.w * 0.6)), held.top)
        yield from spot(box, held.tap.id)


def _cells(box: Box, count: int) -> list[Box]:
    """As large as will fit, on one line while that leaves each wide enough to touch."""
    if not count:
        return []
    lines = ceil(count / max(1, box.w // SMALLEST_TARGET))
    across = ceil(count / lines)
    return box.at_most(170 * across, 210 * lines).grid(across, lines)[:count]


def _stack(cell: Box, standing: Box, stack: Stack) -> Iterator[Primitive]:
    if stack.tap.style != "plain":
        chosen = stack.tap.style == "chosen"
        yield Panel(cell.inset(1), ALERT if chosen else WHITE, 12, ACCENT, 4 if chosen else 2)
    inner = standing.inset(max(4, cell.w * 0.06), max(3, standing.h * 0.05))
    inner = inner.cut_bottom(min(inner.h, inner.w * 3.4))[0].at_most(inner.h * 1.5 + 10, inner.h)
    yield tower(inner, stack.top, faded=not stack.tap.live)
    yield from spot(cell, stack.tap.id)
