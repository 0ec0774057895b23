"""The controls on show, and whether a tap can have been meant for what one of them does now."""

from functools import partial
from typing import NamedTuple

from ui.flow.commands import Tap
from ui.flow.toolkit.controls import Action, Binding, Controls

GUARD_SECONDS = 0.3
"""So that two people who both tap "next" advance once."""
LONG_GUARD_SECONDS = 0.8
"""For a finger that was already on its way to what was there before."""
AFTER_THE_REVEAL_SECONDS = 2.5
"""After this long, a press is no longer a slow answer to the countdown."""


class _Armed(NamedTuple):
    binding: Binding
    since: float
    since_revision: int


class ArmedControls:
    def __init__(self) -> None:
        self._armed: dict[str, _Armed] = {}
        self._context: object = None

    def arm(self, controls: Controls, context: object, now: float, revision: int) -> bool:
        """Says whether any control is new, as of `revision`. Under another `context` they all are."""
        earlier = self._armed if context == self._context else {}
        self._armed, self._context, any_new = {}, context, False
        for id, binding in controls.bindings.items():
            was = earlier.get(id)
            if was and was.binding.meaning == binding.meaning:
                self._armed[id] = _Armed(binding, was.since, was.since_revision)
            else:
                self._armed[id] = _Armed(binding, was.since if was and binding.instant else now, revision)
                any_new = True
        return any_new

    def since(self, control: str) -> float | None:
        armed = self._armed.get(control) or self._armed.get(f"{control.partition(':')[0]}:*")
        return armed.since if armed else None

    def action(self, tap: Tap, settled_by: float) -> Action | None:
        """A tap that names no revision counts for a control that was there at the time `settled_by`."""
        name, _, key = (tap.control or "").partition(":")
        control = None if key == "*" else self._armed.get(tap.control or "")
        armed = control or self._armed.get(f"{name}:*")
        if not (armed and armed.binding.action):
            return None
        if armed.since > settled_by if tap.revision is None else armed.since_revision > tap.revision:
            return None
        return armed.binding.action if control else partial(armed.binding.action, key)
