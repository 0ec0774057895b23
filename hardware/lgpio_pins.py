"""gpiozero's lgpio pins, made safe to open and close while others stay in use."""

import logging
from typing import Any

import lgpio
from gpiozero.pins.lgpio import LGPIOFactory, LGPIOPin

from hardware.signals import Fault, Unavailable

log = logging.getLogger(__name__)


class HeaderPin(LGPIOPin):  # type: ignore[misc]
    def __init__(self, factory: Any, info: Any) -> None:
        try:
            super().__init__(factory, info)
        except lgpio.error as error:
            # It carries no number, only lgpio's own name for one.
            if error.args == (lgpio.error_text(lgpio.GPIO_BUSY),):
                raise Unavailable(Fault.PINS_BUSY) from error
            raise

    def close(self) -> None:
        """gpiozero would leave the callback with lgpio, and keep the line from other programs."""
        self.when_changed = None
        super().close()
        lgpio.gpio_free(self.factory._handle, self._number)
        del self.factory.pins[self.info]

    def claim_alert(self) -> None:
        lgpio.gpio_claim_alert(self.factory._handle, self._number, lgpio.BOTH_EDGES, lgpio.SET_PULL_UP)

    def _enable_event_detect(self) -> None:
        super()._enable_event_detect()
        self.factory.alerting.append(self)

    def _disable_event_detect(self) -> None:
        if self in self.factory.alerting:
            self.factory.alerting.remove(self)
        super()._disable_event_detect()

    def _call_when_changed(self, *edge: int) -> None:
        # One thread runs every pin's callback, and an exception would end it for good.
        try:
            super()._call_when_changed(*edge)
        except Exception:
            log.exception("An edge on %r was not handled", self)


class HeaderFactory(LGPIOFactory):  # type: ignore[misc]
    def __init__(self, chip: int) -> None:
        super().__init__(chip=chip)
        self.pin_class = HeaderPin
        self.alerting: list[Any] = []  # Oldest first.

    def wake_alerts(self) -> None:
        """Once its newest alert is freed, lgpio sleeps through all the others until one is claimed."""
        if self.alerting:
            self.alerting.append(oldest := self.alerting.pop(0))
            oldest.claim_alert()

    def close(self) -> None:
        for pin in list(self.pins.values()):
            pin.close()
        super().close()
