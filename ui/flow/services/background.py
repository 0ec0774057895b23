"""Slow work, such as writing to a stick, done on another thread so that the screen never waits for it."""

import threading
from collections.abc import Callable
from functools import partial
from typing import TypeVar

T = TypeVar("T")
_LOOK_EVERY = 0.1


class Background:
    """One piece of work at a time. It carries on if its page is closed."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self.busy = False
        self._report: Callable[[], None] | None = None

    def start(
        self, work: Callable[[], T], done: Callable[[T], None], failed: Callable[[Exception], None]
    ) -> None:
        """`done` or `failed` is called later, on the table's thread."""

        def run() -> None:
            try:
                self._report = partial(done, work())
            except Exception as error:
                self._report = partial(failed, error)

        assert not self.busy
        self.busy = True
        threading.Thread(target=run, name="background", daemon=True).start()

    def finish(self) -> None:
        if report := self._report:
            self.busy, self._report = False, None
            report()

    def due(self) -> float | None:
        return self._clock() + _LOOK_EVERY if self.busy else None
