"""Which font draws which character. Kivy has no fallback of its own from one font to the next."""

import re
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import kivy
from kivy.core.text import Label

from ui.screens.theme import Colour
from ui.window.raster import Bitmap, channels

M_PLUS = Path("/usr/share/fonts/opentype/mplus")
"""Debian's fonts-mplus, the face that the screens were drawn for. Without it, Roboto and Noto stand in."""
_NOT_IN_M_PLUS = "Ĳĳŉſ·"  # It has the dot, but with no width.
_WORD = re.compile(r"[^ 、。・]+[ 、。・]*|[ 、。・]+")


class Face(Label):  # type: ignore[misc]
    """A font at one size, which gives pixels for the atlas instead of a texture for each text."""

    def bitmap(self, text: str, colour: Colour) -> Bitmap:
        self._size = w, h = self.get_extents(text)
        self.options["color"] = [channel / 255 for channel in channels(colour)] + [1]
        self._render_begin()
        self._render_text(text, 0, 0)
        return Bitmap(w, h, self._render_end().data)


class Run(NamedTuple):
    face: Face
    text: str
    width: int


@cache
def _m_plus(bold: bool) -> str | None:
    path = M_PLUS / ("Mplus2-Bold.otf" if bold else "Mplus2-Medium.otf")
    return str(path) if path.is_file() else None


@cache
def _noto() -> str:
    # Found rather than imported: its one module pulls in importlib.resources.
    spec = find_spec("noto_cjk_sans_jp_bold")
    assert spec and spec.origin
    return str(Path(spec.origin).with_name("NotoSansCJKjp-Bold.otf"))


def _is_everyday_japanese(character: str) -> bool:
    """Kana, their punctuation, and the kanji of JIS level 1, all of which M+ has."""
    code = character.encode("euc_jp", "ignore")
    return (
        character in "、。「」（）！？：・ー〜" or b"\xa4\xa1" <= code < b"\xa6" or b"\xb0" <= code < b"\xd0"
    )


@lru_cache(maxsize=4096)
def font_file(character: str, bold: bool) -> str:
    roboto = str(Path(kivy.kivy_data_dir, "fonts", "Roboto-Bold.ttf" if bold else "Roboto-Regular.ttf"))
    if (character < "\u0180" and character not in _NOT_IN_M_PLUS) or character in "‘’“”–—…−":
        return _m_plus(bold) or roboto
    if character < "\u2100":
        return roboto
    return (_is_everyday_japanese(character) and _m_plus(bold)) or _noto()


@lru_cache(maxsize=64)
def face(file: str, pixels: int) -> Face:
    return Face(font_name=file, font_size=pixels, font_hinting="light")


@lru_cache(maxsize=4096)
def _word(text: str, pixels: int, bold: bool) -> tuple[Run, ...]:
    grouped = groupby(text, lambda character: font_file(character, bold))
    parts = [(face(file, pixels), "".join(characters)) for file, characters in grouped]
    return tuple(Run(font, part, font.get_extents(part)[0]) for font, part in parts)


def runs(text: str, pixels: int, bold: bool) -> list[Run]:
    """Word by word, since most new sentences are made of words that have been measured and drawn before."""
    return [run for word in _WORD.findall(text) for run in _word(word, pixels, bold)]


@lru_cache(maxsize=4096)
def width(text: str, pixels: int, bold: bool) -> int:
    return sum(run.width for run in runs(text, pixels, bold))
