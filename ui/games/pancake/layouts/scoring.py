"""Pancake's screens at the end of a round."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil

from ui.games.pancake.layouts.pieces import tower
from ui.games.pancake.views import Face, ScoreLine, Scores, TallySheet
from ui.screens.box import Box
from ui.screens.primitives import Primitive, Spot, Text, facing
from ui.screens.theme import ACCENT, INK, MUTED
from ui.screens.widgets import body, button, card_panel, name_text

NUMBER_WIDTHS = (68, 70, 66, 80, 82)
FIGURE_STYLES = ((24, INK), (24, INK), (24, INK), (28, ACCENT), (34, INK))


@body.register
def scores(view: Scores, box: Box) -> Iterator[Primitive]:
    if view.flat:
        for cell, line in zip(_score_cards(box, len(view.lines)), view.lines, strict=False):
            yield facing(cell, line.who.quarters, partial(_score_card, line, view.heads))
        return
    heads, box = box.cut_top(22)
    for cell, head in zip(_numbers(heads), view.heads, strict=True):
        yield Text(cell, head, 16, MUTED, bold=False)
    for row, line in zip(box.rows(len(view.lines)), view.lines, strict=True):
        yield card_panel(row, strong=line.best)
        rank, rest = row.inset(8, 5).cut_left(28)
        name, shelf = rest.cut_right(sum(NUMBER_WIDTHS))[1].cut_left(128)
        yield Text(rank, str(line.rank), 18, MUTED)
        yield name_text(name.inset(4, 0), line.who.name, 24, "left")
        yield from _towers(shelf, line.tops)
        texts = _figures(line)
        for cell, text, (size, colour) in zip(_numbers(row), texts, FIGURE_STYLES, strict=True):
            yield Text(cell, text, size, colour)


def _figures(line: ScoreLine) -> list[str]:
    return [*map(str, line.parts), f"{sum(line.parts):+}", str(line.who.total)]


def _numbers(row: Box) -> Iterator[Box]:
    rest = row.inset(8, 0).cut_right(sum(NUMBER_WIDTHS))[0]
    for width in NUMBER_WIDTHS:
        cell, rest = rest.cut_left(width)
        yield cell.inset(2, 0)


def _towers(box: Box, tops: Sequence[Face]) -> Iterator[Primitive]:
    roomy = box.w / len(tops) >= 50 and box.h >= 50
    cells = box.at_most(box.w, 66).pack(len(tops), 64, 66) if roomy else box.pack(len(tops), 52, 30)
    spare = box.bottom - cells[-1].bottom - (cells[0].y - box.y)
    for cell, top in zip(cells, tops, strict=True):
        yield tower(cell.inset(1).moved(0, spare / 2), top)


def _score_cards(box: Box, count: int) -> list[Box]:
    """Nearly square, to read as well from the side; clockwise from the near right, like the seats."""
    if count == 3:
        return box.at_most(box.w, 280).columns(3)
    far, near = box.rows(2)
    return [*near.columns(2)[::-1], *far.columns(count - 2)]


def _score_card(line: ScoreLine, heads: Sequence[str], box: Box) -> Iterator[Primitive]:
    yield card_panel(box, strong=line.best)
    name, rest = box.inset(10, 6).at_most(330, 230).cut_top(30)
    yield name_text(name, line.who.name, 24)
    sums, rest = rest.cut_bottom(50)
    parts, rest = rest.cut_bottom(42)
    yield from _towers(rest.at_most(64 * len(line.tops), rest.h), line.tops)
    texts = _figures(line)
    cells = [*parts.columns(3), *sums.columns(2)]
    for cell, label, text, (size, colour) in zip(cells, heads, texts, FIGURE_STYLES, strict=True):
        head, number = cell.cut_top(16)
        yield Text(head, label, 14, MUTED, bold=False)
        yield Text(number, text, size, colour)


@body.register
def tally(view: TallySheet, box: Box) -> Iterator[Primitive]:
    tabs, box = box.cut_top(56)
    for cell, seat in zip(tabs.columns(len(view.seats)), view.seats, strict=True):
        yield button(cell, seat)
    rows = ceil(len(view.values) / 15) if len(view.values) > 20 else 2 if len(view.values) > 7 else 1
    pad, box = box.cut_bottom(rows * (50 if rows > 2 else 76))
    for cell, key in zip(pad.grid(ceil(len(view.values) / rows), rows), view.values, strict=False):
        yield button(cell, key, 28)
    chance, shelf = box.cut_right(180)
    yield card_panel(shelf)
    if not view.tops:
        yield Text(shelf.inset(10), view.empty, 18, MUTED, bold=False)
    for cell, top in zip(shelf.inset(6).pack(len(view.tops), 96, 96, centre=True), view.tops, strict=True):
        yield tower(cell.inset(3), Face("", int(top.label)))
        yield Spot(cell, top.id)
    yield card_panel(chance)
    label, steps = chance.inset(6).at_most(chance.w, 86).cut_top(30)
    yield Text(label, view.chance, 16, MUTED, bold=False)
    minus, value, plus = steps.columns(3)
    yield button(minus, view.stepper[0])
    yield Text(value, view.stepper[1].label, 28)
    yield button(plus, view.stepper[2])
