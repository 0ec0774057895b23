"""A simulated user of the laid-out screens, who touches positions and presses keys in simulated time."""

from collections.abc import Sequence

from ui.flow.game.live_game import LiveGame
from ui.flow.loop import TableLoop
from ui.flow.toolkit.timing import NEW_CONTROL_SECONDS, UNDER_A_FINGER_SECONDS
from ui.flow.toolkit.views import View
from ui.screens.box import Box, Point
from ui.screens.frame import screen
from ui.screens.primitives import Primitive, Spot, spot_at, spots
from ui.screens.touch import Touches

SHEET = Box(0, 0, 800, 480)


class SimulatedClock:
    def __init__(self) -> None:
        self.now = 1000.0

    def __call__(self) -> float:
        return self.now


class SimulatedUser:
    def __init__(self, loop: TableLoop, clock: SimulatedClock) -> None:
        self.loop, self.table, self.clock = loop, loop.table, clock
        self.touches = Touches(loop.table)
        self._view: View | None = None
        self._laid_out: list[Primitive] | None = None

    # What a window does differently

    def step(self) -> None:
        if (view := self.loop.step()) != self._view:
            self._view, self._laid_out = view, None

    @property
    def view(self) -> View:
        assert self._view
        return self._view

    @property
    def primitives(self) -> Sequence[Primitive]:
        if self._laid_out is None:
            self._laid_out = list(screen(self.view, SHEET))
        return self._laid_out

    def position(self, control: str) -> Point:
        return self._turned(*self._spot(control).box.centre)

    def touch(self, x: float, y: float) -> None:
        point = self._turned(x, y)
        self.touches.touch(spot_at(point, self.primitives))
        self.step()

    def key(self, name: str, down: bool) -> None:
        self.loop.on_key(ord(name), down)
        self.step()

    def look(self, name: str, *, pause: bool = True) -> None:
        """A screen worth a look has come up. Those who watch or photograph override this."""

    # What players do

    @property
    def game(self) -> LiveGame:
        assert self.table.game
        return self.table.game

    def controls(self) -> list[str]:
        return [spot.control for spot in spots(self.primitives)]

    def wait(self, seconds: float) -> None:
        """Lets time pass, stopping wherever the table has something due."""
        until = self.clock.now + seconds
        while self.clock.now < until:
            due = self.loop.due()
            self.clock.now = until if due is None else min(until, max(due, self.clock.now + 0.001))
            self.step()

    def tap(self, *controls: str) -> None:
        """Taps each control in the middle, after a moment to see it."""
        for control in controls:
            self.wait(max(NEW_CONTROL_SECONDS, self.table.takes_taps_from(control) - self.clock.now) + 0.01)
            if self.touches.has_replaced(self._spot(control)):
                self.wait(UNDER_A_FINGER_SECONDS - NEW_CONTROL_SECONDS)
            self.touch(*self.position(control))

    def type_number(self, number: int) -> None:
        self.tap(*(f"key:{digit}" for digit in str(number)), "ok")

    def button(self, place: int, down: bool, *, stay: bool = False) -> None:
        self.key("qwert"[place - 1] if stay else str(place), down)

    def press(self, place: int, *, stay: bool = False) -> None:
        for down in (True, False):
            self.button(place, down, stay=stay)
            self.wait(0.08)

    def _turned(self, x: float, y: float) -> Point:
        """Between the sheet and a window, whose y runs up. It is the same both ways."""
        return (SHEET.w - x, y) if self.view.flipped else (x, SHEET.h - y)

    def _spot(self, control: str) -> Spot:
        for spot in spots(self.primitives):
            if spot.control == control:
                return spot
        raise LookupError(f"no {control!r} at {self.view.prompt.title!r}, only {self.controls()}")
