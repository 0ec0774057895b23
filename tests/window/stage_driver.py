"""A real stage in the real window, which shows whatever primitives it is given."""

from typing import NamedTuple

from kivy.base import EventLoop
from kivy.core.window import Window
from kivy.graphics.opengl import GL_RGBA, GL_UNSIGNED_BYTE, glReadPixels
from PIL import Image

from ui.demo.finger import Finger
from ui.window.stage import Stage


class FixedView(NamedTuple):
    primitives: tuple
    flipped: bool = False
    dimmed: bool = False
    flat: bool = False
    large_print: bool = False


class StageDriver:
    def __init__(self):
        self.now = 0.0
        self.taps, self.extra_touches = [], []
        self.stage = Stage(
            lambda spot: self.taps.append(spot and spot.control),
            lambda: self.now,
            lambda: self.extra_touches.append(self.now),
        )
        self.stage.size = Window.size
        Window.clearcolor = (1, 1, 1, 1)
        Window.add_widget(self.stage)

    def close(self):
        self.stage.finish_animation()
        Window.remove_widget(self.stage)

    def show(self, primitives, **options):
        self.stage.show(FixedView(tuple(primitives), **options))
        return self.picture()

    def picture(self):
        EventLoop.idle()
        Window.dispatch("on_draw")
        pixels = glReadPixels(0, 0, *Window.size, GL_RGBA, GL_UNSIGNED_BYTE)
        return Image.frombytes("RGBA", tuple(Window.size), pixels, "raw", "RGBA", 0, -1).convert("RGB")

    def finger(self, point, at):
        """One that lands on this point of the sheet at this time, once it is pressed."""
        finger = Finger(*self.stage.window_point(point))
        finger.time_start = at
        return finger
