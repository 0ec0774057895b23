"""Kotatsu's layouts."""

from ui.screens.kotatsu import pictures, room  # noqa: F401 (they register what they draw)
