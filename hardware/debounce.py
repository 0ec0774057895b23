"""Turns a contact's raw, timestamped edges into clean ones. No pins, no clock."""

from typing import NamedTuple

# Keeps rounding from hiding a change at the very time that `due` named.
_ROUNDING = 1e-9


class Change(NamedTuple):
    down: bool
    at: float


class Debouncer:
    """Time at the other level counts for a change, and time back at the old level counts against it.

    The change is believed once the balance reaches `delay`, and is dated to when the balance left zero.
    Waiting for a quiet line instead would never end on a lead that picks up mains hum.
    """

    def __init__(self, delay: float) -> None:
        self.level = False
        self._delay = delay
        self._down = False
        self._last_edge = float("-inf")
        self._balance = 0.0  # As it stood at the last edge.
        self._began = 0.0

    @property
    def due(self) -> float | None:
        """When a change will be believed, if the level stays as it is."""
        return None if self.level == self._down else self._last_edge + self._delay - self._balance

    def edge(self, level: bool, at: float) -> Change | None:
        """Takes a raw edge. Returns the earlier change that it proves, if there is one."""
        if level == self.level:
            # The opposite edge in between was lost, so nothing says how long this level has lasted.
            if level == self._down:
                return None
            self.retract()
        at = max(at, self._last_edge)
        proven = self.settle(at)
        elapsed = at - self._last_edge
        if self.level != self._down:
            self._balance += elapsed
        elif elapsed < self._balance:
            self._balance -= elapsed
        else:
            self._balance, self._began = 0.0, at
        self.level, self._last_edge = level, at
        return proven

    def settle(self, now: float) -> Change | None:
        """The change that has become certain by now, given that the level has held."""
        due = self.due
        if due is None or now < due - _ROUNDING:
            return None
        self._down, self._balance = self.level, 0.0
        return Change(self._down, self._began)

    def retract(self) -> None:
        """Forgets a change that is not yet believed."""
        self.level, self._balance = self._down, 0.0
