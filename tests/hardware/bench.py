"""A real rig on mock pins, with a clock that the test moves."""

import time

from gpiozero.pins.mock import MockFactory, MockPWMPin

from hardware.rig import Rig
from hardware.signals import Edge, StatusChanged
from hardware.wiring import Wiring


class Bench:
    def __init__(self, *, pin_class=MockPWMPin, wake=lambda: None, sound_cards=None, **wiring):
        self.now = 100.0
        self.factory = MockFactory(pin_class=pin_class)
        self.pin = self.factory.pin
        self.rig = Rig(
            Wiring(**wiring),
            wake=wake,
            clock=lambda: self.now,
            pin_factory=self.factory,
            sound_cards=sound_cards,
        )

    def __enter__(self):
        self.now -= 1  # So that nothing a test does is taken for how the pins were found.
        self.rig.open()
        self.now += 1
        return self

    def __exit__(self, *_):
        self.rig.close()

    def signals(self, after=0.0):
        self.now += after
        return [signal for signal in self.rig.drain() if not isinstance(signal, StatusChanged)]

    def edges(self, after=0.0):
        return [signal for signal in self.signals(after) if isinstance(signal, Edge)]

    def lit(self):
        return {place for place, pin in self.rig.wiring.lamps.items() if self.pin(pin).state}


def eventually(condition):
    """Waits for another thread. The limit is there only to end a test that has failed."""
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)
