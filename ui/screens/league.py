"""The champion, the table of wins, and beside them who won what."""

from collections.abc import Iterator

from ui.pages.history.tonight import League
from ui.screens.box import Box
from ui.screens.primitives import Icon, Panel, Primitive, Text
from ui.screens.theme import GLOW, GOLD, INK, MUTED, SAND, WHITE
from ui.screens.widgets import GAP, body, card_panel, name_text

FIGURE_WIDTH = 72


@body.register
def league(view: League, box: Box) -> Iterator[Primitive]:
    if view.games:
        side, box = box.cut_right(box.w * 0.38)
        for game in view.games:
            cell, side = side.cut_top(min(box.h / len(view.games), 72))
            yield card_panel(cell)
            title, outcome = cell.inset(12, 0).at_most(cell.w - 24, 48).cut_top(22)
            yield Text(title, game.detail, 16, MUTED, "left", bold=False)
            yield Text(outcome, game.text, 18, align="left", mentions=view.mentioned(game.text))
    if not view.players:
        yield Text(box.inset(16), view.empty, 21, MUTED, bold=False, lines=3)
        return
    banner, box = box.cut_top(64)
    yield Panel(banner.inset(GAP), GOLD if view.champions else SAND, 12)
    if view.champions:
        crown, banner = banner.cut_left(60)
        yield Icon(crown.centred(36, 36), "crown", INK)
    yield Text(banner.inset(10, 6), view.champion, 24, lines=2, mentions=view.mentioned(view.champion))
    heads, box = box.cut_top(26)
    for cell, head in zip(_columns(heads)[2:], view.heads, strict=True):
        yield Text(cell, head, 16, MUTED)
    for player in view.players:
        line, box = box.cut_top(min(56, (box.bottom - heads.bottom) / len(view.players)))
        yield card_panel(line, fill=GLOW if player.name in view.champions else WHITE)
        rank, name, *cells = _columns(line.inset(0, 3))
        yield Text(rank, str(player.rank), 18, MUTED)
        yield name_text(name, player.name, 24, "left")
        for cell, figure, size in zip(
            cells, (player.wins, player.beaten, player.games), (24, 18, 18), strict=True
        ):
            yield Text(cell, str(figure), size)


def _columns(line: Box) -> list[Box]:
    rank, rest = line.inset(6, 0).cut_left(36)
    figures, name = rest.cut_right(3 * FIGURE_WIDTH)
    return [rank, name, *figures.columns(3)]
