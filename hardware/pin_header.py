"""Hands out the header's pins one at a time, so that a pin which cannot be had costs only itself."""

import logging
from collections.abc import Callable, Collection
from typing import Any, TypeVar

from hardware import gpio
from hardware.signals import Fault

T = TypeVar("T")

log = logging.getLogger(__name__)


class PinHeader:
    """Raises nothing: what goes wrong is noted in `fault` and `lost`. One thread at a time may use it."""

    def __init__(self, factory: Any = None) -> None:
        """With no gpiozero pin factory given, `open` finds the real one."""
        self.fault: Fault | None = None  # Of the whole chip.
        self.lost: dict[int, Fault] = {}
        self._factory = factory
        self._owns_factory = factory is None
        self._pins: dict[int, Any] = {}

    @property
    def is_open(self) -> bool:
        return self._factory is not None

    def open(self) -> None:
        if self.is_open:
            return
        try:
            self._factory, self.fault = gpio.open_factory(), None
        except Exception as error:
            fault = gpio.fault_of(error)
            if fault not in (Fault.NO_HEADER, self.fault):
                log.warning("No pins: %s", error)
            self.fault = fault

    def claim(self, number: int, set_up: Callable[[Any], T]) -> T | None:
        """What `set_up` makes of the pin, or None if it is lost."""
        if not self.is_open:
            return None
        try:
            self._pins[number] = self._factory.pin(number)
            made = set_up(self._pins[number])
        except Exception as error:
            self.lose(number, error)
            return None
        self.lost.pop(number, None)
        return made

    def lose(self, number: int, error: Exception) -> None:
        if number not in self.lost:
            log.warning("GPIO%d is left out: %s", number, error)
        self.release(number)
        self.lost[number] = gpio.fault_of(error)

    def release(self, number: int) -> None:
        if (pin := self._pins.pop(number, None)) is not None:
            _attempt(pin.close, f"GPIO{number} did not close")

    def faults_among(self, numbers: Collection[int | None]) -> dict[int, Fault]:
        return {number: fault for number, fault in self.lost.items() if number in numbers}

    def wake_alerts(self) -> None:
        """Mock pins have nothing to wake."""
        if wake := getattr(self._factory, "wake_alerts", None):
            _attempt(wake, "lgpio's alerts were not woken")

    def close(self) -> None:
        for number in list(self._pins):
            self.release(number)
        if self._owns_factory and self.is_open:
            _attempt(self._factory.close, "The GPIO chip did not close")
        self._factory = None


def _attempt(action: Callable[[], None], failure: str) -> None:
    try:
        action()
    except Exception as error:
        log.warning("%s: %r", failure, error)
