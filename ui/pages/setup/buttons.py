"""Asks for each place's button in turn, and learns whichever pin or key answers."""

from functools import partial

from hardware.signals import Edge, InputChange, Role
from hardware.wiring import PLACES
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.views import Control, Prompt
from ui.i18n import _
from ui.pages.setup import words
from ui.pages.setup.bodies import PlaceBoard, PlaceColumn, Remark
from ui.pages.setup.gestures import Gesture, Gestures
from ui.pages.setup.hardware_test import live_buttons
from ui.pages.setup.lamps import CheckLamps
from ui.pages.setup.learning import BUTTON_KEYS, Learning
from ui.pages.setup.page import Setup, SetupChoices, SetupPage, in_file

FILTER, STRONG_FILTER_MS = "buttons.debounce_ms", 25


class LearnButtons(SetupPage):
    """Nothing is stored until the last place is done, so going back changes nothing."""

    listens = True

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._learning, self._gestures = Learning(setup.choices), Gestures()

    def prompt(self, controls: Controls) -> Prompt:
        learning = self._learning
        title, hint = self._question()
        buttons = [controls.add("again", self._start_again, _("Start again"))] if learning.learnt else []
        if learning.kind is None and learning.role == "stay":
            buttons.append(controls.add("only-one", learning.settle_for_one, _("Only one"), style="primary"))
        else:
            buttons.append(
                controls.add("skip", learning.skip_place, _("Skip this place"), about=learning.place)
            )
        if learning.has_a_place:
            buttons.append(controls.add("finish", self._finish, _("No more places"), style="primary"))
        return Prompt(
            title,
            PlaceBoard(tuple(map(self._place, PLACES)), tuple(self._remarks())),
            hint,
            buttons=tuple(buttons),
            help=_(
                "Number the places clockwise, from any one. A button may be on any free pin, wired to "
                "ground, or be a key of a USB keyboard, numpad or arcade encoder. Pins are only read here, "
                "never driven."
            ),
        )

    def on_input(self, change: InputChange) -> None:
        self._take(self._gestures.note(change))

    def tick(self, now: float) -> None:
        self._take(self._gestures.put_back(now, expected=self._learning.kind == "switches"))
        if self._learning.is_done:
            self._finish()

    def due(self) -> float | None:
        return self._gestures.due(self._clock())

    def on_covered(self) -> None:
        self._gestures = Gestures()

    def _question(self) -> tuple[str, str]:
        place, kind = self._learning.place, self._learning.kind
        if kind == "switches":
            return _("Lift place {place}'s piece, and put it back", place=place), ""
        if self._learning.role == "stay":
            if kind is None:
                hint = _("Press it: that will be the stay button. If not, press the first one again")
                return _("Has place {place} a second button?", place=place), hint
            return _("Press place {place}'s stay button", place=place), ""
        if kind == "two":
            return _("Press place {place}'s leave button", place=place), ""
        hint = "" if kind else _("Any seat can be place 1. The others follow clockwise")
        return _("Press place {place}'s button", place=place), hint

    def _place(self, place: int) -> PlaceColumn:
        learning = self._learning
        has_two = learning.kind == "two" or (place, learning.role) == (learning.place, "stay")
        roles: tuple[Role, ...] = ("leave", "stay") if has_two else ("leave",)

        def part(role: Role) -> Control:
            if (source := learning.learnt.get((place, role))) is not None:
                return Control("", words.role_name(role), words.source_name(source), style="chosen")
            if (place, role) == (learning.place, learning.role):
                return Control("", "?", words.role_name(role) if has_two else "", style="alert")
            return Control("", "–" if place < learning.place else "")

        return PlaceColumn(words.place_name(place), tuple(map(part, roles)), strong=place == learning.place)

    def _remarks(self) -> list[Remark]:
        wiring, status = self._devices.wiring, self._devices.status
        outputs = {*wiring.lamps.values(), wiring.buzzer}  # A lamp or a buzzer may read as anything.
        remarks = words.pin_troubles(status, status.noisy_pins - outputs)
        held = self._gestures.held(self._clock()) - outputs
        if held and self._learning.kind != "switches":
            pins = words.pin_names(held)
            text = _("{pins}: held down. A stuck button, a short, or a piece on its switch?", pins=pins)
            remarks.append(Remark(text, "cross"))
        remarks += _file_remarks(self._choices)
        if not (remarks or self._learning.learnt):
            remarks = [
                Remark(_("Two buttons at each place? First press the one for leaving the kotatsu.")),
                Remark(_("A switch under each piece instead? Lift the piece, and put it back.")),
            ]
        return remarks

    def _take(self, gesture: Gesture | None) -> None:
        if gesture and not self._learning.is_done:
            self._feedback.forget_remark()
            self._learning.take(gesture)
            self._feedback.cue("accept")

    def _start_again(self) -> None:
        self._learning = Learning(self._choices)

    def _finish(self) -> None:
        self._pages.back()
        if self._learning.has_a_place:
            self._choices.choose(self._learning.values())
            self._pages.open(TryButtons(self._setup))


class TryButtons(SetupPage):
    """The buttons as they now are, live."""

    takes_buttons = True

    def prompt(self, controls: Controls) -> Prompt:
        devices, choices = self._devices, self._choices
        wiring, status = devices.wiring, devices.status
        places = (PlaceColumn(words.place_name(place), live_buttons(devices, place)) for place in PLACES)
        remarks = [Remark(words.kind_of_buttons(wiring), "tick"), *_file_remarks(choices)]
        remarks += words.pin_troubles(status, wiring.buttons.values())
        buttons = []
        if status.noisy_pins and wiring.debounce * 1000 < STRONG_FILTER_MS:
            harder = partial(choices.choose, {FILTER: STRONG_FILTER_MS})
            buttons.append(self._option(controls, FILTER, "filter", harder, _("Filter the noise")))
        if status.lamps:
            onward = self._pages.back_then(lambda: self._pages.open(CheckLamps(self._setup)))
            buttons.append(controls.add("next", onward, _("Now the lamps"), style="primary"))
        else:
            buttons.append(controls.add("done", self._pages.back, _("Done"), style="primary"))
        return Prompt(
            _("The buttons are set up"),
            PlaceBoard(tuple(places), tuple(remarks)),
            _("Try each one"),
            buttons=tuple(buttons),
            lit=frozenset(place for place, _role in devices.held),
        )

    def on_edge(self, edge: Edge) -> None:
        if edge.down:
            self._feedback.cue("accept")

    def due(self) -> float | None:
        return self._devices.next_stuck()


def _file_remarks(choices: SetupChoices) -> list[Remark]:
    keys = [key.partition(".")[2] for key in BUTTON_KEYS if choices.is_in_file(key)]
    return [Remark(in_file(*keys[:3]) + ("…" if len(keys) > 3 else ""))] if keys else []
