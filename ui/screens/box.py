"""Rectangles to lay a screen out with. The origin is the top left; a unit is a pixel at 800x480."""

from math import ceil
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.x + self.w and self.y <= y < self.y + self.h

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.w, self.h)

    def centred(self, w: float, h: float) -> "Box":
        return Box(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)

    def at_most(self, w: float, h: float) -> "Box":
        return self.centred(min(w, self.w), min(h, self.h))

    def turned(self, about: Point, quarters: int) -> "Box":
        """This box after that many clockwise quarter turns."""
        x, y, w, h = self
        for _ in range(quarters % 4):
            x, y, w, h = about[0] - (y + h - about[1]), about[1] + (x - about[0]), h, w
        return Box(x, y, w, h)

    # Each cut gives the piece that was cut off, then the rest.

    def cut_top(self, h: float) -> tuple["Box", "Box"]:
        return Box(self.x, self.y, self.w, h), Box(self.x, self.y + h, self.w, self.h - h)

    def cut_bottom(self, h: float) -> tuple["Box", "Box"]:
        return self.cut_top(self.h - h)[::-1]

    def cut_left(self, w: float) -> tuple["Box", "Box"]:
        return Box(self.x, self.y, w, self.h), Box(self.x + w, self.y, self.w - w, self.h)

    def cut_right(self, w: float) -> tuple["Box", "Box"]:
        return self.cut_left(self.w - w)[::-1]

    def columns(self, count: int) -> list["Box"]:
        return self.grid(count, 1)

    def rows(self, count: int) -> list["Box"]:
        return self.grid(1, count)

    def grid(self, columns: int, rows: int) -> list["Box"]:
        """Equal cells in reading order."""
        w, h = self.w / (columns or 1), self.h / (rows or 1)
        return [Box(self.x + c * w, self.y + r * h, w, h) for r in range(rows) for c in range(columns)]

    def pack(self, count: int, w: float, h: float, *, centre: bool = False) -> list["Box"]:
        """`count` cells of this size in reading order, shrunk in proportion if they would not fit."""
        if not count:
            return []
        columns, scale = count, 0.0
        for candidate in range(count, 0, -1):
            fit = min(1, self.w / (candidate * w), self.h / (ceil(count / candidate) * h))
            if fit > scale:
                columns, scale = candidate, fit
        rows = ceil(count / columns)
        if centre:
            columns = ceil(count / rows)
        size = columns * w * scale, rows * h * scale
        return (self.centred(*size) if centre else Box(self.x, self.y, *size)).grid(columns, rows)[:count]
