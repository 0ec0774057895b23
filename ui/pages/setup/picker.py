"""A page of tiles from which one is picked, and its use for pins."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from hardware.gpio import free_pins
from hardware.wiring import Wiring
from ui.flow.toolkit.controls import Action, Controls
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.stack import PageStack
from ui.flow.toolkit.views import Prompt
from ui.i18n import Phrase, _
from ui.pages.setup import words
from ui.pages.setup.bodies import PickGrid


class Pick(NamedTuple):
    id: str
    label: str
    action: Action
    detail: str = ""
    chosen: bool = False


class Picker(Page):
    """It closes as one is picked."""

    def __init__(
        self,
        pages: PageStack,
        title: Phrase,
        picks: Callable[[], Sequence[Pick]],
        columns: int,
        hint: Phrase = str,
    ) -> None:
        self._pages, self._title, self._picks, self._columns, self._hint = pages, title, picks, columns, hint

    def prompt(self, controls: Controls) -> Prompt:
        picks, rows = self._picks(), 5
        showing, pager = self.paged(controls, len(picks), self._columns * rows)
        tiles = tuple(
            controls.add(
                f"pick:{pick.id}",
                self._pages.back_then(pick.action),
                pick.label,
                detail=pick.detail,
                style="chosen" if pick.chosen else "plain",
            )
            for pick in picks[showing.start : showing.stop]
        )
        return Prompt(self._title(), PickGrid(tiles, self._columns, rows), self._hint(), pager=pager)


def output_pin_picker(
    pages: PageStack,
    title: Phrase,
    wiring: Wiring,
    root: Path,
    current: int | None,
    put: Callable[[int | None], None],
) -> Page:
    """An output cannot be found by reading, and no pin is driven on a guess, so somebody has to name it."""
    in_use = {*wiring.buttons.values(), *wiring.lamps.values(), wiring.buzzer}
    pins = [pin for pin in free_pins(root) if pin == current or pin not in in_use]

    def picks() -> list[Pick]:
        return [
            Pick("none", _("None"), partial(put, None), chosen=current is None),
            *(
                Pick(
                    str(pin),
                    words.source_name(pin),
                    partial(put, pin),
                    words.pin_position(pin),
                    pin == current,
                )
                for pin in pins
            ),
        ]

    return Picker(pages, title, picks, 5, lambda: _("The pin will be driven, so be sure of the wire"))
