"""Turns marks into the corners of textured quads, remembering those it has done before."""

from array import array
from collections.abc import Iterable, Iterator
from math import hypot

from ui.screens.box import Box
from ui.screens.marks import Group, Icon, Mark, Modules, Panel, Stroke, Text
from ui.window import fonts, raster
from ui.window.atlas import Atlas, Sprite
from ui.window.typeset import LEADING, fit

REMEMBERED_MARKS = 3000
# From the middle of a line of capitals down to its baseline, in font sizes.
BASELINE = 0.37
TALL = 64


def _thirds(start: int, length: int, in_sprite: int, cap: int) -> list[tuple[int, int, int, int]]:
    """The two caps and the stretched middle: the start and length of each, on screen and in the sprite."""
    return [
        (start, cap, in_sprite, cap),
        (start + cap, length - 2 * cap, in_sprite + cap, 1),
        (start + length - cap, cap, in_sprite + cap + 1, cap),
    ]


class Painter:
    """Works in window pixels from the top left. A quad is four corners of x, y, u and v, as floats."""

    def __init__(self, scale: float, atlas: Atlas) -> None:
        self.scale = scale
        self.atlas = atlas
        self._painted: dict[Mark, bytes] = {}

    def forget(self) -> None:
        self.atlas.clear()
        self._painted.clear()

    def quads(self, marks: Iterable[Mark]) -> bytes:
        if len(self._painted) > REMEMBERED_MARKS:
            self._painted.clear()
        painted = self._painted
        return b"".join([painted[mark] if mark in painted else self._paint(mark) for mark in marks])

    def _paint(self, mark: Mark) -> bytes:
        corners: Iterable[float] = ()
        if isinstance(mark, Text):
            corners = self._text(mark)
        elif isinstance(mark, Panel):
            corners = self._panel(mark)
        elif isinstance(mark, Icon):
            corners = self._icon(mark)
        elif isinstance(mark, Group):
            corners = self._group(mark)
        elif isinstance(mark, Stroke):
            corners = self._stroke(mark)
        elif isinstance(mark, Modules):
            corners = self._modules(mark)
        quads = self._painted[mark] = array("f", corners).tobytes()
        return quads

    def _pixels(self, box: Box) -> tuple[int, int, int, int]:
        scale = self.scale
        return round(box.x * scale), round(box.y * scale), round(box.w * scale), round(box.h * scale)

    def _quad(self, x: int, y: int, w: int, h: int, sprite: tuple[int, int, int, int]) -> list[float]:
        side = self.atlas.side
        left, top = sprite[0] / side, sprite[1] / side
        right, bottom = left + sprite[2] / side, top + sprite[3] / side
        return [x, y, left, top, x + w, y, right, top, x + w, y + h, right, bottom, x, y + h, left, bottom]

    def _panel(self, mark: Panel) -> list[float]:
        x, y, w, h = self._pixels(mark.box)
        if w < 1 or h < 1:
            return []
        limit = min(w, h) // 2
        radius = min(round(mark.radius * self.scale), limit)
        edge_width = 0 if mark.edge is None else min(max(1, round(mark.edge_width * self.scale)), limit)
        edge = mark.fill if mark.edge is None else mark.edge
        cap = max(radius, edge_width)
        # A tall panel is stretched both ways to save room in the atlas; the many low ones cost fewer quads.
        tall = h > TALL * self.scale
        sprite = self.atlas.sprite(
            raster.panel, 2 * cap + 1 if tall else h, radius, mark.fill, edge, edge_width
        )
        corners: list[float] = []
        for top, height, sprite_y, sprite_h in (
            _thirds(y, h, sprite.y, cap) if tall else [(y, h, sprite.y, h)]
        ):
            for left, width, sprite_x, sprite_w in _thirds(x, w, sprite.x, cap):
                corners += self._quad(left, top, width, height, (sprite_x, sprite_y, sprite_w, sprite_h))
        return corners

    def _icon(self, mark: Icon) -> list[float]:
        x, y, w, h = self._pixels(mark.box)
        side = max(1, min(w, h))
        sprite = self.atlas.sprite(raster.symbol, mark.shape, side, mark.colour)
        return self._quad(x + (w - side) // 2, y + (h - side) // 2, side, side, sprite)

    def _text(self, mark: Text) -> Iterator[float]:
        left, top, w, h = self._pixels(mark.box)
        lines, pixels, _ = fit(mark, self.scale)
        for row, line in enumerate(lines):
            spare = w - fonts.width(line, pixels, mark.bold)
            x = left + {"left": 0, "centre": spare // 2, "right": spare}[mark.align]
            baseline = round(top + h / 2 + pixels * (BASELINE + (row - (len(lines) - 1) / 2) * LEADING))
            for run in fonts.runs(line, pixels, mark.bold):
                if run.width:
                    sprite = self.atlas.sprite(run.face.bitmap, run.text, mark.colour)
                    yield from self._quad(x, baseline - run.face.get_ascent(), sprite.w, sprite.h, sprite)
                    x += sprite.w

    def _group(self, group: Group) -> "array[float]":
        corners = array("f", self.quads(group.marks))
        x, y = (round(coordinate * self.scale) for coordinate in group.about)
        for _ in range(group.quarters):
            across, down = corners[0::4], corners[1::4]
            corners[0::4] = array("f", [x + y - old for old in down])
            corners[1::4] = array("f", [y - x + old for old in across])
        return corners

    def _stroke(self, mark: Stroke) -> list[float]:
        x0, y0, x1, y1 = (coordinate * self.scale for coordinate in (*mark.start, *mark.end))
        width = mark.width * self.scale
        reach = (width + 1) / 2 / (hypot(x1 - x0, y1 - y0) or 1)
        dx, dy = (y1 - y0) * reach, (x0 - x1) * reach
        corners = self._quad(0, 0, 0, 0, self.atlas.sprite(raster.stroke, width, mark.colour))
        corners[0::4] = x0 + dx, x1 + dx, x1 - dx, x0 - dx
        corners[1::4] = y0 + dy, y1 + dy, y1 - dy, y0 - dy
        return corners

    def _modules(self, mark: Modules) -> list[float]:
        x, y, w, h = self._pixels(mark.box)
        sprite: Sprite = self.atlas.sprite(raster.modules, mark.cells)
        side = min(w, h) // sprite.w * sprite.w
        return self._quad(x + (w - side) // 2, y + (h - side) // 2, side, side, sprite)
