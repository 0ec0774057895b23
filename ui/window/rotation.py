"""Turns picture and touch together, while the app runs."""

from kivy.core.window import Window


def rotate(degrees: int | None) -> None:
    """Clockwise from the panel's own way up: 0, 90, 180 or 270. None turns a portrait panel by 90."""
    Window.rotation = (
        -(automatic_rotation() if degrees is None else degrees) % 360
    )  # Kivy turns the other way.
    Window.update_viewport()  # Kivy does this only if the size changes, which half a turn does not do.


def automatic_rotation() -> int:
    width, height = Window.system_size
    return 90 if Window.fullscreen and height > width else 0
