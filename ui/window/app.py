"""Shows the table in the window, and passes on its touches, keys and time."""

from collections.abc import Callable
from typing import Any

from kivy.clock import Clock
from kivy.core.window import Window

from hardware.rig import Rig
from ui.flow.loop import TableLoop
from ui.flow.table import Table
from ui.i18n import _
from ui.screens.primitives import Spot
from ui.screens.theme import CREAM
from ui.screens.touch import Touches
from ui.window.raster import channels
from ui.window.stage import Stage

SOONEST_ALARM = 0.002
"""So that something overdue, which has to wait for a key that is held back, does not spin the loop."""


class App:
    def __init__(self, table: Table, make_rig: Callable[[Callable[[], None]], Rig]) -> None:
        """`make_rig` is given `wake`."""
        self.table = table
        self.on_dim: Callable[[bool], None] = lambda dimmed: None
        self.wake: Callable[[], None]
        """Asks for a `step`, from any thread."""
        self._dimmed = False
        self.wake = self._wake = Clock.create_trigger(self.step)
        self._alarm = Clock.create_trigger(self.step)
        self.rig = make_rig(self.wake)
        self.loop = TableLoop(table, self.rig)
        self.touches = Touches(table)
        self.after_step: list[Callable[[], None]] = []
        """Called before the frame is drawn, so each should only arrange for its work."""
        table.store.on_change = self.wake
        self.stage = Stage(self._on_tap, table.clock, self._on_extra_touch)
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
        self.loop.close()
        self._wake.cancel()
        self._alarm.cancel()

    def step(self, *_unused: object) -> None:
        """Shows the outcome of all that has happened, and sets an alarm for whatever is due next."""
        view = self.loop.step()
        try:
            self.stage.show(view)
        except Exception:
            self.table.faults.after_showing()
            self.step()
            return
        if view.dimmed != self._dimmed:
            self._dimmed = view.dimmed
            self.on_dim(view.dimmed)
        for call in self.after_step:
            call()
        self._alarm.cancel()
        if (due := self.loop.due()) is not None:
            since_turn = Clock.time() - Clock.get_time()  # Kivy counts from when the loop last turned.
            self._alarm.timeout = since_turn + max(SOONEST_ALARM, due - self.table.clock())
            self._alarm()

    def _on_tap(self, spot: Spot | None) -> None:
        self.touches.touch(spot)
        self.step()

    def _on_extra_touch(self) -> None:
        self.touches.touch(None)  # It wakes a dimmed screen.
        self.table.feedback.say(lambda: _("One finger at a time"))
        self.step()

    def _on_key_down(self, _window: Any, key: int, *_unused: object) -> None:
        self.loop.on_key(key, True)
        self.step()

    def _on_key_up(self, _window: Any, key: int, *_unused: object) -> None:
        self.loop.on_key(key, False)
        self.step()

    def _on_text(self, _window: Any, text: str) -> None:
        self.loop.on_text(text)
        self.step()

    def _on_focus(self, _window: Any, focused: bool) -> None:
        if not focused:
            self.rig.release_keys()  # Their release would go to another window.
