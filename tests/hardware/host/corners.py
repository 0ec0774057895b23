"""A program for test_corners.py: a real Kivy window with a colour in each corner, tapped from the far side.

It prints, for each corner of the glass, the colour that is shown there and the colours that a tap there hits.
Arguments: mouse, multitouch or single-touch; the rotation, or "auto"; a folder for the fake machine; and
"later" to start upside down and be turned while running.
"""

import fcntl
import json
import os
import subprocess
import sys
import time
from pathlib import Path

from tests.hardware.host import machine
from tests.hardware.host.panel import Panel
from ui.window.startup import prepare_kivy

GLASS = WIDTH, HEIGHT = 240, 400
# From the top left, clockwise: the glass's corners in pixels, and the colours of the app's corners.
CORNERS = (5, 5), (WIDTH - 6, 5), (WIDTH - 6, HEIGHT - 6), (5, HEIGHT - 6)
COLOURS = {"red": (1, 0, 0), "green": (0, 1, 0), "blue": (0, 0, 1), "white": (1, 1, 1)}
SQUARE = 12


def open_desktop(rotation):
    prepare_kivy(rotation=rotation, size=GLASS[::-1] if rotation in (90, 270) else GLASS)
    from kivy.core.window import Window

    def click(x, y):
        where = str(Window.left + x), str(Window.top + y)
        subprocess.run(["xdotool", "mousemove", *where, "click", "1"], check=True)

    return click


def open_kiosk(kind, rotation, root):
    """The kiosk's own settings, but drawn on the X server, and with a FIFO as the kernel's touch device."""
    machine.add_connector(root, "card1-DSI-1", [f"{WIDTH}x{HEIGHT}"])
    panel = Panel(root, kind)
    fcntl.ioctl = panel.ioctl
    os.environ["SDL_VIDEODRIVER"] = "kmsdrm"
    assert prepare_kivy(rotation=rotation, root=root)
    os.environ["SDL_VIDEODRIVER"] = "x11"
    from ui.window.touch import KioskPointer

    KioskPointer(root).listen()
    return lambda x, y: panel.tap(x / (WIDTH - 1), y / (HEIGHT - 1))


def tap_corners(tap):
    from kivy.base import EventLoop, runTouchApp
    from kivy.core.window import Window
    from kivy.graphics import Color, Rectangle
    from kivy.graphics.opengl import GL_RGBA, GL_UNSIGNED_BYTE, glReadPixels
    from kivy.uix.widget import Widget

    right, top = Window.width - SQUARE, Window.height - SQUARE
    squares = dict(zip(COLOURS, [(0, top), (right, top), (right, 0), (0, 0)], strict=True))
    widget, downs, ups = Widget(), [], []
    with widget.canvas:
        for name, pos in squares.items():
            Color(*COLOURS[name])
            Rectangle(pos=pos, size=(SQUARE, SQUARE))
    widget.bind(on_touch_down=lambda _, touch: downs.append(touch.pos), on_touch_up=lambda *_: ups.append(1))
    runTouchApp(widget, embedded=True)

    def frame():
        EventLoop.idle()
        Window.mainloop()

    def shown(x, y):
        Window.dispatch("on_draw")
        pixel = glReadPixels(x, HEIGHT - 1 - y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE)
        return [name for name, rgb in COLOURS.items() if rgb == tuple(part // 255 for part in pixel[:3])]

    def hit(x, y):
        return [name for name, at in squares.items() if 0 <= x - at[0] < SQUARE and 0 <= y - at[1] < SQUARE]

    frame()
    for count, corner in enumerate(CORNERS, 1):
        tap(*corner)
        deadline = time.monotonic() + 30
        while len(ups) < count and time.monotonic() < deadline:
            frame()
    frame()
    return {
        "size": list(Window.size),
        "shown": [name for corner in CORNERS for name in shown(*corner)],
        "hit": [name for pos in downs for name in hit(*pos) or ["nothing"]],
    }


if __name__ == "__main__":
    kind, degrees, folder, *later = sys.argv[1:]
    rotation = None if degrees == "auto" else int(degrees)
    at_first = 180 if later else rotation
    tap = open_desktop(at_first) if kind == "mouse" else open_kiosk(kind, at_first, Path(folder))
    if later:
        from ui.window.rotation import rotate

        rotate(rotation)
    print(json.dumps(tap_corners(tap)))
