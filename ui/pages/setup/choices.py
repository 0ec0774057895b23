"""What the set-up pages change: the config's keys, with values as a file would have them."""

from collections.abc import Mapping
from functools import partial
from typing import Any, Protocol

from ui.flow.toolkit.controls import Action, Controls
from ui.flow.toolkit.views import Control
from ui.i18n import _


class SetupChoices(Protocol):
    def value(self, key: str) -> Any:
        """The one in force, wherever it was set."""

    def is_in_file(self, key: str) -> bool: ...

    def chosen(self) -> dict[str, object]:
        """All that has been chosen on the screen."""

    def choose(self, values: Mapping[str, object]) -> None:
        """Stores them, and they apply at once. None goes back to the default."""

    def try_out(self, values: Mapping[str, object]) -> None:
        """Applies them until the next `choose` or `reload`, and stores nothing."""

    def reload(self) -> None: ...


def in_file(*keys: str) -> str:
    return _("Set in the config file, which wins: {keys}", keys=", ".join(keys))


def detail(choices: SetupChoices, key: str, usual: str = "") -> str:
    """A row's second line."""
    return _("Set in the config file") if choices.is_in_file(key) else usual


def option(
    controls: Controls,
    choices: SetupChoices,
    key: str,
    id: str,
    action: Action | None,
    label: str = "",
    *,
    chosen: bool = False,
    icon: str = "",
) -> Control:
    """A control that changes this key. If the file sets the key, a tap says so instead."""
    why_not = partial(in_file, key) if choices.is_in_file(key) else None
    if chosen and why_not:  # It keeps its colour, to show what the file says.
        return controls.add(id, lambda: None, label, style="chosen")
    return controls.add(
        id,
        None if why_not else action,
        label,
        icon=icon,
        style="chosen" if chosen else "plain",
        instant=bool(icon),
        why_not=why_not,
    )


def options(
    controls: Controls, choices: SetupChoices, key: str, labels: Mapping[Any, str]
) -> tuple[Control, ...]:
    name, current = key.partition(".")[2], choices.value(key)
    return tuple(
        option(
            controls,
            choices,
            key,
            f"{name}:{value}",
            partial(choices.choose, {key: value}),
            label,
            chosen=value == current,
        )
        for value, label in labels.items()
    )


def percent_steps(
    controls: Controls, choices: SetupChoices, key: str, value: int, least: int, then: Action = lambda: None
) -> tuple[Control, ...]:
    """Minus, the value and plus, in tens."""

    def put(percent: int) -> None:
        choices.choose({key: percent})
        then()

    def step(icon: str, to: int) -> Control:
        action = partial(put, to) if least <= to <= 100 else None
        return option(controls, choices, key, f"{key.partition('.')[2]}:{icon}", action, icon=icon)

    return (
        step("minus", (value - 1) // 10 * 10),
        Control("", f"{value}%"),
        step("plus", value // 10 * 10 + 10),
    )
