"""Joins the table to the hardware. All that changes the game happens on the one thread that steps this."""

from hardware.keyboard import key_name
from hardware.rig import Rig
from hardware.signals import Edge, InputChange, Tag, Typed
from ui.flow.commands import TypeText
from ui.flow.table import Table
from ui.flow.toolkit.views import View


class TableLoop:
    def __init__(self, table: Table, rig: Rig) -> None:
        self.table, self.rig = table, rig

    def step(self) -> View:
        """Takes in all that has happened, sets the lamps and the sound, and returns what to show."""
        table, rig = self.table, self.rig
        now = table.clock()
        signals = rig.drain()
        table.devices.status = rig.status
        for signal in signals:
            if isinstance(signal, Edge | InputChange | Tag):
                table.handle(signal)
            elif isinstance(signal, Typed):
                table.handle(TypeText(signal.text))
        table.tick(rig.drained_until(now))
        rig.rewire(table.devices.wiring, listening=table.pages.top.listens)
        table.devices.status = rig.status
        view = table.present()
        rig.rest(view.dimmed)
        lit = frozenset() if view.dimmed else view.prompt.lit
        rig.show(lit, view.prompt.beats, audible=table.preferences.sound)
        if cues := table.feedback.cues:
            rig.play(cues[-1])
            cues.clear()
        return view

    def due(self) -> float | None:
        return min((time for time in (self.table.due(), self.rig.due()) if time is not None), default=None)

    def on_key(self, code: int, down: bool) -> None:
        self.rig.keyboard.key(key_name(code), down)

    def on_text(self, text: str) -> None:
        self.rig.keyboard.text(text)

    def close(self) -> None:
        self.rig.close()
        self.table.store.close()
