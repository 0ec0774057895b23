"""The bare screen's one source of taps: a touch screen whenever one is plugged in, and otherwise a mouse.

Kivy's own providers look for their device only once, and lose a tap that shares a coordinate with the last
one before the app started.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from kivy.base import EventLoop
from kivy.clock import Clock
from kivy.core.window import Window
from kivy.input.motionevent import MotionEvent
from kivy.input.provider import MotionEventProvider
from kivy.input.providers.mouse import MouseMotionEventProvider

from hardware.host.display import find_touch_devices
from hardware.host.paths import ROOT
from hardware.host.touch import FingerChange, TouchReader
from ui.window.startup import MOUSE_OPTIONS

LOOK_EVERY_SECONDS = 1

log = logging.getLogger(__name__)


class PanelTouch(MotionEvent):  # type: ignore[misc]
    def depack(self, change: FingerChange) -> None:
        self.sx, self.sy = change.x, 1 - change.y
        self.profile = ["pos"]
        super().depack(change)


class KioskPointer(MotionEventProvider):  # type: ignore[misc]
    def __init__(self, root: Path = ROOT) -> None:
        super().__init__("panel", "")
        self._root = root
        self._reader: TouchReader | None = None
        self._mouse = MouseMotionEventProvider("mouse", MOUSE_OPTIONS)
        self._touches: dict[int, PanelTouch] = {}
        self._ids = count()
        self._looking = Clock.create_trigger(self._look, LOOK_EVERY_SECONDS)

    def listen(self) -> None:
        EventLoop.add_input_provider(self)
        self._look()

    def stop(self) -> None:
        self._looking.cancel()
        self._mouse.stop()
        if self._reader:
            self._reader.close()
            self._reader = None

    def update(self, dispatch_fn: Callable[[str, MotionEvent], None]) -> None:
        if self._reader is None:
            self._mouse.update(dispatch_fn)
            return
        try:
            changes = self._reader.read()
        except OSError as error:
            log.warning("The touch screen is gone: %s", error.strerror)
            changes = self._reader.lift_all()
            self.stop()
            self._looking()
        begun = set()
        for change in changes:
            if change.phase == "begin":
                begun.add(change.slot)
                touch = PanelTouch(self.device, next(self._ids), change, is_touch=True, type_id="touch")
                touch.time_start = change.at  # A slow frame must not make two taps look like one palm.
                self._touches[change.slot] = touch
            elif change.phase == "end":
                touch = self._touches.pop(change.slot)
                touch.update_time_end()
            elif change.slot in begun:
                continue  # Kivy has yet to see where it landed, and moving it now would change that.
            else:
                touch = self._touches[change.slot]
                touch.move(change)
            dispatch_fn(change.phase, touch)

    def _look(self, _elapsed: float = 0) -> None:
        """Never two devices at once: a panel that also acts as a mouse would tap twice."""
        for device in find_touch_devices(self._root)[:1]:
            with suppress(OSError):  # udev may not have given it to our group yet.
                self._reader = TouchReader(device)
        self._mouse.stop()
        if self._reader is None:
            self._mouse.start()
            self._looking()
        Window.show_cursor = self._reader is None
