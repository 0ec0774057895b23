"""One texture that holds every word and shape in use, so that a whole screen is one draw call."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from kivy.graphics.texture import Texture

from ui.window.raster import Bitmap

SHELF_HEIGHTS = (14, 18, 24, 32, 42, 54, 72, 96, 144, 216)


class Sprite(NamedTuple):
    """Where a bitmap lies in the atlas, in pixels."""

    x: int
    y: int
    w: int
    h: int
    top: int


class AtlasFull(Exception):
    pass


class Atlas:
    def __init__(self, side: int) -> None:
        self.side = side
        self.texture = Texture.create(size=(side, side), colorfmt="rgba")
        # Sprites land on whole pixels, so there is nothing to blend and no neighbour can bleed in.
        self.texture.min_filter = self.texture.mag_filter = "nearest"
        self.clear()

    def clear(self) -> None:
        self._sprites: dict[Hashable, Sprite] = {}
        self._shelves: dict[int, tuple[int, int]] = {}
        """For each height of shelf, where the next sprite goes."""
        self._used_height = 0

    def sprite(self, make: Callable[..., Bitmap], *arguments: Hashable) -> Sprite:
        """Calls `make` only the first time. Raises AtlasFull, after which the caller clears and repaints."""
        key = (make, arguments)
        if (sprite := self._sprites.get(key)) is None:
            w, h, data, top = make(*arguments)
            sprite = self._sprites[key] = Sprite(*self._room_for(w, h), w, h, top)
            if data:
                self.texture.blit_buffer(data, pos=sprite[:2], size=(w, h), colorfmt="rgba")
        return sprite

    def _room_for(self, w: int, h: int) -> tuple[int, int]:
        # Each shelf spans the atlas, so a few heights must serve all.
        height = next((height for height in SHELF_HEIGHTS if h <= height), h)
        x, y = self._shelves.get(height, (self.side, 0))
        if x + w > self.side:
            x, y = 0, self._used_height
            if w > self.side or y + height > self.side:
                raise AtlasFull
            self._used_height += height
        self._shelves[height] = x + w, y
        return x, y
