"""The hardware screen: every button live, each lamp, the sound and the reader."""

from functools import partial
from typing import NamedTuple

from hardware.signals import Edge, Role, Tag
from hardware.wiring import PLACES
from ui.flow.controls import Controls
from ui.flow.devices import Devices
from ui.flow.feedback import Feedback
from ui.flow.page import Page
from ui.flow.views import Control, Prompt
from ui.i18n import _


class PlaceReport(NamedTuple):
    title: str
    buttons: tuple[Control, ...]
    lamp: Control


class HardwareReport(NamedTuple):
    places: tuple[PlaceReport, ...]
    lines: tuple[tuple[str, bool], ...]
    """How each other part is, and whether that is well."""


class HardwareTest(Page):
    takes_buttons = takes_tags = True

    def __init__(self, devices: Devices, feedback: Feedback) -> None:
        self._devices, self._feedback = devices, feedback
        self._lamps: set[int] = set()
        self._tag = ""

    def prompt(self, controls: Controls) -> Prompt:
        return Prompt(
            _("Check the hardware"),
            HardwareReport(
                tuple(self._place(controls, place) for place in PLACES),
                (self._pins(), self._sound(), self._reader()),
            ),
            _("Press each button, tap each lamp, and hold a tag to the reader"),
            buttons=(controls.add("beep", partial(self._feedback.cues.append, "score"), _("Beep")),),
            help=_(
                "A button that never lights up has a loose lead or is on another pin. One that stays lit is "
                "stuck or shorted. The game can always be played by touch."
            ),
            lit=frozenset(self._lamps | {place for place, _role in self._devices.held}),
        )

    def on_edge(self, edge: Edge) -> None:
        if edge.down:
            self._feedback.cue("accept")

    def on_tag(self, tag: Tag) -> None:
        self._tag = tag.uid
        self._feedback.cue("accept")

    def due(self) -> float | None:
        return self._devices.next_stuck()

    def _place(self, controls: Controls, place: int) -> PlaceReport:
        roles: tuple[Role, ...] = ("leave", "stay")
        buttons = tuple(self._button(place, role) for role in roles[: self._devices.wiring.per_seat])
        lamp = controls.add(
            f"lamp:{place}",
            partial(self._lamps.symmetric_difference_update, {place}),
            _("Lamp"),
            style="chosen" if place in self._lamps else "plain",
        )
        return PlaceReport(_("Place {place}", place=place), buttons, lamp)

    def _button(self, place: int, role: Role) -> Control:
        pin = self._devices.wiring.buttons.get((place, role))
        source = (
            f"GPIO{pin}"
            if self._devices.status.pins and pin
            else _("key {key}", key=self._devices.key_name(place, role))
        )
        if (place, role) not in self._devices.held:
            return Control("", _("leave") if role == "leave" else _("stay"), source)
        stuck = self._devices.is_stuck(place) and not self._devices.wiring.switches
        return Control(
            "", _("stuck?") if stuck else _("pressed"), source, style="alert" if stuck else "chosen"
        )

    def _pins(self) -> tuple[str, bool]:
        status = self._devices.status
        if status.pins:
            return _("The buttons are connected."), True
        fault = _(status.pin_fault) if status.pin_fault else ""
        return _("{fault} The keyboard stands in.", fault=fault).strip(), False

    def _sound(self) -> tuple[str, bool]:
        sound = self._devices.status.sound
        words = {
            "none": _("No sound is set up."),
            "buzzer": _("Sound: buzzer."),
            "speaker": _("Sound: speaker."),
        }
        return words[sound], sound != "none"

    def _reader(self) -> tuple[str, bool]:
        status = self._devices.status
        if status.reader == "ready":
            return _("The reader saw tag {uid}.", uid=self._tag) if self._tag else _(
                "The reader is ready."
            ), True
        if status.reader == "none":
            return _("No card reader is set up."), False
        return _(status.reader_fault) if status.reader_fault else _("Looking for the reader."), False
