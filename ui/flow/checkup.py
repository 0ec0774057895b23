"""The hardware screen: every button live, each lamp, the sound and the reader."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from hardware.buttons import KEYS
from hardware.signals import Edge, Role, Tag
from hardware.wiring import PLACES
from ui.flow.page import Page
from ui.flow.views import Control, Prompt
from ui.i18n import _

if TYPE_CHECKING:
    from ui.flow.table import Table


class Station(NamedTuple):
    title: str
    buttons: tuple[Control, ...]
    lamp: Control


class Board(NamedTuple):
    stations: tuple[Station, ...]
    lines: tuple[tuple[str, bool], ...]
    """How each other part is, and whether that is well."""


def key_name(place: int, role: Role) -> str:
    return next(key for key, button in KEYS.items() if button == (place, role)).upper()


class Checkup(Page):
    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        self._lamps: set[int] = set()
        self._tag = ""

    def prompt(self) -> Prompt:
        table = self.table
        return Prompt(
            _("Check the hardware"),
            Board(tuple(map(self._station, PLACES)), (self._pins(), self._sound(), self._reader())),
            _("Press each button, tap each lamp, and hold a tag to the reader"),
            buttons=(self.control("beep", partial(table.cues.append, "score"), _("Beep")),),
            help=_(
                "A button that never lights up has a loose lead or is on another pin. One that stays lit is "
                "stuck or shorted. The game can always be played by touch."
            ),
            lit=frozenset(self._lamps | {place for place, _role in table.held}),
        )

    def on_edge(self, edge: Edge) -> None:
        if edge.down:
            self.table.cue("accept")

    def on_tag(self, tag: Tag) -> None:
        self._tag = tag.uid
        self.table.cue("accept")

    def due(self) -> float | None:
        return self.table.next_stuck()

    def _station(self, place: int) -> Station:
        roles: tuple[Role, ...] = ("leave", "stay")
        buttons = tuple(self._button(place, role) for role in roles[: self.table.wiring.per_seat])
        lamp = self.control(
            f"lamp:{place}",
            partial(self._lamps.symmetric_difference_update, {place}),
            _("Lamp"),
            style="chosen" if place in self._lamps else "plain",
        )
        return Station(_("Place {place}", place=place), buttons, lamp)

    def _button(self, place: int, role: Role) -> Control:
        table = self.table
        pin = table.wiring.buttons.get((place, role))
        source = f"GPIO{pin}" if table.status.pins and pin else _("key {key}", key=key_name(place, role))
        if (place, role) not in table.held:
            return Control("", _("leave") if role == "leave" else _("stay"), source)
        stuck = table.is_stuck(place) and not table.wiring.switches
        return Control(
            "", _("stuck?") if stuck else _("pressed"), source, style="alert" if stuck else "chosen"
        )

    def _pins(self) -> tuple[str, bool]:
        status = self.table.status
        if status.pins:
            return _("The buttons are connected."), True
        fault = _(status.pin_fault) if status.pin_fault else ""
        return _("{fault} The keyboard stands in.", fault=fault).strip(), False

    def _sound(self) -> tuple[str, bool]:
        sound = self.table.status.sound
        words = {
            "none": _("No sound is set up."),
            "buzzer": _("Sound: buzzer."),
            "speaker": _("Sound: speaker."),
        }
        return words[sound], sound != "none"

    def _reader(self) -> tuple[str, bool]:
        status = self.table.status
        if status.reader == "ready":
            return _("The reader saw tag {uid}.", uid=self._tag) if self._tag else _(
                "The reader is ready."
            ), True
        if status.reader == "none":
            return _("No card reader is set up."), False
        return _(status.reader_fault) if status.reader_fault else _("Looking for the reader."), False
