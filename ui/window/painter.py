"""Turns primitives into the corners of textured quads, remembering those it has done before."""

import logging
from array import array
from collections.abc import Iterable, Iterator
from itertools import cycle
from math import hypot
from operator import add
from typing import NamedTuple

from ui.screens.box import Box
from ui.screens.legibility import Legibility
from ui.screens.primitives import Group, Icon, Modules, Panel, Primitive, Spot, Stroke, Text
from ui.screens.theme import Colour
from ui.window import raster, runs
from ui.window.atlas import Atlas, AtlasFull, Sprite
from ui.window.typeset import LEADING, fit

REMEMBERED_PRIMITIVES, REMEMBERED_SHAPES = 1500, 3000
# From the middle of a line of capitals down to its baseline, in font sizes.
BASELINE = 0.37
UNDERLINE = 0.08
TALL = 64


class Batch(NamedTuple):
    quads: bytes
    atlas: Atlas


def _thirds(start: int, length: int, in_sprite: int, cap: int) -> list[tuple[int, int, int, int]]:
    """The two caps and the stretched middle: the start and length of each, on screen and in the sprite."""
    return [
        (start, cap, in_sprite, cap),
        (start + cap, length - 2 * cap, in_sprite + cap, 1),
        (start + length - cap, cap, in_sprite + cap + 1, cap),
    ]


def _thickness(pixels: int) -> int:
    return max(2, round(pixels * UNDERLINE))


