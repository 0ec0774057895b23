"""The bodies of Kotatsu's screens."""

from typing import NamedTuple

from ui.flow.choosing.prompts import CountdownWord
from ui.flow.views import Control, Who


class Sitter(NamedTuple):
    who: Who
    status: str = ""
    marked: bool = False
    """Ready, or has chosen; never which way."""
    left: bool = False
    gain: int | None = None
    tap: str = ""


class Stock(NamedTuple):
    """What stays in view all game."""

    supply_label: str
    supply: int
    leftover_label: str
    leftover: int
    tiles_label: str
    tiles: tuple[int, ...]


class Pot(NamedTuple):
    oranges: int
    text: str


class Share(NamedTuple):
    text: str
    people: int
    each: int


class Sharing(NamedTuple):
    heading: str
    shares: tuple[Share, ...]
    leftover: str
    fresh: bool


class Room(NamedTuple):
    sitters: tuple[Sitter, ...]
    stock: Stock
    centre: Pot | CountdownWord | Sharing


class Numbers(NamedTuple):
    sitters: tuple[Sitter, ...]
    stock: Stock
    keys: tuple[Control, ...]
