"""Tells a button from a switch under a playing piece, by how its contact moves.

A button closes for a moment. A switch opens as its piece is lifted, and then closes for good.
"""

from typing import NamedTuple

from hardware.signals import InputChange, Source

HELD_SECONDS = 2.0
"""A contact closed for this long is stuck, or has a piece on it."""


class Gesture(NamedTuple):
    source: Source
    is_switch: bool


class Gestures:
    def __init__(self) -> None:
        self._closed: dict[Source, float] = {}
        """Since when. One that was found closed has been so for ever."""
        self._lifted: set[Source] = set()
        """Those that were closed for long, and have opened since."""

    def note(self, change: InputChange) -> Gesture | None:
        source = change.source
        if change.closed:
            self._closed[source] = change.at - (HELD_SECONDS if change.already else 0)
            return None
        if (since := self._closed.pop(source, None)) is None:
            return None
        if isinstance(source, str) or change.at < since + HELD_SECONDS:
            self._lifted.discard(source)
            return Gesture(source, is_switch=False)
        self._lifted.add(source)
        return None

    def put_back(self, now: float, *, expected: bool) -> Gesture | None:
        """A piece that was lifted and is back. An `expected` one need not prove that it stays."""
        for source in self._lifted & (self._closed.keys() if expected else self.held(now)):
            self._lifted.remove(source)
            self._closed[source] = now - HELD_SECONDS
            return Gesture(source, is_switch=True)
        return None

    def held(self, now: float) -> set[int]:
        closed = self._closed.items()
        return {pin for pin, since in closed if isinstance(pin, int) and since + HELD_SECONDS <= now}

    def due(self, now: float) -> float | None:
        """When another contact will count as held."""
        return min(
            (at for since in self._closed.values() if (at := since + HELD_SECONDS) > now), default=None
        )
