"""A program for test_sleeping.py: the whole app as on the bare screen, but drawn by SDL off screen.

Its touch panel is a FIFO, and its loop has no limit on a sleep, so only a real wake-up can bring a frame.
It prints what it saw. The argument is a folder for the fake machine.
"""

# ruff: noqa: E402 (Kivy must be set up before it is imported)
import fcntl
import json
import os
import sys
import threading
import time
from functools import partial
from pathlib import Path

from hardware.host.display import open_input_files
from tests.hardware.bench import eventually
from tests.hardware.host import machine
from tests.hardware.host.panel import Panel
from ui.app import launch
from ui.window.startup import prepare_kivy

root = Path(sys.argv[1])
machine.add_connector(root, "card1-DSI-1", ["800x480"])
panel = Panel(root)
fcntl.ioctl = panel.ioctl
os.environ["SDL_VIDEODRIVER"] = "kmsdrm"
assert prepare_kivy(rotation=None, root=root, max_fps=0)
os.environ["SDL_VIDEODRIVER"] = "offscreen"

from kivy.base import stopTouchApp
from kivy.clock import Clock
from kivy.core.window import Window

from ui.screens.primitives import spots
from ui.window import main_loop, touch

launch.prepare_kivy = lambda **_: True
launch.open_input_files = partial(open_input_files, root)
touch.KioskPointer = partial(touch.KioskPointer, root)
main_loop.LONGEST_SLEEP = 3600
seen = {"frames": 0}
Window.bind(on_flip=lambda _: seen.update(frames=seen["frames"] + 1))


def is_asleep():
    turns = Clock.frames
    time.sleep(0.5)
    return turns == Clock.frames > 2 and not any(event.timeout < 1 for event in Clock.get_events())


def play():
    try:
        eventually(is_asleep)
        seen["frames at the start"] = seen["frames"]
        stage = Window.children[0]
        before = stage.view
        x, y = stage.window_point(list(spots(stage.primitives))[-1].box.centre)
        panel.tap(x / Window.width, 1 - y / Window.height)
        eventually(lambda: seen["frames"] > seen["frames at the start"])
        seen["the tap counted"] = stage.view != before
        eventually(is_asleep)
        seen["slept again"] = True
    finally:
        Clock.schedule_once(lambda _: stopTouchApp())


threading.Thread(target=play, daemon=True).start()
launch.run(root / "data", None)
print(json.dumps(seen))
