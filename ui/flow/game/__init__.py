"""The game being played, whichever it is."""