class Painter:
    """Works in window pixels from the top left. A quad is four corners of x, y, u and v, as floats."""

    def __init__(self, scale: float, atlas: Atlas, legibility: Legibility) -> None:
        self.scale = scale
        self.atlas = atlas
        self.legibility = legibility
        self._painted: dict[Primitive, bytes] = {}
        self._painted_earlier: dict[Primitive, bytes] = {}
        """So that forgetting the oldest does not mean painting the whole screen again."""
        self._shapes: dict[object, array[float]] = {}

    def clear(self) -> None:
        self.atlas.clear()
        self._painted, self._painted_earlier, self._shapes = {}, {}, {}

    def quads(self, primitives: Iterable[Primitive]) -> bytes:
        if len(self._painted) > REMEMBERED_PRIMITIVES:
            self._painted, self._painted_earlier = {}, self._painted
        painted, earlier, parts = self._painted, self._painted_earlier, []
        for primitive in primitives:
            if type(primitive) is not Spot:
                if (quads := painted.get(primitive)) is None:
                    quads = painted[primitive] = earlier.get(primitive) or self._paint(primitive)
                parts.append(quads)
        return b"".join(parts)

    def _paint(self, primitive: Primitive) -> bytes:
        if isinstance(primitive, Group) and not primitive.quarters:
            return self.quads(primitive.primitives)
        corners: Iterable[float] = ()
        if isinstance(primitive, Text | Panel | Icon):
            offset = round(primitive.box.x * self.scale), round(primitive.box.y * self.scale), 0, 0
            corners = map(add, self._unplaced(primitive), cycle(offset))
        elif isinstance(primitive, Group):
            corners = self._turned(primitive)
        elif isinstance(primitive, Stroke):
            corners = self._stroke(primitive)
        elif isinstance(primitive, Modules):
            corners = self._modules(primitive)
        return array("f", corners).tobytes()

    def _unplaced(self, primitive: Text | Panel | Icon) -> "array[float]":
        """Its corners if its box began at the top left. Most new primitives are old ones in another place."""
        if (corners := self._shapes.get(shape := (primitive.box[2:], primitive[1:]))) is not None:
            return corners
        if len(self._shapes) > REMEMBERED_SHAPES:
            self._shapes.clear()
        moved = primitive._replace(box=primitive.box._replace(x=0, y=0))
        if isinstance(moved, Text):
            new = self._text(self.legibility.text(moved))
        elif isinstance(moved, Panel):
            new = self._panel(self.legibility.panel(moved))
        else:
            new = self._icon(self.legibility.icon(moved))
        return self._shapes.setdefault(shape, array("f", new))

    def _pixels(self, box: Box) -> tuple[int, int, int, int]:
        scale = self.scale
        return round(box.x * scale), round(box.y * scale), round(box.w * scale), round(box.h * scale)

    def _quad(self, x: int, y: int, w: int, h: int, sprite: tuple[int, ...]) -> list[float]:
        side = self.atlas.side
        left, top = sprite[0] / side, sprite[1] / side
        right, bottom = left + sprite[2] / side, top + sprite[3] / side
        return [x, y, left, top, x + w, y, right, top, x + w, y + h, right, bottom, x, y + h, left, bottom]

    def _panel(self, primitive: Panel) -> list[float]:
        x, y, w, h = self._pixels(primitive.box)
        if w < 1 or h < 1:
            return []
        limit = min(w, h) // 2
        radius = min(round(primitive.radius * self.scale), limit)
        edge_width = (
            0 if primitive.edge is None else min(max(1, round(primitive.edge_width * self.scale)), limit)
        )
        edge = primitive.fill if primitive.edge is None else primitive.edge
        cap = max(radius, edge_width)
        # A tall panel is stretched both ways to save room in the atlas; the many low ones cost fewer quads.
        tall = h > TALL * self.scale
        sprite = self.atlas.sprite(
            raster.panel, 2 * cap + 1 if tall else h, radius, primitive.fill, edge, edge_width
        )
        corners: list[float] = []
        for top, height, sprite_y, sprite_h in (
            _thirds(y, h, sprite.y, cap) if tall else [(y, h, sprite.y, h)]
        ):
            for left, width, sprite_x, sprite_w in _thirds(x, w, sprite.x, cap):
                corners += self._quad(left, top, width, height, (sprite_x, sprite_y, sprite_w, sprite_h))
        return corners

    def _icon(self, primitive: Icon) -> list[float]:
        x, y, w, h = self._pixels(primitive.box)
        side = max(1, min(w, h))
        sprite = self.atlas.sprite(raster.symbol, primitive.shape, side, primitive.colour)
        return self._quad(x + (w - side) // 2, y + (h - side) // 2, side, side, sprite)

    def _text(self, primitive: Text) -> list[float]:
        corners: list[float] = []
        left, top, w, h = self._pixels(primitive.box)
        lines, pixels, _ = fit(primitive, self.scale, self.legibility.alike_names)
        for row, line in enumerate(lines):
            length = runs.width(line, pixels, primitive.bold)
            spare = w - length
            x = left + {"left": 0, "centre": spare // 2, "right": spare}[primitive.align]
            baseline = round(top + h / 2 + pixels * (BASELINE + (row - (len(lines) - 1) / 2) * LEADING))
            if primitive.underlined:
                # The line must stay on the number's own background, so in a low box both move up.
                baseline = min(baseline, top + h - round(2.5 * _thickness(pixels)))
                corners += self._underline(x, baseline, length, pixels, primitive.colour)
            for run in runs.runs(line, pixels, primitive.bold):
                if run.width and (word := run.text.rstrip(" ")):
                    sprite = self.atlas.sprite(run.font.cropped_bitmap, word, primitive.colour)
                    y = baseline - run.font.ascent + sprite.top
                    corners += self._quad(x, y, sprite.w, sprite.h, sprite)
                x += run.width
        return corners

    def _underline(self, x: int, baseline: int, length: int, pixels: int, colour: Colour) -> list[float]:
        thickness = _thickness(pixels)
        dot = self.atlas.sprite(raster.panel, 1, 0, colour, colour, 0)
        return self._quad(x + 1, baseline + thickness, length - 2, thickness, dot)

    def _turned(self, group: Group) -> "array[float]":
        corners = array("f", self.quads(group.primitives))
        x, y = (round(coordinate * self.scale) for coordinate in group.about)
        for _ in range(group.quarters):
            across, down = corners[0::4], corners[1::4]
            corners[0::4] = array("f", [x + y - old for old in down])
            corners[1::4] = array("f", [y - x + old for old in across])
        return corners

    def _stroke(self, primitive: Stroke) -> list[float]:
        x0, y0, x1, y1 = (coordinate * self.scale for coordinate in (*primitive.start, *primitive.end))
        width = primitive.width * self.scale
        reach = (width + 1) / 2 / (hypot(x1 - x0, y1 - y0) or 1)
        dx, dy = (y1 - y0) * reach, (x0 - x1) * reach
        corners = self._quad(0, 0, 0, 0, self.atlas.sprite(raster.stroke, width, primitive.colour))
        corners[0::4] = x0 + dx, x1 + dx, x1 - dx, x0 - dx
        corners[1::4] = y0 + dy, y1 + dy, y1 - dy, y0 - dy
        return corners

    def _modules(self, primitive: Modules) -> list[float]:
        x, y, w, h = self._pixels(primitive.box)
        sprite: Sprite = self.atlas.sprite(raster.modules, primitive.cells)
        side = min(w, h) // sprite.w * sprite.w
        return self._quad(x + (w - side) // 2, y + (h - side) // 2, side, side, sprite)


def paint_afresh(primitives: Iterable[Primitive], painter: Painter) -> list[Batch]:
    """Empties a full atlas and paints again. A screen that needs more than one atlas gets more."""
    painter.clear()
    painted: list[tuple[Painter, list[bytes]]] = [(painter, [])]
    for primitive in _singly(primitives):
        try:
            painted[-1][1].append(painter.quads([primitive]))
        except AtlasFull:
            spare = Painter(painter.scale, Atlas(painter.atlas.side), painter.legibility)
            try:
                painted.append((spare, [spare.quads([primitive])]))
                painter = spare
            except AtlasFull:
                logging.getLogger(__name__).warning("too large to draw: %.200r", primitive)
    return [Batch(b"".join(quads), one.atlas) for one, quads in painted]


def _singly(primitives: Iterable[Primitive]) -> Iterator[Primitive]:
    """The same picture, with one thing to paint in each primitive."""
    for primitive in primitives:
        if isinstance(primitive, Group):
            for inner in _singly(primitive.primitives):
                yield Group([inner], primitive.quarters, primitive.about) if primitive.quarters else inner
        else:
            yield primitive
