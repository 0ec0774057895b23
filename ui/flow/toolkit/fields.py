"""Runs of controls that set one value."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from ui.flow.services.preferences import Preferences, SettingGroup
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.views import Control
from ui.i18n import LANGUAGES

T = TypeVar("T")


def stepper(
    controls: Controls, id: str, value: int, allowed: range, put: Callable[[int], object]
) -> tuple[Control, ...]:
    """Minus, the value and plus."""

    def step(icon: str, to: int) -> Control:
        return controls.add(
            f"{id}:{icon}", partial(put, to) if to in allowed else None, icon=icon, instant=True
        )

    return step("minus", value - 1), Control("", str(value)), step("plus", value + 1)


def choice(
    controls: Controls, group: SettingGroup, setting: str, labels: Mapping[T, str]
) -> tuple[Control, ...]:
    """A control for each value of a setting."""
    return tuple(
        controls.add(
            f"{setting}:{value}".lower(),
            partial(setattr, group, setting, value),
            label,
            chosen=getattr(group, setting) == value,
        )
        for value, label in labels.items()
    )


def language_control(preferences: Preferences, controls: Controls) -> Control:
    """Named in the language that it switches to, so that whoever needs it can read it."""
    codes = list(LANGUAGES)
    following = codes[
        (codes.index(preferences.language) + 1) % len(codes) if preferences.language in codes else 0
    ]
    return controls.add("language", partial(preferences.speak, following), LANGUAGES[following].name)
