"""Turns touches into taps."""

from ui.flow.commands import Tap
from ui.flow.table import Table
from ui.screens.box import Box
from ui.screens.primitives import Spot


class Touches:
    """Remembers the last that counted, since a second one there was probably meant for what has gone."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._last: Spot | None = None

    def touch(self, spot: Spot | None) -> None:
        tap = Tap(spot.control, same_place=self.has_replaced(spot)) if spot else Tap(None)
        if self._table.handle(tap).counted:
            self._last = spot

    def has_replaced(self, spot: Spot) -> bool:
        """Whether this control lies where another one took the last tap."""
        last = self._last
        return last is not None and last.control != spot.control and _overlap(spot.box, last.box)


def _overlap(one: Box, other: Box) -> bool:
    across = min(one.right, other.right) - max(one.x, other.x)
    return across > 1 and min(one.bottom, other.bottom) - max(one.y, other.y) > 1
