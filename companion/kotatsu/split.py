"""How a pot of oranges is shared."""

from typing import NamedTuple


class Split(NamedTuple):
    pot: int
    tile: int
    each_leaver: int
    rest: int
    each_stayer: int
    leftover: int


def split(pot: int, tile: int, leavers: int, stayers: int) -> Split:
    each_leaver = min(pot, tile) // leavers if leavers else 0
    rest = pot - each_leaver * leavers
    each_stayer = rest // stayers if stayers else 0
    return Split(pot, tile, each_leaver, rest, each_stayer, rest - each_stayer * stayers)
