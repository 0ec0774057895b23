"""Times an input to the frame that shows it, in the same way for the app and the baseline."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from time import perf_counter

from kivy.base import EventLoop
from kivy.clock import Clock
from kivy.core.window import Window
from kivy.graphics.opengl import glFinish

from ui.demo.finger import Finger


class Stopwatch:
    def __init__(self) -> None:
        self.to_frame: list[float] = []
        self.to_drawing: list[float] = []
        self.frames = 0
        self._drawing_began = 0.0
        Clock._max_fps = 0  # The wait for the next sixtieth of a second is nobody's work.
        Window.bind(on_draw=self._on_draw)

    def settle(self) -> None:
        """Draws whatever is outstanding."""
        for _ in range(2):
            EventLoop.idle()
            Window.mainloop()

    def tap(self, x: float, y: float) -> None:
        """Hands the touch over as an input provider would, for the next turn of the loop to dispatch."""
        finger = Finger(x, y)
        self.time(lambda: EventLoop.input_events.append(("begin", finger)))
        finger.lift()

    def time(self, act: Callable[[], object]) -> None:
        self.settle()
        start, frames = perf_counter(), self.frames
        act()
        EventLoop.idle()
        glFinish()
        self.to_frame.append((perf_counter() - start) * 1000)
        self.to_drawing.append((self._drawing_began - start) * 1000)
        assert self.frames == frames + 1, "the input changed nothing on the screen"

    def _on_draw(self, _window: object) -> None:
        self._drawing_began = perf_counter()
        self.frames += 1


def resident_megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def report(**figures: object) -> None:
    print(json.dumps(figures))
