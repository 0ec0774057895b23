"""The score pad's layouts."""

from ui.games.pad.layouts import entry, pictures, ring, scores  # noqa: F401 (they register what they draw)
