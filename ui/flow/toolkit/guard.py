"""The controls on show, and whether a tap can have been meant for what one of them does now."""

from functools import partial
from typing import NamedTuple

from ui.flow.commands import Tap
from ui.flow.toolkit.controls import Action, Binding, Controls

LATE_CONTROLS = 32


class _Armed(NamedTuple):
    binding: Binding
    since: float
    since_revision: int


class ArmedControls:
    def __init__(self) -> None:
        self._armed: dict[str, _Armed] = {}
        self._context: object = None
        self._gone: list[tuple[str, range, Binding]] = []
        """Controls that take late taps, each with the revisions in which it was on show."""

    def arm(self, controls: Controls, context: object, now: float, revision: int) -> bool:
        """Says whether any control is new or gone as of `revision`. Under a new `context`, all are new."""
        earlier = self._armed if (context, controls.seats) == self._context else {}
        gone = [
            (id, range(was.since_revision, revision), was.binding)
            for id, was in earlier.items()
            if was.binding.takes_late_taps
            and (id not in controls.bindings or controls.bindings[id].meaning != was.binding.meaning)
        ]
        self._gone = [*self._gone, *gone][-LATE_CONTROLS:] if earlier else []
        self._armed, self._context, any_new = {}, (context, controls.seats), bool(gone)
        for id, binding in controls.bindings.items():
            was = earlier.get(id)
            if was and was.binding.meaning == binding.meaning:
                self._armed[id] = _Armed(binding, was.since, was.since_revision)
            else:
                since = was.since if was and binding.instant else now + binding.delay
                self._armed[id] = _Armed(binding, since, revision)
                any_new = True
        return any_new

    def since(self, control: str) -> float | None:
        armed = self._armed.get(control) or self._armed.get(f"{control.partition(':')[0]}:*")
        return armed.since if armed else None

    def action(self, tap: Tap, settled_by: float) -> Action | None:
        """What the tap does. If it names no revision, the control must have been there at `settled_by`."""
        name, _, key = (tap.control or "").partition(":")
        for id, revisions, binding in self._gone:
            if binding.action and tap.revision is not None and tap.revision in revisions:
                if id == f"{name}:*":
                    return partial(binding.action, key)
                if id == tap.control:
                    return binding.action
        control = None if key == "*" else self._armed.get(tap.control or "")
        armed = control or self._armed.get(f"{name}:*")
        if not (armed and armed.binding.action):
            return None
        if armed.since > settled_by if tap.revision is None else armed.since_revision > tap.revision:
            return None
        return armed.binding.action if control else partial(armed.binding.action, key)
