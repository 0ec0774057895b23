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
_LINE_SHARE = 255 / SAMPLES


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

    def pixel(depth: float) -> bytes:
        mix = _clamp(depth - edge_width + 0.5)
        colour = [round(a + (b - a) * mix) for a, b in zip(outer, inner, strict=True)]
        return bytes([*colour, round(255 * _clamp(depth + 0.5))])

    rows = _depths(cap, radius, edge_width)
    pixels = {depth: pixel(depth) for depth in set().union(*rows)}
    return [b"".join(map(pixels.__getitem__, row)) for row in rows]


@lru_cache(maxsize=64)
def _depths(cap: int, radius: int, edge_width: int) -> list[list[float]]:
    """How far inside the outline each pixel of a panel's top lies, as far as that changes its colour."""
    halves = [[0.0] * (cap + 1) for _ in range(cap + 1)]
    for y in range(cap + 1):
        for x in range(y + 1):  # A corner is its own mirror image.
            depth = radius - hypot(radius - x - 0.5, radius - y - 0.5) if y < radius else x + 0.5
            halves[y][x] = halves[x][y] = max(-0.5, min(depth, edge_width + 0.5))
    return [half + half[:-1][::-1] for half in halves]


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
            slope, turn = (x1 - x0) / (y1 - y0 or 1), 1 if y1 > y0 else -1
            for line in range(ceil(min(y0, y1)), ceil(max(y0, y1))):
                crossings[line].append((x0 + slope * (line - y0), turn))
    # Each row's steps add up to nothing, so one running sum serves them all.
    steps = [0.0] * (side * side + 2)
    for line, line_crossings in enumerate(crossings):
        start, winding = line // SAMPLES * side, 0
        for x, turn in sorted(line_crossings):
            step = -_LINE_SHARE if winding == -turn else 0 if winding else _LINE_SHARE
            winding += turn
            pixel = int(x)
            steps[start + pixel] += step - (beyond := step * (x - pixel))
            steps[start + pixel + 1] += beyond
    steps[0] += 0.5  # So that `int` rounds.
    return bytes(map(int, accumulate(steps[:-2])))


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
