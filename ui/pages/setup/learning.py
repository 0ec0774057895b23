"""What has been found out about the buttons so far, and which one to ask for next."""

from typing import Literal

from hardware.signals import Button, Role, Source
from hardware.wiring import PLACES, Wiring
from ui.flow.toolkit.controls import TapRefused
from ui.i18n import _
from ui.pages.setup import words
from ui.pages.setup.gestures import Gesture
from ui.pages.setup.page import SetupChoices, in_file

ButtonKind = Literal["one", "two", "switches"]
BUTTON_KEYS = tuple(
    f"buttons.{name}"
    for name in ("per_seat", "switches", "leave_pins", "stay_pins", "leave_keys", "stay_keys")
)
_ROLES: tuple[Role, ...] = ("leave", "stay")


class Learning:
    def __init__(self, choices: SetupChoices) -> None:
        self._choices = choices
        self.learnt: dict[Button, Source] = {}
        self.place = PLACES[0]
        self.kind: ButtonKind | None = None
        """It is found out at the first place that is wired, unless the config file says."""
        if self._file_says("buttons.switches", True):
            self.kind = "switches"
        elif self._file_says("buttons.per_seat", 2):
            self.kind = "two"

    @property
    def role(self) -> Role:
        return "stay" if (self.place, "leave") in self.learnt else "leave"

    @property
    def is_done(self) -> bool:
        return self.place > PLACES[-1]

    @property
    def has_a_place(self) -> bool:
        return any(place < self.place for place, _role in self.learnt)

    def take(self, gesture: Gesture) -> None:
        """Raises TapRefused if it cannot be the button that is asked for."""
        source = gesture.source
        if self.kind is None and self.learnt.get((self.place, "leave")) == source:
            self.settle_for_one()
            return
        self._check(gesture)
        role = self.role
        self.learnt[self.place, role] = source
        if self.kind is None:
            if gesture.is_switch:
                self.kind = "switches"
            elif role == "stay":
                self.kind = "two"
            elif self._file_says("buttons.per_seat", 1):
                self.kind = "one"
        if self.kind and (role == "stay" or self.kind != "two"):
            self.place += 1

    def settle_for_one(self) -> None:
        self.kind = "one"
        self.place += 1

    def skip_place(self) -> None:
        self.learnt.pop((self.place, "leave"), None)
        self.place += 1

    def values(self) -> dict[str, object]:
        """For the config's keys. A place on a pin, or with nothing, keeps its usual key if that is free."""
        learnt = {button: source for button, source in self.learnt.items() if button[0] < self.place}
        values: dict[str, object] = {
            "buttons.per_seat": 2 if self.kind == "two" else 1,
            "buttons.switches": self.kind == "switches",
        }
        usual = {button: key for button, key in Wiring().keys.items() if key not in learnt.values()}
        for role in _ROLES:
            sources = [learnt.get((place, role)) for place in PLACES]
            values[f"buttons.{role}_pins"] = [pin if isinstance(pin, int) else None for pin in sources]
            values[f"buttons.{role}_keys"] = [
                key if isinstance(key, str) else usual.get((place, role))
                for place, key in zip(PLACES, sources, strict=True)
            ]
        if self.kind != "two":
            values["buttons.stay_pins"] = None
        return values

    def _check(self, gesture: Gesture) -> None:
        source = gesture.source
        if owner := next((place for (place, _role), other in self.learnt.items() if other == source), None):
            raise TapRefused(lambda: _("That one belongs to place {place}", place=owner))
        if self.kind == "switches" and not gesture.is_switch:
            raise TapRefused(lambda: _("Stand the piece on its switch first, then lift it and put it back"))
        if gesture.is_switch and (self.kind in ("one", "two") or self.role == "stay"):
            raise TapRefused(lambda: _("That is a switch, and this table has buttons"))
        if gesture.is_switch and self._file_says("buttons.switches", False):
            raise TapRefused(lambda: in_file("buttons.switches"))
        if key := self._overruling_key(source):
            raise TapRefused(lambda: f"{words.source_name(source)}? {in_file(key)}")

    def _overruling_key(self, source: Source) -> str | None:
        """The key of the file that has another pin for this button, or another use for this pin."""
        choices, suffix = self._choices, "pins" if isinstance(source, int) else "keys"
        own = f"buttons.{self.role}_{suffix}"
        if choices.is_in_file(own):
            return None if choices.value(own)[self.place - 1 : self.place] == (source,) else own
        uses = {f"buttons.leave_{suffix}": True, "lamps.pins": True}
        uses[f"buttons.stay_{suffix}"] = suffix == "keys" or self.kind == "two"
        for key in filter(choices.is_in_file, uses):
            if uses[key] and source in choices.value(key):
                return key
        buzzes = choices.value("sound.output") in ("auto", "buzzer")
        return "sound.buzzer_pin" if buzzes and self._file_says("sound.buzzer_pin", source) else None

    def _file_says(self, key: str, value: object) -> bool:
        return self._choices.is_in_file(key) and bool(self._choices.value(key) == value)
