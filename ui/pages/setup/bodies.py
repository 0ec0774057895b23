"""What the set-up pages show, besides the bodies that any page may use."""

from typing import NamedTuple

from ui.flow.toolkit.views import Control


class PlaceColumn(NamedTuple):
    title: str
    parts: tuple[Control, ...]
    """Its buttons or its lamp. One with no id only shows how that part is."""
    action: Control | None = None
    strong: bool = False


class Remark(NamedTuple):
    text: str
    icon: str = "minus"
    """A tick for what is well, a cross for a fault."""


class PlaceBoard(NamedTuple):
    """The five places side by side, with a few lines under them."""

    places: tuple[PlaceColumn, ...]
    remarks: tuple[Remark, ...]


class PickGrid(NamedTuple):
    """Its cells keep their size however few are filled."""

    controls: tuple[Control, ...]
    columns: int
    rows: int
