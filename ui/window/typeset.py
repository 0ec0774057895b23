"""Fits text to its box: wrap it, then shrink it, and only then cut it short. A name is cut short first."""

from collections.abc import Sequence
from typing import NamedTuple

from ui.screens.primitives import TEXT_SIZES, Text
from ui.window.line_breaks import phrases
from ui.window.runs import width
from ui.window.short_names import shortenings
from ui.window.writing import letters

LEADING = 1.3
SMALLEST_WHOLE_NAME = 21
"""Down to this size, which still reads across a table, a name is better whole than large."""
_NEVER_FIRST = "、。！？」）：・ーっゃゅょッャュョ "


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    pixels: int
    cut: bool = False
    """It lost words that no size could hold. A name that is shortened on purpose is not cut."""


def fit(primitive: Text, scale: float, names: Sequence[str] = ()) -> Fitted:
    """A shortened name differs from each of `names`."""
    room = primitive.box.w * scale
    largest = min(primitive.size, primitive.box.h)
    sizes = [size for size in TEXT_SIZES if size <= largest] or TEXT_SIZES[-1:]
    for size in sizes:
        pixels = round(size * scale)
        most = max(1, min(primitive.lines, int(primitive.box.h / (size * LEADING) + 0.2)))
        lines = _wrap(primitive.text, pixels, primitive.bold, room) if most > 1 else [primitive.text]
        if len(lines) <= most and all(width(line, pixels, primitive.bold) <= room for line in lines):
            return Fitted(tuple(_evened(lines, primitive, pixels, room)), pixels)
        if primitive.is_name and size <= SMALLEST_WHOLE_NAME:
            for short in shortenings(primitive.text, names):
                if width(short, pixels, primitive.bold) <= room:
                    return Fitted((short,), pixels)
    kept = [*lines[: most - 1], " ".join(lines[most - 1 :])]
    return Fitted(tuple(_cut(line, pixels, primitive.bold, room) for line in kept if line), pixels, cut=True)


def _evened(lines: list[str], primitive: Text, pixels: int, room: float) -> list[str]:
    """Wraps again in less room, so that the last line is not a word by itself."""
    if len(lines) > 1 and width(lines[-1], pixels, primitive.bold) < room / 4:
        narrower = _wrap(primitive.text, pixels, primitive.bold, room * (1 - 0.6 / len(lines)))
        if len(narrower) == len(lines):
            return narrower
    return lines


def _wrap(text: str, pixels: int, bold: bool, room: float) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for phrase in [paragraph] if width(paragraph, pixels, bold) <= room else phrases(paragraph):
            unbroken = phrase.isascii() or width(phrase, pixels, bold) <= room
            for piece in [phrase] if unbroken else _smallest_pieces(phrase):
                if line and width((line + piece).rstrip(), pixels, bold) > room:
                    lines.append(line.rstrip())
                    line = ""
                line += piece
        lines.append(line.rstrip())
    return lines


def _smallest_pieces(phrase: str) -> list[str]:
    pieces: list[str] = []
    for letter in letters(phrase):
        if pieces and letter in _NEVER_FIRST:
            pieces[-1] += letter
        else:
            pieces.append(letter)
    return pieces


def _cut(line: str, pixels: int, bold: bool, room: float) -> str:
    if width(line, pixels, bold) <= room:
        return line
    kept = letters(line)
    while kept and width("".join(kept) + "…", pixels, bold) > room:
        del kept[len(kept) * 15 // 16 :]
    return "".join(kept) + "…"
