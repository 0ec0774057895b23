"""Pancake's layouts."""

from ui.screens.pancake import pictures, scoring, tricks  # noqa: F401 (they register what they draw)
