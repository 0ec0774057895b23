"""Thinks on the table's own thread, a little between one frame and the next."""

from typing import Generic, TypeVar

from companion.thinking import Thinking

T = TypeVar("T")
STEPS_AT_A_TIME = 4
"""These take about 0.5 ms. Counting steps rather than time keeps them short beside a frame on any machine."""
REST_SECONDS = 0.012
"""The pause between two spells of thinking. Nearly every touch falls in one, and so is drawn at once."""


class Thinker(Generic[T]):
    def __init__(
        self, thinking: Thinking[T], now: float, steps: int = STEPS_AT_A_TIME, rest: float = REST_SECONDS
    ) -> None:
        self._thinking, self._steps, self._rest = thinking, steps, rest
        self.due: float | None = now + rest
        """None once it has finished."""
        self.result: T | None = None

    def tick(self, now: float) -> None:
        if self.due is None or now < self.due:
            return
        self.due = now + self._rest
        try:
            for _ in range(self._steps):
                next(self._thinking)
        except StopIteration as stop:
            self.due, self.result = None, stop.value
