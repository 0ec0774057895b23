"""Set up the table: a tile for each part, and the way back to the defaults."""

from collections.abc import Sequence
from functools import partial

from ui.flow.services.devices import Devices
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.stack import Link, PageStack
from ui.flow.toolkit.views import Prompt, Tiles
from ui.i18n import _, ngettext
from ui.pages.setup import words
from ui.pages.setup.choices import SetupChoices


class SetupOverview(Page):
    def __init__(
        self, pages: PageStack, devices: Devices, choices: SetupChoices, topics: Sequence[Link], test: Link
    ) -> None:
        self._pages, self._devices, self._choices = pages, devices, choices
        self._topics, self._test = topics, test
        self._forgotten: dict[str, object] = {}

    def prompt(self, controls: Controls) -> Prompt:
        pages, states = self._pages, self._states()
        tiles = tuple(
            topic.control(controls, pages)._replace(detail=states.get(topic.id, "")) for topic in self._topics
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
            _("Set up the table"),
            Tiles(tiles, 3),
            hint,
            buttons=(reset, self._test.control(controls, pages), done),
        )

    def _states(self) -> dict[str, str]:
        wiring, status = self._devices.wiring, self._devices.status
        sounds = {"none": _("None"), "buzzer": _("Buzzer"), "speaker": _("Speaker")}
        return {
            "buttons": words.kind_of_buttons(wiring),
            "lamps": ngettext("{n} lamp", "{n} lamps", len(wiring.lamps) if status.lamps else 0),
            "reader": "PN532" if wiring.reader_port else _("USB, or none"),
            "screen": _("rotation, brightness, dimming"),
            "speaker": sounds[status.sound],
        }

    def _restore_defaults(self) -> None:
        self._forgotten = self._choices.chosen()
        self._choices.choose(dict.fromkeys(self._forgotten))
