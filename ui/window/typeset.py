"""Fits text to its box: wrap it, then shrink it, and only then cut it short."""

import re
from typing import NamedTuple

from ui.screens.primitives import Text
from ui.window.fonts import width
from ui.window.writing import letters

# Each size in use is a font held open, so text takes the nearest of these.
SIZES = (96, 64, 44, 34, 28, 24, 21, 18, 16, 14, 12, 10)
LEADING = 1.3
# Japanese has no spaces. It breaks best where kana give way to kanji or katakana, and never before a stop.
_PHRASE = re.compile(r"[「（]?[^\sぁ-ゖ、。！？」）：・「（]*[ぁ-ゖー]*[、。！？」）：・]* *|.", re.DOTALL)


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    pixels: int
    cut: bool = False


def fit(primitive: Text, scale: float) -> Fitted:
    room = primitive.box.w * scale
    sizes = [size for size in SIZES if size <= min(primitive.size, primitive.box.h)] or SIZES[-1:]
    for size in sizes:
        pixels = round(size * scale)
        most = max(1, min(primitive.lines, int(primitive.box.h / (size * LEADING) + 0.2)))
        lines = _wrap(primitive.text, pixels, primitive.bold, room) if most > 1 else [primitive.text]
        if len(lines) <= most and all(width(line, pixels, primitive.bold) <= room for line in lines):
            return Fitted(tuple(_evened(lines, primitive, pixels, room)), pixels)
    kept = [*lines[: most - 1], " ".join(lines[most - 1 :])]
    return Fitted(
        tuple(_shorten(line, pixels, primitive.bold, room) for line in kept if line), pixels, cut=True
    )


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
        for phrase in filter(None, _PHRASE.findall(paragraph)):
            unbroken = phrase.isascii() or width(phrase, pixels, bold) <= room
            for piece in [phrase] if unbroken else letters(phrase):
                if line and width((line + piece).rstrip(), pixels, bold) > room:
                    lines.append(line.rstrip())
                    line = ""
                line += piece
        lines.append(line.rstrip())
    return lines


def _shorten(line: str, pixels: int, bold: bool, room: float) -> str:
    if width(line, pixels, bold) <= room:
        return line
    kept = letters(line)
    while kept and width("".join(kept) + "…", pixels, bold) > room:
        del kept[len(kept) * 15 // 16 :]
    return "".join(kept) + "…"
