"""A computer seat's row of cards, and what to do with them in type that reads across a table."""

from collections.abc import Iterator, Sequence

from ui.games.pancake.computer.views import HandEntry, Instruction, RowCard
from ui.games.pancake.layouts import pieces
from ui.games.pancake.layouts.colours import BATTER
from ui.screens.box import Box
from ui.screens.primitives import Panel, Primitive, Text
from ui.screens.theme import ACCENT, ALERT, INK, LINE, SAND, WHITE
from ui.screens.widgets import GAP, body, card_panel, spot

BUTTONS_WIDTH, SIDE_WIDTH = 104, 92
MOST_DRAWN = 42


@body.register
def instruction(view: Instruction, box: Box) -> Iterator[Primitive]:
    if view.buttons:
        buttons, box = box.cut_right(BUTTONS_WIDTH)
        yield pieces.side_buttons(buttons, view.buttons)
    yield Panel(box.inset(GAP), ALERT, 12)
    row, words = box.inset(10, 6).cut_bottom(box.h * 0.5 if view.cards else 0)
    yield Text(words, view.text, 36, lines=2)
    yield from [Panel(row, WHITE, 10)] if view.cards else ()
    yield from _row(_cells(row.inset(3), len(view.cards), 96), view.cards)


@body.register
def hand_entry(view: HandEntry, box: Box) -> Iterator[Primitive]:
    pad, box = pieces.keys_and_rest(box, view.keypad)
    yield pieces.keys(pad, view.keypad)
    side, box = box.cut_right(SIDE_WIDTH)
    yield pieces.side_buttons(side, view.side)
    yield card_panel(box, strong=True)
    yield from _row(_cells(box.inset(8), len(view.cards), 96), view.cards)


def _cells(box: Box, count: int, widest: float) -> list[Box]:
    if not count:
        return []
    if box.w / count >= pieces.SMALLEST_TARGET:
        return box.at_most(widest * count, 84).columns(count)
    return box.pack(min(count, MOST_DRAWN), 72, 64, centre=True)


def _row(cells: Sequence[Box], cards: Sequence[RowCard | None]) -> Iterator[Primitive]:
    for cell, card in zip(cells, cards, strict=False):
        inner = cell.inset(GAP, GAP * 2)
        if not card:
            yield Panel(inner, SAND, 10, LINE)
        elif card.face:
            yield from [Panel(cell.inset(-2, 0), ACCENT, 12)] if card.marked else ()
            yield pieces.card(inner.inset(2) if card.marked else inner, card.face)
        else:
            yield Panel(inner, ACCENT if card.marked else BATTER, 10)
            yield Text(inner.inset(3), card.label, 32 if card.marked else 21, WHITE if card.marked else INK)
        yield from spot(cell, card.tap if card else "")
