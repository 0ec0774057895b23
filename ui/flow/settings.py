"""Settings, and where everyone sits round a screen that lies flat."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from companion.seats import FEWEST
from ui.flow.checkup import Checkup
from ui.flow.dialogs import stepper
from ui.flow.page import Page
from ui.flow.preferences import SLOTS, WINDOWS
from ui.flow.roster import Roster
from ui.flow.tags import Tags
from ui.flow.views import Control, Prompt, Row, Rows
from ui.i18n import _

if TYPE_CHECKING:
    from ui.flow.table import Table

COUNTDOWNS = range(2, 8)


class Settings(Page):
    def prompt(self) -> Prompt:
        table, preferences = self.table, self.table.preferences
        window = WINDOWS[preferences.window]
        windows = {"usual": _("Usual"), "relaxed": _("Relaxed"), "gentle": _("Gentle")}
        put_countdown = partial(setattr, preferences, "countdown")
        rows = [
            Row(
                _("The screen"),
                _("Lying flat, panels turn to face their players"),
                self._choice("flat", {False: _("Stands up"), True: _("Lies flat")}),
            ),
            Row(
                _("Facing"),
                controls=(
                    self.control("turn", table.flip, _("Turn it round")),
                    self._link("slots", Slots, _("Who sits where")),
                ),
            ),
            Row(
                _("Countdown"),
                _("How many counts before the beat"),
                stepper(self, "countdown", preferences.countdown, COUNTDOWNS, put_countdown),
            ),
            Row(
                _("Time to press"),
                _("{before} s before the beat to {after} s after", before=window.before, after=window.after),
                self._choice("window", windows),
            ),
        ]
        if table.wiring.per_seat == 2:
            ways = {False: _("In secret"), True: _("On the beat")}
            rows.append(Row(_("Choosing to stay or leave"), controls=self._choice("on_the_beat", ways)))
        buttons = (
            self._link("players", Roster, _("Players")),
            self._link("tags", Tags, _("Card tags")),
            self._link("hardware", Checkup, _("Check the hardware")),
        )
        return Prompt(_("Settings"), Rows(tuple(rows)), buttons=buttons)

    def _link(self, id: str, page: Callable[["Table"], Page], label: str) -> Control:
        return self.control(id, lambda: self.table.open(page(self.table)), label)

    def _choice(self, setting: str, labels: dict[str, str] | dict[bool, str]) -> tuple[Control, ...]:
        preferences = self.table.preferences
        return tuple(
            self.control(
                f"{setting}:{value}".lower(),
                partial(setattr, preferences, setting, value),
                label,
                style="chosen" if getattr(preferences, setting) == value else "plain",
            )
            for value, label in labels.items()
        )


class Around(NamedTuple):
    slots: tuple[Control, ...]
    quarters: tuple[int, ...]
    text: str


class Slots(Page):
    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        usual = list(table.preferences.seating.values())
        self._names = table.play.match.players if table.play else usual
        self._seats = max(FEWEST, len(self._names))
        self._picked = 0

    def prompt(self) -> Prompt:
        slots = self.table.preferences.slots_for(self._seats)
        controls = []
        for slot in range(len(SLOTS)):
            seat = slots.index(slot) if slot in slots else None
            label = "" if seat is None else self._name(seat)
            move = partial(self._move, slot)
            controls.append(
                self.control(f"slot:{slot}", move, label, style="chosen" if seat == self._picked else "plain")
            )
        quarters = tuple(map(self.table.preferences.quarters, range(len(SLOTS))))
        text = _("Tap where {name} sits", name=self._name(self._picked))
        done = self.control("ok", self.table.back, _("Done"), style="primary")
        return Prompt(_("Who sits where"), Around(tuple(controls), quarters, text), buttons=(done,))

    def _name(self, seat: int) -> str:
        return self._names[seat] if self._names else _("Player {number}", number=seat + 1)

    def _move(self, to: int) -> None:
        slots = self.table.preferences.slots_for(self._seats)
        if to in slots:
            slots[slots.index(to)] = slots[self._picked]
        slots[self._picked] = to
        self.table.preferences.put_slots(slots)
        self._picked = (self._picked + 1) % self._seats
