"""Smooth-edged pixels for panels and symbols. With no multisampling, canvas shapes would be jagged."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from math import ceil, hypot
from operator import mul
from typing import NamedTuple

from ui.screens.shapes import SHAPES
from ui.screens.theme import Colour

SAMPLES = 4
"""Scan lines per row of pixels."""


class Bitmap(NamedTuple):
    """RGBA, top row first."""

    w: int
    h: int
    data: bytes
    top: int = 0
    """How many clear rows were cut off above it."""


def channels(colour: Colour) -> bytes:
    return colour.to_bytes(3, "big")


def _tinted(alpha: bytes, colour: Colour) -> bytes:
    pixels = bytearray(channels(colour) + b"\0") * len(alpha)
    pixels[3::4] = alpha
    return bytes(pixels)


def _clamp(share: float) -> float:
    return 0 if share < 0 else 1 if share > 1 else share


def panel(h: int, radius: int, fill: Colour, edge: Colour, edge_width: int) -> Bitmap:
    """A rounded panel whose middle is one pixel wide, to be stretched."""
    cap = max(radius, edge_width)
    *corner, straight = _panel_rows(cap, radius, fill, edge, edge_width)
    return Bitmap(2 * cap + 1, h, b"".join([*corner, straight * (h - 2 * cap), *corner[::-1]]))


@lru_cache(maxsize=256)
def _panel_rows(cap: int, radius: int, fill: Colour, edge: Colour, edge_width: int) -> list[bytes]:
    inner, outer = channels(fill), channels(edge)
    solid, clear = inner + b"\xff", outer + b"\0"

    def pixel(x: float, y: float) -> bytes:
        depth = radius - hypot(radius - x, radius - y) if x < radius and y < radius else min(x, y)
        if depth >= edge_width + 0.5 or depth <= -0.5:
            return solid if depth > 0 else clear
        mix = _clamp(depth - edge_width + 0.5)
        colour = [round(a + (b - a) * mix) for a, b in zip(outer, inner, strict=True)]
        return bytes([*colour, round(255 * _clamp(depth + 0.5))])

    halves = [[pixel(x + 0.5, y + 0.5) for x in range(cap + 1)] for y in range(cap + 1)]
    return [b"".join(half + half[-2::-1] if cap else half) for half in halves]


def symbol(shape: str, side: int, colour: Colour) -> Bitmap:
    return Bitmap(side, side, _tinted(_coverage(shape, side), colour))


@lru_cache(maxsize=256)
def _coverage(shape: str, side: int) -> bytes:
    """How much of each pixel the shape covers, by the non-zero winding rule."""
    lines = side * SAMPLES
    crossings: list[list[tuple[float, int]]] = [[] for _ in range(lines)]
    for outline in SHAPES[shape]():
        points = [(_clamp(x) * side, _clamp(y) * lines - 0.5) for x, y in outline]
        for (x0, y0), (x1, y1) in zip(points, points[1:] + points[:1], strict=True):
            for line in range(ceil(min(y0, y1)), ceil(max(y0, y1))):
                crossings[line].append((x0 + (x1 - x0) * (line - y0) / (y1 - y0), 1 if y1 > y0 else -1))
    alpha = bytearray()
    for row in range(side):
        steps = [0.0] * (side + 2)
        for line_crossings in crossings[row * SAMPLES : (row + 1) * SAMPLES]:
            winding = 0
            for x, turn in sorted(line_crossings):
                step = (bool(winding + turn) - bool(winding)) * 255 / SAMPLES
                winding += turn
                steps[int(x)] += step * (1 - x % 1)
                steps[int(x) + 1] += step * (x % 1)
        alpha += bytes(map(round, accumulate(steps[:side])))
    return bytes(alpha)


def stroke(width: float, colour: Colour) -> Bitmap:
    """The cut across a line, a pixel wider than the line and finely sampled, so that any slope is smooth."""
    count = round((width + 1) * 2 * SAMPLES)
    alpha = bytes(round(255 * _clamp(min(n + 0.5, count - n - 0.5) / (2 * SAMPLES))) for n in range(count))
    return Bitmap(1, count, _tinted(alpha, colour))


def modules(cells: tuple[bytes, ...]) -> Bitmap:
    shades = (b"\xff\xff\xff\xff", b"\0\0\0\xff")
    return Bitmap(len(cells), len(cells), b"".join(shades[cell] for row in cells for cell in row))


def cropped(bitmap: Bitmap) -> Bitmap:
    """Without the clear rows above and below, which are half of a word."""
    w, alpha = bitmap.w, bitmap.data[3::4]
    end = (len(alpha.rstrip(b"\0")) - 1) // w + 1
    top = min(end, (len(alpha) - len(alpha.lstrip(b"\0"))) // w)
    return Bitmap(w, end - top, bitmap.data[4 * w * top : 4 * w * end], top)


def resized(bitmap: Bitmap, w: int, h: int) -> Bitmap:
    """Each new pixel is the mean of those that it covers, weighted so that clear ones lend no colour."""
    across, down = _spans(bitmap.w, w), _spans(bitmap.h, h)

    def sums(plane: Sequence[int]) -> list[int]:
        rows = [plane[y * bitmap.w : (y + 1) * bitmap.w] for y in range(bitmap.h)]
        bands = ([*map(sum, zip(*rows[span], strict=True))] for span in down)
        return [sum(band[span]) for band in bands for span in across]

    alpha = bitmap.data[3::4]
    weights = sums(alpha)
    pixels = bytearray(4 * w * h)
    for channel in range(3):
        totals = sums([*map(mul, bitmap.data[channel::4], alpha)])
        pixels[channel::4] = [total // (weight or 1) for total, weight in zip(totals, weights, strict=True)]
    areas = ((rows.stop - rows.start) * (columns.stop - columns.start) for rows in down for columns in across)
    pixels[3::4] = [weight // area for weight, area in zip(weights, areas, strict=True)]
    return Bitmap(w, h, bytes(pixels))


def _spans(old: int, new: int) -> list[slice]:
    return [slice(n * old // new, max(n * old // new + 1, (n + 1) * old // new)) for n in range(new)]
