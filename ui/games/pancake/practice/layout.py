"""A row for each player: their open hand, the card that they played, and their towers."""

from collections.abc import Iterator

from ui.flow.toolkit.views import Control
from ui.games.pancake.layouts.pieces import card, tower
from ui.games.pancake.practice.page import PracticeRow, PracticeScore, PracticeTable
from ui.screens.box import Box
from ui.screens.primitives import Panel, Primitive, Text
from ui.screens.theme import ACCENT, ALERT, INK, MUTED, SAND
from ui.screens.widgets import body, card_panel, spot, total_badge

HAND_CARDS, TOWERS = 5, 3


@body.register
def practice_table(view: PracticeTable, box: Box) -> Iterator[Primitive]:
    heads, box = box.cut_top(24)
    for cell, head in zip(_columns(heads)[1:], view.heads, strict=True):
        yield Text(cell, head, 16, MUTED, bold=False)
    for cell, head in zip(_score_columns(heads), view.score_heads, strict=False):
        yield Text(cell, head, 16, MUTED, bold=False)
    for cell, row in zip(box.rows(len(view.rows)), view.rows, strict=True):
        yield from _row(row, cell)


def _columns(box: Box) -> tuple[Box, Box, Box, Box]:
    name, box = box.inset(8, 0).cut_left(78)
    towers, box = box.cut_right(box.w * 0.38)
    played, hand = box.cut_right(100)
    return name, hand, played, towers


def _score_columns(box: Box) -> list[Box]:
    """They take the place of the hand and the played card."""
    _name, hand, played, _towers = _columns(box)
    return hand._replace(w=hand.w + played.w).columns(len(PracticeScore._fields))


def _score(score: PracticeScore, box: Box) -> Iterator[Primitive]:
    *cells, total = _score_columns(box)
    for cell, number, sign in zip(cells, score, "++=", strict=False):
        yield Text(cell.centred(60, 48), str(number), 34)
        yield Text(cell.centred(24, 48).moved(cell.w / 2, 0), sign, 28, MUTED)
    yield from total_badge(total.centred(64, 48), score.total)


def _row(row: PracticeRow, box: Box) -> Iterator[Primitive]:
    name, hand, played, towers = _columns(box.inset(0, 7))
    yield card_panel(box, strong=row.strong)
    yield Text(name.centred(name.w, 32), row.name, 24)
    if row.score:
        yield from _score(row.score, box)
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
    elif control.style == "chosen":
        yield Panel(cell, SAND, 12, INK, 3)
    yield from spot(cell, control.id)
