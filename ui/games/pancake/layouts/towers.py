"""Towers large enough to tap: in a chance, for a last card, and to pick a wrong one."""

from collections.abc import Iterator
from math import ceil

from ui.games.pancake.layouts.pieces import SMALLEST_TARGET, card, keys_and_rest, side_buttons, tower
from ui.games.pancake.views import PausedKeys, Stack, TowerRow, Towers
from ui.screens.box import Box
from ui.screens.primitives import Panel, Primitive, Spot, Text
from ui.screens.theme import ACCENT, ALERT, INK, MUTED, SAND, WHITE
from ui.screens.widgets import GAP, body, card_panel, name_text, spot

SIDE_WIDTH = 92
LABEL_WIDTH = 160
CARD_WIDTH = 92
LINE_HEIGHT = SMALLEST_TARGET + 1


@body.register
def towers(view: Towers, box: Box) -> Iterator[Primitive]:
    has_cards = any(row.card for row in view.rows)
    room = box.w - 12 - LABEL_WIDTH - CARD_WIDTH * has_cards - SIDE_WIDTH * bool(view.side)
    lines = [ceil(len(row.towers) / (room // SMALLEST_TARGET)) or 1 for row in view.rows]
    heights = [count * LINE_HEIGHT + 6 for count in lines]
    above_keys = box
    if view.paused:
        above_keys = keys_and_rest(box, view.paused.keypad)[1]
        box, rest = box.cut_top(min(box.h, max(above_keys.h, sum(heights))))
        if rest.h >= SMALLEST_TARGET:
            yield from _paused(view.paused, rest)
    if view.side:
        yield side_buttons(above_keys.cut_right(SIDE_WIDTH)[0], view.side)
        box = box.cut_right(SIDE_WIDTH)[1]
    spare = box.h - sum(heights)
    for row, height in zip(view.rows, heights, strict=True):
        line, box = box.cut_top(height + spare * height / sum(heights))
        yield from _row(line, row, has_cards)


def _paused(paused: PausedKeys, box: Box) -> Iterator[Primitive]:
    yield Panel(box.inset(GAP), SAND, 12)
    yield Text(box.inset(40, 6), paused.notice.label, 28, INK, lines=2)
    yield Spot(box, paused.notice.id)


def _row(line: Box, row: TowerRow, has_cards: bool) -> Iterator[Primitive]:
    yield card_panel(line, strong=row.active)
    label, shelf = line.inset(6, 3).cut_left(LABEL_WIDTH)
    label = label.inset(5, 1).at_most(label.w, 58)
    caption, name = label.cut_top(label.h * 0.42 if row.caption else 0)
    yield Text(caption, row.caption, 16, MUTED, "left", bold=False)
    yield name_text(name, row.name, 24, "left")
    if has_cards:
        held, shelf = shelf.cut_left(CARD_WIDTH)
        if row.card:
            yield from card(held.at_most(CARD_WIDTH - 12, 52), row.card.top)
            yield from spot(held, row.card.tap.id)
    for cell, stack in zip(_shelf(shelf, len(row.towers)), row.towers, strict=True):
        yield from _stack(cell, stack)


def _shelf(box: Box, count: int) -> list[Box]:
    """Cells as large as will fit, on one line while that leaves each wide enough to touch."""
    if not count:
        return []
    if box.w / count < SMALLEST_TARGET or (box.h >= 160 and count > 7):
        return box.pack(count, 100, 100, centre=True)
    width = min(140, box.w / count, box.h * 1.1 + 10)
    return box.cut_left(width * count)[0].at_most(box.w, max(66, width * 1.15)).columns(count)


def _stack(cell: Box, stack: Stack) -> Iterator[Primitive]:
    if stack.tap.style != "plain":
        chosen = stack.tap.style == "chosen"
        yield Panel(cell.inset(1), ALERT if chosen else WHITE, 12, ACCENT, 4 if chosen else 2)
    yield tower(cell.inset(max(3, cell.w * 0.08), max(4, cell.h * 0.06)), stack.top, faded=not stack.tap.live)
    yield from spot(cell, stack.tap.id)
