"""A page of tiles from which one is picked, and its use for pins."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from hardware.gpio import free_pins
from ui.flow.toolkit.controls import Action, Controls
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.stack import PageStack
from ui.flow.toolkit.views import Prompt
from ui.i18n import Phrase, _
from ui.pages.setup import words
from ui.pages.setup.bodies import PickGrid
from ui.pages.setup.page import Setup

ROWS = 5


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
        picks, pager = self.page_of(controls, self._picks(), self._columns * ROWS)
        tiles = tuple(
            controls.add(
                f"pick:{pick.id}",
                self._pages.back_then(pick.action),
                pick.label,
                detail=pick.detail,
                chosen=pick.chosen,
            )
            for pick in picks
        )
        return Prompt(self._title(), PickGrid(tiles, self._columns, ROWS), self._hint(), pager=pager)


def pick_output_pin(
    setup: Setup, title: Phrase, current: int | None, put: Callable[[int | None], None]
) -> None:
    """An output cannot be found by reading, and no pin is driven on a guess, so somebody has to name it."""
    pages, wiring = setup.context.pages, setup.context.devices.wiring
    in_use = {*wiring.buttons.values(), *wiring.lamps.values(), wiring.buzzer}
    pins = [pin for pin in free_pins(setup.machine.root) if pin == current or pin not in in_use]

    def pick(pin: int) -> Pick:
        return Pick(
            str(pin), words.source_name(pin), partial(put, pin), words.pin_position(pin), pin == current
        )

    def picks() -> list[Pick]:
        return [Pick("none", _("None"), partial(put, None), chosen=current is None), *map(pick, pins)]

    pages.open(Picker(pages, title, picks, 5, lambda: _("The pin will be driven, so be sure of the wire")))
