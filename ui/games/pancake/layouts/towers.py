"""Towers large enough to tap: in a chance, for a last card, and to pick a wrong one."""

from collections.abc import Iterator
from math import ceil

from ui.games.pancake.layouts.pieces import SMALLEST_TARGET, card, keys_and_rest, side_buttons, stake, tower
from ui.games.pancake.views import PausedKeys, Stack, TowerRow, Towers
from ui.screens.box import Box
from ui.screens.primitives import Panel, Primitive, Spot, Text
from ui.screens.theme import ACCENT, ALERT, INK, MUTED, SAND, WHITE
from ui.screens.widgets import GAP, body, card_panel, name_and_total, name_text, spot

SIDE_WIDTH = 92
LABEL_WIDTH = 160
CARD_WIDTH = 92
LINE_HEIGHT = SMALLEST_TARGET + 1


@body.register
def towers(view: Towers, box: Box) -> Iterator[Primitive]:
    has_cards = any(row.card for row in view.rows) and not view.paused
    room = box.w - 12 - LABEL_WIDTH - CARD_WIDTH * has_cards - SIDE_WIDTH * bool(view.side)
    lines = [ceil(len(row.towers) / (room // SMALLEST_TARGET)) or 1 for row in view.rows]
    heights = [count * LINE_HEIGHT + 6 for count in lines]
    above_keys = box
    if view.paused:
        above_keys = keys_and_rest(box, view.paused.keypad)[1]
        box, rest = box.cut_top(min(box.h - 2 * LINE_HEIGHT - 6, max(above_keys.h, sum(heights))))
        yield from _paused(view.paused, rest)
    if view.side:
        yield side_buttons(above_keys.cut_right(SIDE_WIDTH)[0], view.side)
        box = box.cut_right(SIDE_WIDTH)[1]
    spare = box.h - sum(heights)
    for row, height in zip(view.rows, heights, strict=True):
        line, box = box.cut_top(height + spare * height / sum(heights))
        yield from _row(line, row, has_cards)


def _paused(paused: PausedKeys, box: Box) -> Iterator[Primitive]:
    notice, rest = box.cut_bottom(SMALLEST_TARGET)
    yield Panel(notice.inset(GAP), SAND, 12)
    yield Text(notice.inset(12, 6), paused.notice.label, 24, INK)
    if paused.rows[0].active:
        yield from _row(rest, paused.rows[0], has_cards=False)
        yield Spot(notice, paused.notice.id)
        return
    for cell, row in zip(rest.columns(len(paused.rows)), paused.rows, strict=True):
        yield card_panel(cell)
        name, shelf = cell.inset(8, 6).cut_top(36)
        yield from name_and_total(name, row.name, row.total or 0)
        cells = shelf.pack(len(row.towers), 72, 72 if len(row.towers) < 6 else 40, centre=True)
        yield from (tower(one.inset(2), stack.top) for one, stack in zip(cells, row.towers, strict=True))
    yield Spot(box, paused.notice.id)


def _row(line: Box, row: TowerRow, has_cards: bool) -> Iterator[Primitive]:
    yield card_panel(line, strong=row.active)
    label, shelf = line.inset(6, 3).cut_left(LABEL_WIDTH)
    if has_cards:
        held, shelf = shelf.cut_left(CARD_WIDTH)
    else:
        held, label = label.cut_bottom(label.h / 2 if row.card else 0)
    yield from _label(label.inset(5, 1), row)
    if row.card:
        yield from card(held.at_most(held.w * 0.85, 52 if has_cards else 76), row.card.top)
        yield from spot(held, row.card.tap.id)
    # The room for a stake is kept from the start, so that no tower moves when a card is picked.
    stakes = 0 if row.total is None else max([1, *(len(stack.stakes) for stack in row.towers)])
    for cell, stack in zip(_shelf(shelf, len(row.towers)), row.towers, strict=True):
        yield from _stack(cell, stack, stakes)


def _label(box: Box, row: TowerRow) -> Iterator[Primitive]:
    label = box.at_most(box.w, 64)
    caption, name = label.cut_top(label.h * 0.38 if row.caption else 0)
    yield Text(caption, row.caption, 16, MUTED, "left", bold=False)
    if row.total is None:
        yield name_text(name, row.name, 24, "left")
    else:
        yield from name_and_total(name.at_most(name.w, 40), row.name, row.total)
    if row.change and box.h > 124:
        yield stake(Box(label.right - 50, label.bottom + 2, 50, 29), row.change)


def _shelf(box: Box, count: int) -> list[Box]:
    """Cells as large as will fit, on one line while that leaves each wide enough to touch."""
    if not count:
        return []
    if box.w / count < SMALLEST_TARGET or (box.h >= 160 and count > 7):
        return box.pack(count, 100, 100, centre=True)
    width = min(170, box.w / count)
    return box.cut_left(width * count)[0].at_most(box.w, 210).columns(count)


def _stack(cell: Box, stack: Stack, stakes: int) -> Iterator[Primitive]:
    if stack.tap.style != "plain":
        chosen = stack.tap.style == "chosen"
        yield Panel(cell.inset(1), ALERT if chosen else WHITE, 12, ACCENT, 4 if chosen else 2)
    inner, places = cell.inset(max(3, cell.w * 0.04), max(4, cell.h * 0.04)), []
    if stakes and inner.w > 1.3 * inner.h:
        beside, inner = inner.cut_right(inner.w * 0.45)
        places = [beside.at_most(beside.w, 36)]
    elif stakes:
        stakes = stakes if inner.h >= 130 and inner.w >= 90 else 1
        beneath, inner = inner.cut_bottom(stakes * min(34, max(19, inner.h * 0.26)))
        places = beneath.rows(stakes)
    standing = inner.cut_bottom(min(inner.h, inner.w * 1.6))[0].inset(1).at_most(inner.h * 1.5 + 10, inner.h)
    yield tower(standing, stack.top, faded=not stack.tap.live)
    yield from (stake(place.inset(1), one) for place, one in zip(places, stack.stakes, strict=False))
    yield from spot(cell, stack.tap.id)
