"""Does, just after the start, the work that a tap would otherwise be the first to need."""

from collections.abc import Callable
from functools import partial
from string import ascii_lowercase, digits

from kivy.clock import Clock

from ui.screens.primitives import TEXT_SIZES
from ui.screens.theme import INK
from ui.window.fonts import font_for
from ui.window.line_breaks import japanese_parser
from ui.window.sized_font import sized

DELAY_SECONDS = 0.5
LARGEST_WORDS = 28
"""Larger sizes are mostly for numbers."""
LARGEST_PLAIN = 18


class WarmUp:
    """One job in each turn of the loop, so that an early tap waits for one at most."""

    def __init__(self) -> None:
        self.jobs: list[Callable[[], object]] = []
        self._next_turn = Clock.create_trigger(self._do_one)

    def start(self, scale: float) -> None:
        self.jobs = [
            *(partial(_load_letters, size, scale, True) for size in TEXT_SIZES),
            *(partial(_load_letters, size, scale, False) for size in TEXT_SIZES if size <= LARGEST_PLAIN),
            japanese_parser,
        ]
        # Counted from the loop's next turn, so that the first picture never waits for it.
        Clock.schedule_once(lambda _: Clock.schedule_once(self._do_one, DELAY_SECONDS))

    def _do_one(self, _: float) -> None:
        if self.jobs:
            self.jobs.pop()()
            self._next_turn()


def _load_letters(size: int, scale: float, bold: bool) -> None:
    """Opening a font takes as long as a whole tap, and so does reading these letters from it."""
    if font := font_for("0", bold):
        letters = digits + ascii_lowercase if size <= LARGEST_WORDS else digits
        sized(font, round(size * scale)).bitmap(letters, INK)
