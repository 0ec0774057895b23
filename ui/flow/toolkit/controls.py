"""What the controls of one view do. A page adds them as it builds its prompt, and nothing is armed yet."""

from collections.abc import Callable
from typing import NamedTuple

from ui.flow.toolkit.timing import NEW_CONTROL_SECONDS, UNDER_A_FINGER_SECONDS
from ui.flow.toolkit.views import Control, Style
from ui.i18n import Phrase

Action = Callable[[], object]


class TapRefused(Exception):
    def __init__(self, why: Phrase) -> None:
        self.why = why


class Binding(NamedTuple):
    action: Callable[..., object] | None
    meaning: object
    instant: bool
    """Whether it takes a tap at once when its meaning changes, as a key that is tapped in quick runs must."""
    takes_late_taps: bool = False
    """Whether it also gets a browser's taps that arrive after it has changed or gone."""
    delay: float = 0
    """For how much longer than usual it ignores taps when it is new."""


class Controls:
    def __init__(self) -> None:
        self.bindings: dict[str, Binding] = {}
        self.seats: tuple[int, ...] = ()
        """The seats that a phone holds. When they change, its late taps no longer count."""

    def add(
        self,
        id: str,
        action: Action | None,
        label: str = "",
        *,
        detail: str = "",
        icon: str = "",
        style: Style = "plain",
        chosen: bool = False,
        instant: bool = False,
        about: object = None,
        why_not: Phrase | None = None,
        takes_late_taps: bool = False,
    ) -> Control:
        """With no action the control is greyed, and a tap on it is answered with `why_not`, if given.

        One that is `chosen` has that style in place of its own.
        `instant` is for one that is tapped in quick runs. `about` is whatever else its meaning depends on.
        """
        greyed = action is None and why_not is not None
        if why_not and greyed:
            action = _refusing(why_not)
        self.bindings[id] = Binding(action, (label, detail, about, greyed), instant, takes_late_taps)
        return Control(id if action else "", label, detail, icon, "chosen" if chosen else style, greyed)

    def guard_against_double_tap(self, id: str) -> None:
        """For a control that has just been tapped, and now means something else in the same place."""
        self.bindings[id] = self.bindings[id]._replace(delay=UNDER_A_FINGER_SECONDS - NEW_CONTROL_SECONDS)

    def add_keypad(
        self,
        name: str,
        on_key: Callable[[str], object],
        *,
        about: object = None,
        instant: bool = True,
        takes_late_taps: bool = False,
    ) -> None:
        """Takes every tap on `name:key`."""
        self.bindings[f"{name}:*"] = Binding(on_key, about, instant, takes_late_taps)


def _refusing(why: Phrase) -> Action:
    def refuse() -> None:
        raise TapRefused(why)

    return refuse
