"""The home screen: a cover for each game, over a row whose places are fixed."""

from collections.abc import Iterator

from ui.pages.home import Covers
from ui.screens.box import Box
from ui.screens.pictures import PICTURES
from ui.screens.primitives import Panel, Primitive, Spot, Text
from ui.screens.theme import CREAM, MUTED
from ui.screens.widgets import body, button, card_panel

ROW_SHARES = (130, 76, 104, 88, 104, 104, 190)
"""The score pad, the language, statistics, history, tonight, carry on and play again."""


@body.register
def covers(view: Covers, box: Box) -> Iterator[Primitive]:
    row, box = box.cut_bottom(54)
    unit = row.w / sum(ROW_SHARES)
    for share, control in zip(ROW_SHARES, view.row, strict=True):
        cell, row = row.cut_left(share * unit)
        if control:
            yield button(cell, control)
    for column, cover in zip(box.columns(len(view.covers)), view.covers, strict=True):
        learn, cell = column.cut_bottom(52)
        yield card_panel(cell)
        yield Spot(cell, cover.play.id)
        blurb, cell = cell.inset(12, 10).cut_bottom(24)
        title, picture = cell.cut_bottom(38)
        yield Panel(picture, CREAM)
        yield from PICTURES[cover.picture](picture.centred(300, 240))
        yield Text(title, cover.play.label, 24)
        yield Text(blurb, cover.play.detail, 16, MUTED, bold=False)
        yield from map(button, learn.columns(len(cover.lessons)), cover.lessons)
