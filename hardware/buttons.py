"""The places' buttons: pins and keys in, clean edges out."""

import logging
import threading
import time
from collections.abc import Callable
from typing import Any

from hardware.debounce import Change, Debouncer
from hardware.signals import Edge, Role
from hardware.wiring import Wiring

Button = tuple[int, Role]

KEYS: dict[str, Button] = {
    **{name: (place, "leave") for place, name in enumerate("12345", 1)},
    **{name: (place, "stay") for place, name in enumerate("qwert", 1)},
}
# How long a pin may disagree with its last edge before the missing edge is lost, not just on its way.
LOST_AFTER = 0.05
_OLDEST_STAMP = 5.0

log = logging.getLogger(__name__)


def edge_time(stamp: float, monotonic: float, wall: float) -> float:
    """When an edge happened. lgpio passes on the kernel's stamp, but does not promise which clock it read."""
    ages = (monotonic - stamp, wall - stamp)
    return monotonic - next((age for age in ages if 0 <= age < _OLDEST_STAMP), 0.0)


class _Contact:
    """One input pin. gpiozero holds its handler weakly, so this object must be kept."""

    def __init__(self, pin: Any, wiring: Wiring, on_edge: "Callable[[_Contact, bool, float], None]") -> None:
        self.pin = pin
        self.debouncer = Debouncer(wiring.debounce)
        self.doubted_since: float | None = None
        self._high_is_down = wiring.switches
        self._on_edge = on_edge

    def read(self) -> bool:
        return bool(self.pin.state) == self._high_is_down

    def changed(self, stamp: float, high: int) -> None:
        try:
            self._on_edge(self, bool(high) == self._high_is_down, stamp)
        except Exception:
            # One thread runs every pin's handler, and an exception would end it.
            log.exception("A button's edge was not handled")

    def settle(self, now: float) -> Change | None:
        """Believes a change only while the pin agrees, and makes up for an edge that never came."""
        level = self.read()
        if level != self.debouncer.level:
            if self.doubted_since is None:
                self.doubted_since = now
            if now < self.doubted_since + LOST_AFTER:
                return None
            self.debouncer.retract()
            self.debouncer.edge(level, self.doubted_since)
        self.doubted_since = None
        return self.debouncer.settle(now)

    @property
    def due(self) -> float | None:
        return self.debouncer.due if self.doubted_since is None else self.doubted_since + LOST_AFTER


class Buttons:
    """A button is down while its pin or its key is. Safe to call from any thread."""

    def __init__(
        self,
        wiring: Wiring,
        clock: Callable[[], float],
        emit: Callable[[Edge], None],
        stir: Callable[[], None],
    ) -> None:
        """`stir` is called after each raw edge, to say that `due` has changed."""
        self._wiring = wiring
        self._clock = clock
        self._emit = emit
        self._stir = stir
        self._lock = threading.RLock()
        self._contacts: dict[_Contact, Button] = {}
        self._down: set[tuple[Button, bool]] = set()  # Each with whether it is a key that holds it.
        self._last: dict[Button, Edge] = {}

    def attach(self, factory: Any) -> None:
        for button, number in self._wiring.buttons.items():
            pin = factory.pin(number)
            pin.function = "input"
            pin.pull = "up"
            # No bounce time is set: lgpio's filter would hide when the contact first closed.
            pin.edges = "both"
            contact = _Contact(pin, self._wiring, self._on_edge)
            with self._lock:
                self._contacts[contact] = button
                pin.when_changed = contact.changed
                contact.debouncer.edge(contact.read(), self._clock())

    def detach(self) -> None:
        """Lets go of the pins; a button that they held comes up."""
        with self._lock:
            contacts, self._contacts = self._contacts, {}
            for button in contacts.values():
                self._set(button, Change(False, self._clock()), keyboard=False)

    def key(self, name: str, down: bool) -> bool:
        button = KEYS.get(name.lower())
        if button is not None:
            with self._lock:
                self._set(button, Change(down, self._clock()), keyboard=True)
        return button is not None

    def settle(self) -> None:
        with self._lock:
            now = self._clock()
            for contact, button in self._contacts.items():
                if change := contact.settle(now):
                    self._set(button, change, keyboard=False)

    def due(self) -> float | None:
        with self._lock:
            return min((due for contact in self._contacts if (due := contact.due) is not None), default=None)

    def _on_edge(self, contact: _Contact, level: bool, stamp: float) -> None:
        # The kernel's stamp means nothing on a simulated clock.
        real = self._clock is time.monotonic
        at = edge_time(stamp, time.monotonic(), time.time()) if real else self._clock()
        with self._lock:
            if contact not in self._contacts:
                return
            contact.doubted_since = None
            if change := contact.debouncer.edge(level, at):
                self._set(self._contacts[contact], change, keyboard=False)
        self._stir()

    def _set(self, button: Button, change: Change, *, keyboard: bool) -> None:
        (self._down.add if change.down else self._down.discard)((button, keyboard))
        down = (button, False) in self._down or (button, True) in self._down
        last = self._last.get(button, Edge(*button, False, change.at))
        if down != last.down:
            self._last[button] = Edge(*button, down, max(change.at, last.at), keyboard)
            self._emit(self._last[button])
