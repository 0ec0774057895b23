"""Kotatsu's screens: everyone round the kotatsu, or above the number keys."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil

from ui.flow.choosing.prompts import CountdownWord
from ui.games.kotatsu.layouts.pieces import heap, kotatsu, orange, tile
from ui.games.kotatsu.views import Numbers, Pot, Room, Sharing, Sitter, Stock
from ui.screens.box import Box
from ui.screens.primitives import Align, Group, Icon, Panel, Primitive, Text, facing, flying
from ui.screens.seat_layout import middle, slot_boxes
from ui.screens.theme import ACCENT, ALERT, CREAM, GLOW, GOOD, GOOD_TINT, INK, MUTED, WHITE
from ui.screens.widgets import body, button, card_panel, name_text, spot, text_width

MOST_FLYING = 4
MOST_IN_A_ROW = 24


@body.register
def room(view: Room, box: Box) -> Iterator[Primitive]:
    slots = [one.who.slot for one in view.sitters]
    table = middle(box, slots).inset(0, 2)
    yield from kotatsu(table, 10 if isinstance(view.centre, Sharing) else 20)
    centre, top = view.centre, table.inset(17, 14) if isinstance(view.centre, Sharing) else table.inset(26)
    if isinstance(centre, Pot):
        label, pile = top.cut_bottom(40)
        yield from heap(pile, centre.oranges, 42)
        yield Text(label, centre.text, 28)
    elif isinstance(centre, CountdownWord):
        yield Panel(top, ALERT if centre.beat else CREAM, 10)
        yield Text(top.inset(8), centre.word, 96 if centre.beat else 64, ACCENT if not centre.beat else INK)
    else:
        yield from _sharing(centre, top)
    cells = slot_boxes(box, slots, [one.who.quarters for one in view.sitters])
    for cell, sitter in zip(cells, view.sitters, strict=True):
        yield _sitter(cell, sitter)
        yield from spot(cell, sitter.tap)
    yield from _tiles(view.stock, Box(box.x + 4, box.y, 112, 140))
    yield from _counts(view.stock, Box(box.right - 176, box.y, 168, 56).rows(2))
    if isinstance(centre, Sharing) and centre.fresh:
        yield from _dealing(view.sitters, cells, table)


def _sharing(view: Sharing, box: Box) -> Iterator[Primitive]:
    heading, box = box.cut_top(28)
    leftover, box = box.cut_bottom(22)
    yield Text(heading, view.heading, 21)
    for line, share in zip(box.rows(len(view.shares)), view.shares, strict=True):
        drawn = 0 < share.people * share.each <= MOST_IN_A_ROW
        words, piles = line.at_most(line.w, 52).cut_top(22) if drawn else (line, line)
        yield Text(words, share.text, 18)
        if drawn:
            size = min(24, (piles.w - 12 * share.people) / (share.people * share.each))
            for pile in piles.centred((size * share.each + 12) * share.people, 28).columns(share.people):
                yield Panel(pile.inset(3, 0), CREAM, 14)
                for cell in pile.inset(6, 2).columns(share.each):
                    yield from orange(cell)
    yield Text(leftover, view.leftover, 16, bold=False)


def _dealing(sitters: Sequence[Sitter], cells: Sequence[Box], table: Box) -> Iterator[Primitive]:
    for sitter, cell in zip(sitters, cells, strict=True):
        end = cell.centred(34, 34)
        for number in range(min(sitter.gain or 0, MOST_FLYING)):
            yield flying(orange(end), table, end, number * 0.12 + (0 if sitter.left else 0.3))


@lru_cache(maxsize=64)
def _sitter(box: Box, sitter: Sitter) -> Group:
    def draw(upright: Box) -> Iterator[Primitive]:
        fill = GLOW if sitter.left else GOOD_TINT if sitter.marked else WHITE
        yield card_panel(upright, strong=sitter.left, fill=fill)
        inner = upright.inset(11, 8)
        total = str(sitter.who.total)
        if upright.w < 180:  # Too narrow for the name and the total on one line.
            name, count, status = inner.at_most(inner.w, 100).rows(3)
            count = count.centred(text_width(total, 24) + 30, count.h)
            align: Align = "centre"
        else:
            first, status = inner.at_most(inner.w, 76).rows(2)
            count, name = first.cut_right(text_width(total, 24) + 30)
            align = "left"
        yield name_text(name, sitter.who.name, 24, align)
        fruit, number = count.cut_left(26)
        yield from orange(fruit.centred(22, 22))
        yield Text(number, total, 24, align="right")
        if sitter.gain is not None:
            gain, status = status.cut_right(text_width(f"+{sitter.gain}", 34) + 6)
            yield Text(gain, f"+{sitter.gain}", 34, ACCENT if sitter.gain else MUTED, "right")
        elif sitter.marked and align == "left":
            tick, status = status.cut_right(24)
            yield Icon(tick, "tick", GOOD)
        loud = sitter.left and sitter.gain is None
        colour = ACCENT if sitter.left else GOOD if sitter.marked else MUTED
        yield Text(status, sitter.status, 24 if loud else 18, colour, align, bold=loud or sitter.marked)

    return facing(box, sitter.who.quarters, draw)


def _tiles(stock: Stock, box: Box) -> Iterator[Primitive]:
    if stock.tiles:
        label, box = box.cut_top(20)
        yield Text(label, stock.tiles_label, 14, MUTED, "left", bold=False)
        for cell, value in zip(box.pack(len(stock.tiles), 37, 37), stock.tiles, strict=True):
            yield from tile(cell.inset(1), str(value), 18)


def _counts(stock: Stock, cells: Sequence[Box]) -> Iterator[Primitive]:
    counts = ((stock.supply_label, stock.supply), (stock.leftover_label, stock.leftover))
    for cell, (text, count) in zip(cells, counts, strict=True):
        number, cell = cell.cut_right(46)
        fruit, label = cell.cut_right(28)
        yield Text(label, text, 16, MUTED, "right", bold=False)
        yield from orange(fruit.centred(20, 20).moved(2, 0))
        yield Text(number, str(count), 24)


@body.register
def numbers(view: Numbers, box: Box) -> Iterator[Primitive]:
    strip, box = box.cut_top(146 if any(one.who.quarters % 2 for one in view.sitters) else 116)
    for cell, sitter in zip(strip.columns(len(view.sitters)), view.sitters, strict=True):
        yield _sitter(cell, sitter)
        yield from spot(cell, sitter.tap)
    line, box = box.cut_top(76)
    counts, used = line.inset(6, 4).cut_right(168)
    yield from _tiles(view.stock, used)
    yield from _counts(view.stock, counts.rows(2))
    columns = 10 if len(view.keys) > 15 else 5
    for cell, key in zip(box.grid(columns, max(2, ceil(len(view.keys) / columns))), view.keys, strict=False):
        yield button(cell, key, 28 if key.label.isdigit() else 18)
