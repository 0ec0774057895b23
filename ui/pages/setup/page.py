"""What every set-up page works with. It changes the config's keys, with values as a file would have them."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple, Protocol, TypeVar

from ui.flow.context import GameContext
from ui.flow.services.background import Background
from ui.flow.services.machine import Machine
from ui.flow.toolkit.controls import Action, Controls
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.views import Control, Row
from ui.i18n import _

T = TypeVar("T")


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


class Setup(NamedTuple):
    context: GameContext
    choices: SetupChoices
    machine: Machine
    background: Background


class SetupPage(Page):
    def __init__(self, setup: Setup) -> None:
        context = setup.context
        self._setup, self._choices, self._root = setup, setup.choices, setup.machine.root
        self._pages, self._feedback = context.pages, context.feedback
        self._devices, self._clock = context.devices, context.clock

    def _row(self, key: str, text: str, usual: str, *controls: Control) -> Row:
        """`usual` is its second line, unless the file sets the key."""
        return Row(text, _("Set in the config file") if self._choices.is_in_file(key) else usual, controls)

    def _option(
        self,
        controls: Controls,
        key: str,
        id: str,
        action: Action | None,
        label: str = "",
        *,
        chosen: bool = False,
        icon: str = "",
    ) -> Control:
        """A control that changes this key. If the file sets the key, a tap says so instead."""
        if not self._choices.is_in_file(key):
            return controls.add(id, action, label, icon=icon, chosen=chosen, instant=bool(icon))
        if chosen:  # It keeps its colour, to show what the file says.
            return controls.add(id, lambda: None, label, chosen=True)
        return controls.add(id, None, label, icon=icon, instant=bool(icon), why_not=partial(in_file, key))

    def _options(self, controls: Controls, key: str, labels: Mapping[T, str]) -> Iterator[Control]:
        for value, label in labels.items():
            id, choose = f"{key.partition('.')[2]}:{value}", partial(self._choices.choose, {key: value})
            yield self._option(controls, key, id, choose, label, chosen=value == self._choices.value(key))

    def _percent_steps(
        self, controls: Controls, key: str, value: int, least: int, then: Action = lambda: None
    ) -> tuple[Control, ...]:
        """Minus, the value and plus, in tens."""

        def put(percent: int) -> None:
            self._choices.choose({key: percent})
            then()

        def step(icon: str, to: int) -> Control:
            action = partial(put, to) if least <= to <= 100 else None
            return self._option(controls, key, f"{key.partition('.')[2]}:{icon}", action, icon=icon)

        return (
            step("minus", (value - 1) // 10 * 10),
            Control("", f"{value}%"),
            step("plus", value // 10 * 10 + 10),
        )
