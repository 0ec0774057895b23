"""Set up the table: a tile for each part, and the way back to the defaults."""

from collections.abc import Iterator
from functools import partial

from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.views import Control, Prompt, Tiles
from ui.i18n import _, ngettext
from ui.pages.setup import words
from ui.pages.setup.buttons import LearnButtons
from ui.pages.setup.clock import ClockPage
from ui.pages.setup.hardware_test import HardwareTest
from ui.pages.setup.lamps import CheckLamps
from ui.pages.setup.page import Setup, SetupPage
from ui.pages.setup.reader import ReaderPage
from ui.pages.setup.screen import ScreenPage
from ui.pages.setup.sound import SoundPage


class SetupOverview(SetupPage):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._forgotten: dict[str, object] = {}

    def prompt(self, controls: Controls) -> Prompt:
        pages = self._pages
        test = controls.add(
            "hardware", lambda: pages.open(HardwareTest(self._setup)), _("Check the hardware")
        )
        chosen, hint = self._choices.chosen(), _("Every change applies at once")
        if self._forgotten and not chosen:
            hint = _("The defaults are back")
            reset = controls.add(
                "put-back", partial(self._choices.choose, self._forgotten), _("Put my set-up back")
            )
        else:
            reset = controls.add(
                "defaults",
                self._restore_defaults if chosen else None,
                _("Restore the defaults"),
                why_not=lambda: _("Nothing has been changed here"),
            )
        done = controls.add("done", pages.back, _("Done"), style="primary")
        return Prompt(
            _("Set up the table"), Tiles(tuple(self._tiles(controls)), 3), hint, buttons=(reset, test, done)
        )

    def _tiles(self, controls: Controls) -> Iterator[Control]:
        def tile(id: str, label: str, page: type[SetupPage], icon: str, state: str = "") -> Control:
            return controls.add(
                id, lambda: self._pages.open(page(self._setup)), label, detail=state, icon=icon
            )

        wiring, status = self._devices.wiring, self._devices.status
        lamps = ngettext("{n} lamp", "{n} lamps", len(wiring.lamps) if status.lamps else 0)
        reader = "PN532" if wiring.reader_port else _("USB, or none")
        sounds = {"none": _("None"), "buzzer": _("Buzzer"), "speaker": _("Speaker")}
        yield tile("buttons", _("Buttons"), LearnButtons, "ring", words.kind_of_buttons(wiring))
        yield tile("lamps", _("Lamps"), CheckLamps, "bulb", lamps)
        yield tile("reader", _("Card reader"), ReaderPage, "waves", reader)
        yield tile("screen", _("Screen"), ScreenPage, "screen", _("rotation, brightness, dimming"))
        yield tile("speaker", _("Sound"), SoundPage, "speaker", sounds[status.sound])
        if self._setup.machine.is_installed:
            yield tile("clock", _("Date and time"), ClockPage, "clock")

    def _restore_defaults(self) -> None:
        self._forgotten = self._choices.chosen()
        self._choices.choose(dict.fromkeys(self._forgotten))
