"""A real rig on mock pins, with a clock that the test moves."""

import time

from gpiozero.pins.mock import MockFactory, MockPWMPin

from hardware.rig import Rig
from hardware.signals import Edge
from hardware.wiring import Wiring


class Bench:
    def __init__(self, *, pin_class=MockPWMPin, wake=lambda: None, **wiring):
        self.now = 100.0
        self.factory = MockFactory(pin_class=pin_class)
        self.pin = self.factory.pin
        self.rig = Rig(Wiring(**wiring), wake=wake, clock=lambda: self.now, pin_factory=self.factory)

    def __enter__(self):
        self.rig.open()
        return self

    def __exit__(self, *_):
        self.rig.close()

    def edges(self, after=0.0):
        self.now += after
        return [signal for signal in self.rig.drain() if isinstance(signal, Edge)]

    def lit(self):
        return {place for place, pin in enumerate(self.rig.wiring.lamp_pins, 1) if self.pin(pin).state}


def eventually(condition):
    """Waits for another thread. The limit is there only to end a test that has failed."""
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)
