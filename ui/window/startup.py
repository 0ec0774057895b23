"""Chooses where Kivy draws. It reads its settings as it is imported, so this must run first."""

import os
import sys
import time
from collections.abc import Callable
from pathlib import Path

from companion.errors import BadInput
from hardware.host.display import Screen, devices_are_arriving, find_screen, why_unusable
from hardware.host.paths import ROOT
from ui.window.loading import load_all_but_the_window, load_mesa

SMALLEST_WINDOW = (640, 384)
# At boot, the service starts before the screen's drivers have loaded.
DEVICE_WAIT_SECONDS = 60
LOOKS_PER_SECOND = 10
MOUSE_OPTIONS = "disable_multitouch,disable_hover"


def prepare_kivy(
    *,
    rotation: int | None,
    size: tuple[int, int] = (800, 480),
    offscreen: bool = False,
    root: Path = ROOT,
    max_fps: int = 60,
) -> bool:
    """Chooses between the bare screen, a window and no picture; returns whether it is the bare screen.

    `rotation` turns picture and touch clockwise; None turns a portrait panel to landscape.
    `size` is what the app gets to draw on, except on the bare screen, which it fills.
    The bare screen takes no taps until a `KioskPointer` listens.
    `max_fps` must be 0 for a `MainLoop`, which does its own sleeping.
    """
    load_all_but_the_window(max_fps)  # First, since at boot it can be done while the screen's drivers load.
    screen = _choose_video_driver(offscreen, root)

    from kivy.config import Config

    graphics = _kiosk_graphics(screen, rotation) if screen else _window_graphics(size, rotation or 0)
    Config.setall("graphics", {"multisamples": 0, **graphics})
    # With more than one provider, a tap arrives once from each.
    Config.remove_section("input")
    Config.add_section("input")
    if screen is None:
        Config.set("input", "pointer", f"mouse,{MOUSE_OPTIONS}")
    return screen is not None


def _choose_video_driver(offscreen: bool, root: Path) -> Screen | None:
    """Names SDL's driver, or SDL would fall back to drawing unseen. Returns the screen to take over."""
    asked = "offscreen" if offscreen else os.environ.get("SDL_VIDEODRIVER", "").lower()
    if asked == "kmsdrm":
        load_mesa()
        # A card shows before udev has given it its group, and before the GPU's own driver has loaded.
        _wait_until(lambda: not devices_are_arriving(root) and _is_usable(find_screen(root)))
        return _take_over(find_screen(root))
    if asked not in ("", "x11"):
        os.environ["SDL_VIDEODRIVER"] = asked
    elif sys.platform == "linux":
        display = os.environ.get("DISPLAY")
        if not display:
            return _take_over(find_screen(root))
        if not _x_server_answers():
            raise _no_display(f"DISPLAY is {display!r}, but no X server lets us in there")
        os.environ["SDL_VIDEODRIVER"] = "x11"
    return None


def _is_usable(screen: Screen | None) -> bool:
    return screen is not None and why_unusable(screen) is None


def _take_over(screen: Screen | None) -> Screen:
    if screen is None:
        raise _no_display("no desktop is running and no screen is connected")
    if reason := why_unusable(screen):
        raise _no_display(reason)
    os.environ.update(SDL_VIDEODRIVER="kmsdrm", SDL_KMSDRM_DEVICE_INDEX=str(screen.card))
    return screen


def _no_display(reason: str) -> BadInput:
    return BadInput(
        f"no display: {reason}; to see the app without one, "
        "run `make demo` or `companion demo --screenshots DIR`"
    )


def _x_server_answers() -> bool:
    import ctypes

    try:
        xlib = ctypes.CDLL("libX11.so.6")
    except OSError:
        raise _no_display("libX11 is not installed") from None
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    # Left open on purpose: a server resets when its last client leaves, and would turn SDL away.
    return bool(xlib.XOpenDisplay(None))


def _wait_until(condition: Callable[[], bool]) -> None:
    for _ in range(DEVICE_WAIT_SECONDS * LOOKS_PER_SECOND):
        if condition():
            return
        time.sleep(1 / LOOKS_PER_SECOND)


def _window_graphics(size: tuple[int, int], rotation: int) -> dict[str, object]:
    smallest = min(size[0], SMALLEST_WINDOW[0]), min(size[1], SMALLEST_WINDOW[1])
    if rotation in (90, 270):
        size, smallest = (size[1], size[0]), (smallest[1], smallest[0])
    return {
        "width": size[0],
        "height": size[1],
        "minimum_width": smallest[0],
        "minimum_height": smallest[1],
        "resizable": 1,
        "rotation": _anticlockwise(rotation),
        "allow_screensaver": 0,
    }


def _kiosk_graphics(screen: Screen, rotation: int | None) -> dict[str, object]:
    if rotation is None:
        rotation = 90 if screen.is_portrait else 0
    return {
        "width": screen.size[0],
        "height": screen.size[1],
        "fullscreen": "auto",
        "rotation": _anticlockwise(rotation),
        "allow_screensaver": 0,
        "show_cursor": 0,
        "vsync": 1,  # Asynchronous page flips blank a Pi 5's screen.
    }


def _anticlockwise(degrees: int) -> int:
    """Kivy counts the other way round from people."""
    return -degrees % 360
