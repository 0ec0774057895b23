"""Thinks on the table's own thread, a little between one frame and the next."""

from typing import Generic, TypeVar

from companion.thinking import Thinking

T = TypeVar("T")
STEPS_AT_A_TIME = 8
"""About half a millisecond. A count and not a time, so that it is as small beside a frame on any machine."""


class Thinker(Generic[T]):
    def __init__(self, thinking: Thinking[T]) -> None:
        self._thinking = thinking
        self.done = False
        self.result: T | None = None

    def think(self) -> None:
        try:
            for _ in range(0 if self.done else STEPS_AT_A_TIME):
                next(self._thinking)
        except StopIteration as stop:
            self.done, self.result = True, stop.value
