"""Joins the table to the window and the hardware. All that changes the game happens on this thread."""

from collections.abc import Callable
from typing import Any

from kivy.clock import Clock
from kivy.core.window import Window

from hardware.rig import Rig
from ui.flow.table import Table
from ui.screens.theme import CREAM
from ui.window.raster import channels
from ui.window.stage import Stage

_TYPED = {8: "\b", 13: "\n", 271: "\n"}


class App:
    def __init__(self, table: Table, make_rig: Callable[[Callable[[], None]], Rig]) -> None:
        """`make_rig` is given the function with which any thread can ask for a `step`."""
        self.table = table
        self.on_dim: Callable[[bool], None] = lambda dimmed: None
        self._dimmed = False
        self._wake = Clock.create_trigger(self.step)
        self._alarm = Clock.create_trigger(self.step)
        self.rig = make_rig(self._wake)
        table.store.on_change = self._wake
        self.stage = Stage(self._on_tap, table.clock)
        self._bindings = {
            "on_key_down": self._on_key_down,
            "on_key_up": self._on_key_up,
            "on_textinput": self._on_text,
            "focus": self._on_focus,
        }

    def open(self) -> None:
        Window.set_title("Kotatsu Companion")
        Window.clearcolor = (*(channel / 255 for channel in channels(CREAM)), 1)
        Window.bind(**self._bindings)
        self.stage.size = Window.size
        Window.add_widget(self.stage)
        self.step()

    def close(self) -> None:
        Window.unbind(**self._bindings)
        Window.remove_widget(self.stage)
        self.rig.close()
        self.table.store.close()
        self._wake.cancel()
        self._alarm.cancel()

    def step(self, *_: object) -> None:
        """Takes in all that has happened, shows the outcome, and sets an alarm for whatever is due next."""
        table, rig = self.table, self.rig
        now = table.clock()
        signals = rig.drain()
        table.put_status(rig.status)
        for signal in signals:
            table.signal(signal)
        table.tick(now)
        view = table.view()
        self.stage.show(view)
        rig.show(
            frozenset() if view.dimmed else view.prompt.lit,
            view.prompt.beats,
            audible=table.preferences.sound,
        )
        if table.cues:
            rig.play(table.cues[-1])
            table.cues.clear()
        if view.dimmed != self._dimmed:
            self._dimmed = view.dimmed
            self.on_dim(view.dimmed)
        self._alarm.cancel()
        if (due := self.due()) is not None:
            self._alarm.timeout = max(0, due - table.clock())
            self._alarm()

    def due(self) -> float | None:
        return min((time for time in (self.table.due(), self.rig.due()) if time is not None), default=None)

    def _on_tap(self, control: str | None) -> None:
        self.table.tap(control)
        self.step()

    def _on_key_down(self, _window: Any, key: int, *_: object) -> None:
        if key in _TYPED:
            self.table.type(_TYPED[key])
        elif 0 < key < 128:
            self.rig.key(chr(key), True)
        self.step()

    def _on_key_up(self, _window: Any, key: int, *_: object) -> None:
        if 0 < key < 128 and self.rig.key(chr(key), False):
            self.step()

    def _on_text(self, _window: Any, text: str) -> None:
        self.table.type(text)
        self.step()

    def _on_focus(self, _window: Any, focused: bool) -> None:
        # The release of a key that is down now would go to another window.
        if not focused:
            self.rig.release_keys()
