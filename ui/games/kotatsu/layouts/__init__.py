"""Kotatsu's layouts."""

from ui.games.kotatsu.layouts import pictures, reveal, room, sheets  # noqa: F401 (they register what they draw)
