"""A touch that enters Kivy where a touch screen's would."""

from typing import Any

from kivy.base import EventLoop
from kivy.core.window import Window
from kivy.input.motionevent import MotionEvent


class Finger(MotionEvent):  # type: ignore[misc]
    def __init__(self, x: float, y: float) -> None:
        shares = x / (Window.width - 1), y / (Window.height - 1)
        super().__init__("finger", 1, shares, is_touch=True, type_id="touch")

    def depack(self, args: Any) -> None:
        self.sx, self.sy = args
        self.profile = ["pos"]
        super().depack(args)

    def press(self) -> None:
        EventLoop.post_dispatch_input("begin", self)

    def lift(self) -> None:
        EventLoop.post_dispatch_input("end", self)
