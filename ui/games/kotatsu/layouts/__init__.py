"""Kotatsu's layouts."""

from ui.games.kotatsu.layouts import pictures, room  # noqa: F401 (they register what they draw)
