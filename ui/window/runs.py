"""Splits a line of text into runs that one font can draw, and measures it."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from companion.letters import letters
from ui.window import writing
from ui.window.fonts import font_for, roboto
from ui.window.sized_font import SizedFont, sized

_WORD = re.compile(r"[^ 、。・]+[ 、。・]*|[ 、。・]+")
_IN_NUMBERS = "0123456789+−? "


class TextRun(NamedTuple):
    font: SizedFont
    text: str
    width: int


def _with_stand_ins(text: str, bold: bool) -> Iterator[str]:
    """Its letters, with those that no font has spelt in Latin ones."""
    for drawable, group in groupby(letters(text), lambda letter: bool(font_for(letter, bold))):
        if drawable:
            yield from group
        else:
            from anyascii import anyascii

            yield from anyascii("".join(group)) or "?"


@lru_cache(maxsize=4096)
def _word(text: str, pixels: int, bold: bool) -> tuple[TextRun, ...]:
    if len(text) > 1 and not text.strip(_IN_NUMBERS):  # Scores are ever new, and their digits are not.
        return tuple(run for character in text for run in _word(character, pixels, bold))
    grouped = groupby(_with_stand_ins(text, bold), lambda letter: font_for(letter, bold) or roboto(bold))
    parts = [(sized(font, pixels), "".join(group)) for font, group in grouped]
    return tuple(TextRun(font, part, font.width(part)) for font, part in parts)


@lru_cache(maxsize=1024)
def runs(text: str, pixels: int, bold: bool) -> tuple[TextRun, ...]:
    """From left to right. Word by word, since most new sentences are made of words drawn before."""
    found: list[TextRun] = []
    for index, part in enumerate(writing.split_by_direction(text)):
        in_order = [run for word in _WORD.findall(part) for run in _word(word, pixels, bold)]
        turned = index % 2 and any(run.font.font.right_to_left for run in in_order)
        found += reversed(in_order) if turned else in_order
    return tuple(found)


@lru_cache(maxsize=4096)
def width(text: str, pixels: int, bold: bool) -> int:
    return sum(run.width for run in runs(text, pixels, bold))
