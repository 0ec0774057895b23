"""Knows when the first picture is really on the screen."""

from collections.abc import Callable

from kivy.clock import Clock
from kivy.core.window import Window

# On KMSDRM, SDL rebuilds its surface inside the first swap and throws that frame away, and says nothing.
FRAMES_UNTIL_SHOWN = 2
AT_ONCE = 1e-6
"""A delay of 0 would wait out the rest of a frame's time."""


def when_showing(callback: Callable[[], None]) -> None:
    """Has the window drawn until a frame has reached the screen, and then calls back once."""
    frames_left = FRAMES_UNTIL_SHOWN

    def after_swap(_elapsed: float) -> None:
        nonlocal frames_left
        frames_left -= 1
        if frames_left:
            Window.canvas.ask_update()
        else:
            Window.unbind(on_flip=before_swap)
            callback()

    def before_swap(_window: object) -> None:
        Clock.schedule_once(after_swap, AT_ONCE)

    Window.bind(on_flip=before_swap)
