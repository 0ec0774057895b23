"""The CPU time of thinking."""

from time import process_time
from typing import TypeVar

from companion.thinking import Thinking, conclusion

T = TypeVar("T")


class Timer:
    def __init__(self) -> None:
        self.milliseconds: list[float] = []

    def conclusion(self, thinking: Thinking[T]) -> T:
        began = process_time()
        result = conclusion(thinking)
        self.milliseconds.append((process_time() - began) * 1000)
        return result
