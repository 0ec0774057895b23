"""Where everyone sits round a screen that lies flat."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ui.flow.controls import Controls
from ui.flow.page import Page
from ui.flow.places import SLOTS, SlotSettings
from ui.flow.stack import PageStack
from ui.flow.views import Control, Prompt
from ui.i18n import _

UNNAMED_PLAYERS = 3
"""How many to show before anyone has played."""


class Around(NamedTuple):
    slots: tuple[Control, ...]
    quarters: tuple[int, ...]
    text: str


class SlotsPage(Page):
    def __init__(self, pages: PageStack, settings: SlotSettings, names: Sequence[str]) -> None:
        self._pages, self._settings, self._names = pages, settings, names
        self._seats = len(names) or UNNAMED_PLAYERS
        self._picked = 0

    def prompt(self, controls: Controls) -> Prompt:
        taken = self._settings.slots_for(self._seats)
        slots = []
        for slot in range(len(SLOTS)):
            seat = taken.index(slot) if slot in taken else None
            label = "" if seat is None else self._name(seat)
            move = partial(self._move, slot)
            slots.append(
                controls.add(f"slot:{slot}", move, label, style="chosen" if seat == self._picked else "plain")
            )
        quarters = tuple(map(self._settings.quarters, range(len(SLOTS))))
        text = _("Tap where {name} sits", name=self._name(self._picked))
        done = controls.add("ok", self._pages.back, _("Done"), style="primary")
        return Prompt(_("Who sits where"), Around(tuple(slots), quarters, text), buttons=(done,))

    def _name(self, seat: int) -> str:
        return self._names[seat] if self._names else _("Player {number}", number=seat + 1)

    def _move(self, to: int) -> None:
        slots = self._settings.slots_for(self._seats)
        if to in slots:
            slots[slots.index(to)] = slots[self._picked]
        slots[self._picked] = to
        self._settings.put_slots(slots)
        self._picked = (self._picked + 1) % self._seats
