"""Tells a tap from the other contacts of a hand that lands on the screen. Nothing waits to be judged."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from math import dist

from ui.screens.box import Point

TOGETHER_SECONDS = 0.06
"""Closer than two taps that are meant to come in order, even with two fingers."""
SETTLING_SECONDS = 0.25
"""Once contacts have landed together, the rest of the hand may follow this much later."""
HAND_REACH = 260
"""On the sheet: about 5 cm of a seven-inch screen."""
FORGOTTEN_SECONDS = 2.0
"""So that a ghost touch, or one whose end was lost, cannot deaden the screen."""
PALM_CONTACTS = 3


@dataclass
class _HeldTouch:
    at: float
    point: Point
    of_a_hand: bool


class TouchFilter:
    """Times are the touches' own, so a slow frame neither joins two taps nor parts two fingers."""

    def __init__(self) -> None:
        self._held: dict[Hashable, _HeldTouch] = {}

    def is_tap(self, touch: Hashable, at: float, point: Point, queued: Iterable[float] = ()) -> bool:
        """Judges a touch as it lands. `queued` is when those landed that wait behind it to be judged.

        Of two fingers, the first counts. Of a palm whose contacts arrive in one frame, none does.
        """
        # Kivy's times are the wall clock's, which can jump either way.
        self._held = {key: one for key, one in self._held.items() if abs(at - one.at) < FORGOTTEN_SECONDS}
        same_hand = [one for one in self._held.values() if _same_hand(one, at, point)]
        for one in same_hand:
            one.of_a_hand = True
        together = 1 + sum(abs(other - at) < TOGETHER_SECONDS for other in queued)
        of_a_hand = bool(same_hand) or together >= PALM_CONTACTS
        self._held[touch] = _HeldTouch(at, point, of_a_hand)
        return not of_a_hand

    def lift(self, touch: Hashable) -> None:
        self._held.pop(touch, None)


def _same_hand(held: _HeldTouch, at: float, point: Point) -> bool:
    gap = abs(at - held.at)
    if not held.of_a_hand:
        return gap < TOGETHER_SECONDS
    return gap < SETTLING_SECONDS or dist(held.point, point) < HAND_REACH
