"""Does, just after the start, the work that a tap would otherwise be the first to need."""

from collections.abc import Callable
from functools import partial
from string import ascii_letters, digits

from kivy.clock import Clock

from ui.screens.primitives import TEXT_SIZES
from ui.screens.theme import INK
from ui.window.fonts import font_for
from ui.window.line_breaks import japanese_parser
from ui.window.sized_font import sized

LARGEST_WORDS = 28
"""Larger sizes are mostly for numbers."""
LARGEST_PLAIN = 18


def warm_up(scale: float) -> None:
    """One job in each turn of the loop, so that an early tap waits for one at most."""
    waiting = warm_up_jobs(scale)

    def do_one(_elapsed: float) -> bool:
        waiting.pop()()
        return bool(waiting)

    Clock.schedule_interval(do_one, 0)


def warm_up_jobs(scale: float) -> list[Callable[[], object]]:
    return [
        *(partial(_load_letters, size, scale, True) for size in TEXT_SIZES),
        *(partial(_load_letters, size, scale, False) for size in TEXT_SIZES if size <= LARGEST_PLAIN),
        japanese_parser,
    ]


def _load_letters(size: int, scale: float, bold: bool) -> None:
    """Opening a font takes as long as a whole tap, and so does reading these letters from it."""
    if font := font_for("0", bold):
        letters = digits + ascii_letters if size <= LARGEST_WORDS else digits
        sized(font, round(size * scale)).bitmap(letters, INK)
