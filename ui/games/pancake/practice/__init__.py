"""A practice round with made-up open cards and two simulated neighbours. It saves nothing."""

from ui.games.pancake.practice import layout  # noqa: F401 (it registers what it draws)
from ui.games.pancake.practice.page import PancakePractice

__all__ = ["PancakePractice"]
