"""The list of a game's entries: a heading and a run of chips to each line."""

from collections.abc import Iterator

from ui.flow.game.outline import Swatch
from ui.flow.toolkit.page import ROWS_A_PAGE
from ui.flow.toolkit.views import Control
from ui.pages.corrections.event_list import CHIPS_A_LINE, OutlineLines
from ui.screens.box import Box
from ui.screens.primitives import Icon, Panel, Primitive, Spot, Text
from ui.screens.theme import ACCENT, GLOW, INK, LINE, MUTED, WHITE
from ui.screens.widgets import GAP, body, name_text


@body.register
def outline(view: OutlineLines, box: Box) -> Iterator[Primitive]:
    for cell, line in zip(box.rows(ROWS_A_PAGE), view.lines, strict=False):
        heading, cell = cell.cut_left(124)
        heading = heading.inset(6, 0).centred(heading.w - 12, 46 if line.detail else 28)
        title, detail = heading.cut_top(28)
        yield Text(title, line.title, 18, align="left")
        if line.detail:
            yield Text(detail, line.detail, 14, MUTED, "left", bold=False)
        for place, (control, swatch) in zip(cell.columns(CHIPS_A_LINE), line.chips, strict=False):
            yield from _chip(place, control, swatch)


def _chip(box: Box, control: Control, swatch: Swatch | None) -> Iterator[Primitive]:
    chosen = control.style == "chosen"
    ink, fill = swatch[:2] if swatch else (INK, GLOW if chosen else WHITE)
    yield Panel(box.inset(GAP), fill, 12, ACCENT if chosen else LINE, 4 if chosen else 2)
    yield Spot(box, control.id)
    inner = box.inset(8, 0).centred(box.w - 16, 48)
    if not control.detail:
        yield Text(inner, control.label, 16, ink, lines=2)
        return
    label, detail = inner.cut_top(22)
    yield name_text(label, control.label, 16)._replace(colour=ink)
    if swatch:
        symbol, detail = detail.centred(56, detail.h).cut_left(22)
        yield Icon(symbol.centred(18, 18), swatch.shape, ink)
    yield Text(detail, control.detail, 21 if swatch else 18, ink)
