"""The hardware screen: every button live, each lamp, the sound and the reader."""

from functools import partial

from hardware.signals import Edge, Role, Tag
from hardware.wiring import PLACES
from ui.flow.services.devices import Devices
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.views import Control, Prompt
from ui.i18n import _
from ui.pages.setup import words
from ui.pages.setup.bodies import PlaceBoard, PlaceColumn, Remark
from ui.pages.setup.page import Setup, SetupPage


class HardwareTest(SetupPage):
    takes_buttons = takes_tags = True

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._lamps: set[int] = set()
        self._tag = ""

    def prompt(self, controls: Controls) -> Prompt:
        status, pins = self._devices.status, self._devices.wiring.buttons.values()
        well = _("The buttons are connected.") if status.pins else _("Keys stand in for the buttons.")
        remarks = words.pin_troubles(status, pins) or [Remark(well, "tick")]
        return Prompt(
            _("Check the hardware"),
            PlaceBoard(
                tuple(self._place(controls, place) for place in PLACES),
                (*remarks, words.sound_state(status), words.reader_state(status, self._tag)),
            ),
            _("Press each button, tap each lamp, and hold a tag to the reader"),
            buttons=(controls.add("beep", partial(self._feedback.cues.append, "score"), _("Beep")),),
            help=_(
                "A button that never lights up has a loose lead, or is on another pin: Set up the table "
                "finds which. One that stays lit is stuck or shorted. The game can always be played by touch."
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

    def _place(self, controls: Controls, place: int) -> PlaceColumn:
        toggle = partial(self._lamps.symmetric_difference_update, {place})
        lamp = controls.add(f"lamp:{place}", toggle, _("Lamp"), chosen=place in self._lamps)
        return PlaceColumn(words.place_name(place), live_buttons(self._devices, place), lamp)


def live_buttons(devices: Devices, place: int) -> tuple[Control, ...]:
    """What each of a place's buttons is on, and whether it is down."""
    return tuple(_live_button(devices, place, role) for role in devices.wiring.roles)


def _live_button(devices: Devices, place: int, role: Role) -> Control:
    wiring, status = devices.wiring, devices.status
    pin, key = wiring.buttons.get((place, role)), wiring.keys.get((place, role))
    source = pin if pin is not None and (status.pins or pin in status.lost_pins) else key
    name = "" if source is None else words.source_name(source)
    if (place, role) not in devices.held:
        if pin in status.lost_pins:
            return Control("", _("no pin"), name, style="alert")
        return Control("", words.role_name(role), name)
    if wiring.switches:
        return Control("", _("lifted"), name, style="chosen")
    stuck = devices.is_stuck(place)
    return Control("", _("stuck?") if stuck else _("pressed"), name, style="alert" if stuck else "chosen")
