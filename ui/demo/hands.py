"""Fingers for the real window: touches at screen positions and key presses, in simulated time."""

from pathlib import Path

from kivy.core.window import Window

from ui.demo.finger import Finger
from ui.flow.controls import GUARD_SECONDS
from ui.flow.views import View
from ui.screens.primitives import spots
from ui.window.app import App


class SimulatedClock:
    def __init__(self) -> None:
        self.now = 1000.0

    def __call__(self) -> float:
        return self.now


class Hands:
    def __init__(self, app: App, clock: SimulatedClock) -> None:
        self.app, self.table, self.clock = app, app.table, clock

    @property
    def view(self) -> View:
        assert self.app.stage.view
        return self.app.stage.view

    def controls(self) -> list[str]:
        return [spot.control for spot in spots(self.app.stage.primitives)]

    def wait(self, seconds: float) -> None:
        """Lets time pass, stopping wherever the app has something due."""
        until = self.clock.now + seconds
        while self.clock.now < until:
            due = self.app.due()
            self.clock.now = until if due is None else min(until, max(due, self.clock.now + 0.001))
            self.app.step()

    def tap(self, *controls: str) -> None:
        """Taps each control in the middle, after a moment to see it."""
        for control in controls:
            self.wait(GUARD_SECONDS + 0.01)
            self.touch(*self.position(control))

    def position(self, control: str) -> tuple[float, float]:
        for spot in spots(self.app.stage.primitives):
            if spot.control == control:
                return self.app.stage.window_point(spot.box.centre)
        raise LookupError(f"no {control!r} at {self.view.prompt.title!r}, only {self.controls()}")

    def touch(self, x: float, y: float) -> None:
        finger = Finger(x, y)
        finger.press()
        finger.lift()

    def key(self, name: str, down: bool) -> None:
        if down:
            Window.dispatch("on_key_down", ord(name), 0, name, [])
        else:
            Window.dispatch("on_key_up", ord(name), 0)

    def button(self, place: int, down: bool, *, stay: bool = False) -> None:
        self.key("qwert"[place - 1] if stay else str(place), down)

    def press(self, place: int, *, stay: bool = False) -> None:
        for down in (True, False):
            self.button(place, down, stay=stay)
            self.wait(0.08)

    def look(self, name: str, *, pause: bool = True) -> None:
        """A screen worth a look has come up. Those who watch or photograph override this."""

    def screenshot(self, path: Path) -> None:
        self.app.stage.land()
        Window.dispatch("on_draw")
        # Kivy numbers the file, and reads its name as a format string.
        Path(Window.screenshot(str(path).replace("{", "{{").replace("}", "}}"))).replace(path)
