"""A font at one size, which gives pixels for the atlas instead of a texture for each text."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from kivy.core.text import Label

from ui.screens.theme import Colour
from ui.window.raster import Bitmap, channels, cropped, resized


class Font(NamedTuple):
    file: str
    script: str = ""
    """The ISO 15924 code, for a script whose letters join or change places."""
    right_to_left: bool = False
    pictures: bool = False
    """It holds coloured pictures of one size, as an emoji font does."""


class SizedFont(Label):  # type: ignore[misc]
    """Text is drawn by SDL_ttf, which shapes it with HarfBuzz."""

    def __init__(self, font: Font, pixels: int) -> None:
        self.font, self.pixels = font, pixels
        self._id = f"{font}|{pixels}"
        shaping = {"font_script_name": font.script} if font.script else {}
        direction = "rtl" if font.right_to_left else "ltr"
        super().__init__(
            font_name=font.file, font_size=pixels, font_hinting="light", font_direction=direction, **shaping
        )

    @cached_property
    def ascent(self) -> int:
        return int(self.get_ascent())

    def width(self, text: str) -> int:
        return self._extents(text)[0]

    def bitmap(self, text: str, colour: Colour) -> Bitmap:
        w, h = self._extents(text)
        if not w:
            return Bitmap(0, h, b"")
        self.options["color"] = [channel / 255 for channel in channels(colour)] + [1]
        self._draw(text, w, h)
        return Bitmap(w, h, self._render_end().data)

    def cropped_bitmap(self, text: str, colour: Colour) -> Bitmap:
        return cropped(self.bitmap(text, colour))

    def _extents(self, text: str) -> tuple[int, int]:
        # Kivy hands SDL the script, direction and hinting when it draws, but not when it measures.
        self._draw("", 1, 1)
        w, h = self.get_extents(text)
        return w, h

    def _draw(self, text: str, w: int, h: int) -> None:
        self._size = w, h
        self._render_begin()
        self._render_text(text, 0, 0)

    def _get_font_id(self) -> str:
        # Kivy keeps one open font for each id, and its own id would share that between scripts.
        return self._id


class SizedPictureFont(SizedFont):
    """SDL_ttf draws its pictures at their one size, whatever is asked for, so they are scaled here."""

    @cached_property
    def ascent(self) -> int:
        return round(self.pixels * 0.92)

    def width(self, text: str) -> int:
        return self._scaled(*self._extents(text))[0]

    def bitmap(self, text: str, colour: Colour) -> Bitmap:
        whole = super().bitmap(text, colour)
        return resized(whole, *self._scaled(whole.w, whole.h))

    def _scaled(self, w: int, h: int) -> tuple[int, int]:
        height = round(self.pixels * 1.1)
        return round(w * height / h), height


@lru_cache(maxsize=64)
def sized(font: Font, pixels: int) -> SizedFont:
    return (SizedPictureFont if font.pictures else SizedFont)(font, pixels)
