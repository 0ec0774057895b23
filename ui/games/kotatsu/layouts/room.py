"""Everyone round the kotatsu, or above the number keys."""

from collections.abc import Iterator, Sequence
from math import ceil

from ui.games.kotatsu.layouts.panels import FINGER, figure_chip, sitter_panel, supply_and_leftover, used_tiles
from ui.games.kotatsu.layouts.pieces import heap, kotatsu, orange
from ui.games.kotatsu.views import Counting, Figure, Numbers, Room, Sharing, Sitter
from ui.screens.box import Box
from ui.screens.primitives import Icon, Panel, Primitive, Text, flying
from ui.screens.seat_layout import middle, slot_boxes
from ui.screens.theme import ACCENT, ALERT, CREAM, INK, MUTED
from ui.screens.widgets import body, button, spot

MOST_FLYING = 4
MOST_IN_A_ROW = 24


@body.register
def room(view: Room, box: Box) -> Iterator[Primitive]:
    slots, centre = [one.who.slot for one in view.sitters], view.centre
    table = middle(box, slots).inset(0, 2)
    yield from kotatsu(table, 16 if isinstance(centre, Figure) else 8)
    if isinstance(centre, Figure):
        yield from _pot(centre, table.inset(22))
    elif isinstance(centre, Counting):
        yield from _counting(centre, table.inset(12))
    else:
        yield from _sharing(centre, table.inset(14, 11))
    cells = slot_boxes(box, slots, [one.who.quarters for one in view.sitters])
    yield from map(sitter_panel, cells, view.sitters)
    turned = any(one.who.quarters % 2 for one in view.sitters)
    yield from used_tiles(view.stock, Box(box.x + 4, box.y, 112 if turned else 180, 132))
    yield from supply_and_leftover(view.stock, Box(box.right - 176, box.y, 168, 56))
    if isinstance(centre, Sharing) and centre.fresh:
        yield from _dealing(view.sitters, cells, table)


def _pot(pot: Figure, box: Box) -> Iterator[Primitive]:
    label, pile = box.cut_bottom(40)
    yield from heap(pile, pot.number, 42)
    yield Text(label.inset(24, 0), pot.label, 28)
    yield from spot(box, pot.tap)
    if pot.tap:
        yield Icon(label.cut_right(22)[0].centred(18, 18), "pencil", MUTED)


def _counting(view: Counting, box: Box) -> Iterator[Primitive]:
    yield Panel(box, ALERT if view.beat else CREAM, 10)
    caption, word = box.inset(8).cut_bottom(40)
    yield Text(word, view.word, 96, INK if view.beat else ACCENT)
    yield Text(caption, view.caption, 28)


def _sharing(view: Sharing, box: Box) -> Iterator[Primitive]:
    heading, box = box.cut_top(FINGER)
    leftover, box = box.cut_bottom(22)
    pot, tile = heading.cut_left(heading.w * 0.57)
    yield from figure_chip(pot, view.pot, is_oranges=True)
    yield from figure_chip(tile, view.tile, is_oranges=False)
    for line, share in zip(box.rows(len(view.shares)), view.shares, strict=True):
        drawn = 0 < share.people * share.each <= MOST_IN_A_ROW
        words, piles = line.at_most(line.w, 52).cut_top(22) if drawn else (line, line)
        yield Text(words, share.text, 18)
        if drawn:
            size = min(22, (piles.w - 12 * share.people) / (share.people * share.each))
            for pile in piles.centred((size * share.each + 12) * share.people, 24).columns(share.people):
                yield Panel(pile.inset(3, 0), CREAM, 12)
                for cell in pile.inset(6, 1).columns(share.each):
                    yield from orange(cell)
    yield Text(leftover, view.leftover, 16, bold=False)


def _dealing(sitters: Sequence[Sitter], cells: Sequence[Box], table: Box) -> Iterator[Primitive]:
    for sitter, cell in zip(sitters, cells, strict=True):
        end = cell.centred(34, 34)
        for number in range(min(sitter.gain or 0, MOST_FLYING)):
            yield flying(orange(end), table, end, number * 0.12 + (0 if sitter.left else 0.3))


@body.register
def numbers(view: Numbers, box: Box) -> Iterator[Primitive]:
    strip, box = box.cut_top(146 if any(one.who.quarters % 2 for one in view.sitters) else 116)
    yield from map(sitter_panel, strip.columns(len(view.sitters)), view.sitters)
    line, box = box.cut_top(76)
    counts, used = line.inset(6, 4).cut_right(168)
    if view.pot:
        pot, used = used.cut_right(160)
        yield from figure_chip(pot.centred(152, 56), view.pot, is_oranges=True)
    yield from used_tiles(view.stock, used)
    yield from supply_and_leftover(view.stock, counts)
    columns = 10 if len(view.keys) > 15 else 6 if len(view.keys) in (11, 12) else 5
    for cell, key in zip(box.grid(columns, max(2, ceil(len(view.keys) / columns))), view.keys, strict=False):
        yield button(cell, key, 28 if key.label.isdigit() else 18)
