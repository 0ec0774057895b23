"""A program for test_corners.py: a real Kivy window with a colour in each corner, tapped from the far side.

It prints, for each corner of the glass, the colour that is shown there and the colours that a tap there hits.
Arguments: mouse, multitouch or single-touch; the rotation, or "auto"; a folder for the fake machine.
"""

import ctypes
import json
import os
import struct
import subprocess
import sys
import time
from pathlib import Path

from tests.hardware.host import machine
from tests.hardware.host.machine import ABS_MT_ID, ABS_MT_SLOT, ABS_MT_X, ABS_MT_Y, ABS_X, ABS_Y, BTN_TOUCH
from ui.window.startup import prepare_kivy

GLASS = WIDTH, HEIGHT = 240, 400
# From the top left, clockwise: the glass's corners in pixels, and the colours of the app's corners.
CORNERS = (5, 5), (WIDTH - 6, 5), (WIDTH - 6, HEIGHT - 6), (5, HEIGHT - 6)
COLOURS = {"red": (1, 0, 0), "green": (0, 1, 0), "blue": (0, 0, 1), "white": (1, 1, 1)}
SQUARE = 12
EV_SYN, EV_KEY, EV_ABS = 0, 1, 3
SYN_REPORT = EV_SYN, 0, 0
TOUCH_RANGE = 4095  # USB panels count like this, whatever their pixels.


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
    device = machine.add_input(root, "event3", kind)
    device.unlink()
    os.mkfifo(device)
    kernel = os.open(device, os.O_RDWR)
    os.environ["SDL_VIDEODRIVER"] = "kmsdrm"
    assert prepare_kivy(rotation=rotation, root=root)
    os.environ["SDL_VIDEODRIVER"] = "x11"
    if kind == "multitouch":
        describe_to_mtdev()
    else:
        describe_to_hidinput()

    def touch(x, y):
        x, y = x * TOUCH_RANGE // (WIDTH - 1), y * TOUCH_RANGE // (HEIGHT - 1)
        down = [(EV_KEY, BTN_TOUCH, 1), (EV_ABS, ABS_X, x), (EV_ABS, ABS_Y, y), SYN_REPORT]
        up = [(EV_KEY, BTN_TOUCH, 0), SYN_REPORT]
        if kind == "multitouch":
            down[:0] = (EV_ABS, ABS_MT_ID, x + 2 * y), (EV_ABS, ABS_MT_X, x), (EV_ABS, ABS_MT_Y, y)
            up.insert(0, (EV_ABS, ABS_MT_ID, -1))
        os.write(kernel, b"".join(struct.pack("llHHi", 0, 0, *event) for event in down + up))

    return touch


def describe_to_mtdev():
    """A FIFO answers no ioctl, so libmtdev is told by hand what the panel can do."""
    from kivy.lib import mtdev

    def mtdev_open(device, _):
        failed = mtdev.libmtdev.mtdev_init(device)
        for axis in (ABS_MT_SLOT, ABS_MT_X, ABS_MT_Y, ABS_MT_ID):
            mtdev.libmtdev.mtdev_set_mt_event(device, axis, 1)
            mtdev.libmtdev.mtdev_set_abs_maximum(device, axis, ctypes.c_int(TOUCH_RANGE))
        return failed

    mtdev.mtdev_open = mtdev_open


def describe_to_hidinput():
    import fcntl

    answers = {
        0x06: b"panel",  # EVIOCGNAME
        0x20: struct.pack("Q", 1 << EV_ABS),  # EVIOCGBIT
        0x20 + EV_ABS: struct.pack("Q", 1 << ABS_X | 1 << ABS_Y),
        0x40 + ABS_X: struct.pack("6i", 0, 0, TOUCH_RANGE, 0, 0, 0),  # EVIOCGABS
        0x40 + ABS_Y: struct.pack("6i", 0, 0, TOUCH_RANGE, 0, 0, 0),
    }
    fcntl.ioctl = lambda _, request, __: answers[request & 0xFF]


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
    kind, degrees, folder = sys.argv[1:]
    rotation = None if degrees == "auto" else int(degrees)
    tap = open_desktop(rotation) if kind == "mouse" else open_kiosk(kind, rotation, Path(folder))
    print(json.dumps(tap_corners(tap)))
