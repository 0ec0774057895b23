"""Pancake's layouts."""

from ui.games.pancake.layouts import pictures, scoring, tricks  # noqa: F401 (they register what they draw)
