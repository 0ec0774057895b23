"""One contact between a pin and ground: its raw edges, checked against its level, as clean changes."""

import time
from collections import deque
from collections.abc import Callable
from math import inf
from typing import Any

from hardware.debounce import Change, Debouncer

# How long a pin may disagree with its last edge before the missing edge is lost, not just on its way.
LOST_AFTER = 0.05
# An edge may be late because the machine is busy. After this long it is not coming.
SILENT_AFTER = 1.0
# A lead is noisy while this many edges, three spikes' worth, have lately belonged to no press or release.
NOISY_EDGES, NOISY_FOR = 6, 10.0
_BOUNCE = 0.1
# A change that is read this soon after edges were asked for may have come before.
_STARTING = 0.25
_OLDEST_STAMP = 5.0
# The pull-up charges a few metres of lead in about a third of this.
_RISE = 0.0001


def edge_time(stamp: float, monotonic: float, wall: float) -> float:
    """When an edge happened. lgpio passes on the kernel's stamp, but does not promise which clock it read."""
    ages = (monotonic - stamp, wall - stamp)
    return monotonic - next((age for age in ages if 0 <= age < _OLDEST_STAMP), 0.0)


class Contact:
    """gpiozero holds a pin's handler weakly, so this object must be kept. It only ever reads its pin."""

    def __init__(
        self,
        pin: Any,
        clock: Callable[[], float],
        on_edge: Callable[[bool, float], None],
        *,
        may_be_lamp: bool = False,
    ) -> None:
        """`on_edge` is called from any thread with the level and its time, and should pass them to `edge`."""
        self._pin, self._clock, self._on_edge, self._may_be_lamp = pin, clock, on_edge, may_be_lamp
        self.started = clock()
        self.missed_at: float | None = None  # Since when the pin has changed with no edge to say so.
        self._debouncer = Debouncer(0)
        self._high_is_down = False
        self._wants_edges = self._hears_edges = False
        self._edges_expected_from = inf
        self._unannounced: list[Change] = []  # Changes that were read, and whose edges may yet come.
        self._stray_edges: deque[float] = deque(maxlen=200)
        self._last_change = -inf
        pin.function = "input"
        pin.pull = "up"
        # No bounce time is set: lgpio's filter would hide when the contact first closed.
        pin.edges = "both"

    def start(self, debounce: float, high_is_down: bool) -> None:
        """Begins afresh. If the contact is down, that will be a change dated `started`."""
        self.started, self._high_is_down = self._clock(), high_is_down
        self._debouncer, self._unannounced = Debouncer(debounce), []
        self._debouncer.edge(self._read(), self.started)

    def hear_edges(self, hears: bool) -> None:
        """Without edges, changes are found only by calling `settle` often."""
        self._wants_edges, hears = hears, hears and not self._may_be_lamp
        if hears != self._hears_edges:
            self._pin.when_changed = self._changed if hears else None
            self._hears_edges, self.missed_at = hears, None
            self._edges_expected_from = self._clock() + _STARTING if hears else inf

    def edge(self, high: bool, at: float) -> list[Change]:
        self._unannounced, self.missed_at = [], None
        proven = self._believed([self._debouncer.edge(high == self._high_is_down, at)])
        if at > self._last_change + _BOUNCE:
            self._stray_edges.append(at)
        return proven

    def settle(self, now: float) -> list[Change]:
        """Believes a change only while the pin agrees, and makes up for edges that never came."""
        level = self._read()
        if level != (self._unannounced[-1].down if self._unannounced else self._debouncer.level):
            self._unannounced.append(Change(level, now))
        proven = []
        if self._unannounced:
            if now < self._unannounced[0].at + LOST_AFTER:
                return []
            if self.missed_at is None and self._unannounced[0].at > self._edges_expected_from:
                self.missed_at = now
            self._debouncer.retract()
            proven = [self._debouncer.edge(*change) for change in self._unannounced]
            self._unannounced = []
        return self._believed([*proven, self._debouncer.settle(now)])

    @property
    def due(self) -> float | None:
        return self._unannounced[0].at + LOST_AFTER if self._unannounced else self._debouncer.due

    @property
    def needs_polling(self) -> bool:
        return bool(self._unannounced) or self.missed_at is not None

    def is_silent(self, now: float) -> bool:
        return self.missed_at is not None and now >= self.missed_at + SILENT_AFTER

    def is_noisy(self, now: float) -> bool:
        # The latest edges may still turn out to be the bounce of a press.
        return sum(now - NOISY_FOR < at < now - 2 * _BOUNCE for at in self._stray_edges) >= NOISY_EDGES

    def _believed(self, changes: list[Change | None]) -> list[Change]:
        believed = [change for change in changes if change]
        for change in believed:
            self._last_change = change.at
            while self._stray_edges and self._stray_edges[-1] >= change.at - _BOUNCE:
                self._stray_edges.pop()
        return believed

    def _read(self) -> bool:
        return (self._glance() if self._may_be_lamp else bool(self._pin.state)) == self._high_is_down

    def _glance(self) -> bool:
        """The pull-up's 50 µA is enough to light a lamp through a transistor, whose base holds the pin low.

        So until the pin is seen to rise, it is pulled up only for the moment of each reading.
        """
        self._pin.pull = "up"
        time.sleep(_RISE)
        if self._pin.state:
            self._may_be_lamp = False
            self.hear_edges(self._wants_edges)
            return True
        self._pin.pull = "down"
        return False

    def _changed(self, stamp: float, high: int) -> None:
        # The kernel's stamp means nothing on a simulated clock.
        real = self._clock is time.monotonic
        self._on_edge(bool(high), edge_time(stamp, time.monotonic(), time.time()) if real else self._clock())
