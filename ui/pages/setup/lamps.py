"""Lights each lamp in turn and asks where it is, so that lamps wired in any order end up right."""

from functools import partial

from hardware.signals import Edge
from hardware.wiring import PLACES
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.views import Control, Prompt
from ui.i18n import N_, _, listing
from ui.pages.setup import words
from ui.pages.setup.bodies import PlaceBoard, PlaceColumn, Remark
from ui.pages.setup.page import Setup, SetupPage, in_file
from ui.pages.setup.picker import pick_output_pin

KEY = "lamps.pins"


class CheckLamps(SetupPage):
    takes_buttons = True

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._lamps = self._devices.wiring.lamps
        self._to_light = list(self._lamps) if self._devices.status.lamps else []
        """By the places that the wiring has them at."""
        self._seen: dict[int, int] = {}
        """The pin whose lamp was seen at each place."""
        self._dark: set[int] = set()
        """Pins."""

    def prompt(self, controls: Controls) -> Prompt:
        return self._question(controls) if self._to_light else self._outcome(controls)

    def on_edge(self, edge: Edge) -> None:
        if edge.down and not edge.already and self._to_light and edge.place not in self._seen:
            self._answer(edge.place)

    def _question(self, controls: Controls) -> Prompt:
        lit, count = self._to_light[0], len(self._lamps)

        def column(place: int) -> PlaceColumn:
            if place in self._seen:
                part = Control("", _("Lamp"), words.source_name(self._seen[place]), style="chosen")
            else:
                part = controls.add(f"lit:{place}", partial(self._answer, place), _("This one"), about=lit)
            return PlaceColumn(words.place_name(place), (part,))

        pin = self._lamps[lit]
        progress = _("Lamp {number} of {count}", number=count - len(self._to_light) + 1, count=count)
        remark = Remark(f"{progress}: {words.source_name(pin)}, {words.pin_position(pin)}")
        return Prompt(
            _("Which place's lamp is lit?"),
            PlaceBoard(tuple(map(column, PLACES)), (remark,)),
            _("Tap the place, or press its button"),
            buttons=(
                controls.add("done", self._pages.back, _("Skip the lamps")),
                controls.add("dark", partial(self._answer, None), _("None is lit"), about=lit),
            ),
            lit=frozenset({lit}),
        )

    def _answer(self, place: int | None) -> None:
        pin = self._lamps[self._to_light.pop(0)]
        if place is None:
            self._dark.add(pin)
        else:
            self._seen[place] = pin
        if not self._to_light:
            # A dark lamp keeps a place, so that it works as soon as its LED is turned round.
            at_home = {place: pin for place, pin in self._lamps.items() if pin in self._dark} | self._seen
            spare = iter(sorted(self._dark - set(at_home.values())))
            self._choices.choose({KEY: [at_home.get(place) or next(spare, None) for place in PLACES]})

    def _outcome(self, controls: Controls) -> Prompt:
        lamps = self._devices.wiring.lamps

        def column(place: int) -> PlaceColumn:
            if (pin := lamps.get(place)) is None:
                part = Control("", _("no lamp"))
            else:
                dark = pin in self._dark
                label = _("dark") if dark else _("Lamp")
                part = Control("", label, words.source_name(pin), style="alert" if dark else "chosen")
            change = self._option(
                controls, KEY, f"pin:{place}", partial(self._pick_pin, place), _("Other pin")
            )
            return PlaceColumn(words.place_name(place), (part,), change)

        return Prompt(
            _("Lamps"),
            PlaceBoard(tuple(map(column, PLACES)), tuple(self._remarks())),
            _("Every lamp should be lit now"),
            buttons=(controls.add("done", self._pages.back, _("Done"), style="primary"),),
            lit=frozenset(PLACES),
        )

    def _remarks(self) -> list[Remark]:
        lamps = self._devices.wiring.lamps
        remarks = words.pin_troubles(self._devices.status, ())
        if self._dark.intersection(lamps.values()):
            remarks.append(Remark(_("A dark lamp may be the wrong way round, or on another pin."), "cross"))
        if self._choices.is_in_file(KEY):
            if wrong := [str(place) for place, pin in sorted(self._seen.items()) if lamps.get(place) != pin]:
                remarks.append(
                    Remark(_("The wrong lamp lights at place {places}.", places=listing(wrong)), "cross")
                )
            remarks.append(Remark(in_file(KEY)))
        return remarks

    def _pick_pin(self, place: int) -> None:
        wiring = self._devices.wiring

        def put(pin: int | None) -> None:
            pins = {**wiring.lamps, place: pin}
            self._choices.choose({KEY: [pins.get(place) for place in PLACES]})

        title = partial(_, N_("Which pin is place {place}'s lamp on?"), place=place)
        pick_output_pin(self._setup, title, wiring.lamps.get(place), put)
