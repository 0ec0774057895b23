"""A row for each player: their open hand, the card that they played, and their towers."""

from collections.abc import Iterator

from ui.flow.views import Control
from ui.games.pancake.layouts.pieces import card, tower
from ui.games.pancake.practice.page import PracticeRow, PracticeTable
from ui.screens.box import Box
from ui.screens.primitives import Panel, Primitive, Text
from ui.screens.theme import ACCENT, ALERT, MUTED, SAND
from ui.screens.widgets import body, card_panel, spot

HAND_CARDS, TOWERS = 5, 3


@body.register
def practice_table(view: PracticeTable, box: Box) -> Iterator[Primitive]:
    heads, box = box.cut_top(24)
    for cell, head in zip(_columns(heads)[1:], view.heads, strict=True):
        yield Text(cell, head, 16, MUTED, bold=False)
    for cell, row in zip(box.rows(len(view.rows)), view.rows, strict=True):
        yield from _row(row, cell)


def _columns(box: Box) -> tuple[Box, Box, Box, Box]:
    name, box = box.inset(8, 0).cut_left(78)
    towers, box = box.cut_right(box.w * 0.38)
    played, hand = box.cut_right(100)
    return name, hand, played, towers


def _row(row: PracticeRow, box: Box) -> Iterator[Primitive]:
    name, hand, played, towers = _columns(box.inset(0, 7))
    yield card_panel(box, strong=row.strong)
    yield Text(name.centred(name.w, 32), row.name, 24)
    if row.score:
        yield Text(Box(hand.x, hand.y, hand.w + played.w, hand.h).inset(10, 24), row.score, 34)
    else:
        yield Panel(played.inset(6, 4), SAND, 12)
    for cell, (face, control) in zip(hand.columns(HAND_CARDS), row.hand, strict=False):
        yield from _target(cell, control)
        yield from card(cell.centred(cell.w - 10, 62), face)
    if row.played:
        yield from card(played.centred(76, 66), row.played)
    for cell, (face, control) in zip(towers.columns(TOWERS), row.towers, strict=False):
        yield from _target(cell, control)
        yield tower(cell.inset(7, 5), face)


def _target(cell: Box, control: Control) -> Iterator[Primitive]:
    if control.live:
        yield Panel(cell, ALERT, 12, ACCENT, 3)
    yield from spot(cell, control.id)
