"""The engine: commands and time in; what to show, light and sound out. It knows no page or game."""
