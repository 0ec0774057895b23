"""The panel: which way up, how bright, and when it dims."""

from functools import partial
from math import ceil

from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.views import Control, Message, Prompt, Rows
from ui.i18n import _, ngettext
from ui.pages.setup.page import Setup, SetupPage

ROTATION, BRIGHTNESS, DIMMING = "display.rotation", "display.brightness", "display.dim_after_minutes"
CONFIRM_SECONDS = 15


class ScreenPage(SetupPage):
    def prompt(self, controls: Controls) -> Prompt:
        choices, backlight, rows = self._choices, self._setup.machine.backlight, []
        if self._setup.machine.rotate:
            turns = (self._turn(controls, degrees) for degrees in (None, 0, 90, 180, 270))
            rows.append(self._row(ROTATION, _("Rotation"), _("Clockwise; touch turns with it"), *turns))
        if backlight and backlight.adjustable:
            steps = self._percent_steps(controls, BRIGHTNESS, backlight.brightness, 20)
            rows.append(self._row(BRIGHTNESS, _("Brightness"), "", *steps))
        minutes = sorted({2, 10, 30, choices.value(DIMMING)} - {0})
        labels = {n: _("{n} min", n=n) for n in minutes} | {0: _("Never")}
        usual = _("In a game it waits six times as long")
        rows.append(self._row(DIMMING, _("Dim when idle"), usual, *self._options(controls, DIMMING, labels)))
        return Prompt(_("Screen"), Rows(tuple(rows)))

    def _turn(self, controls: Controls, degrees: int | None) -> Control:
        value, label = ("auto", _("Auto")) if degrees is None else (degrees, f"{degrees}°")
        chosen = self._choices.value(ROTATION) == degrees
        action = (lambda: None) if chosen else partial(self._try, value)
        return self._option(controls, ROTATION, f"rotation:{value}", action, label, chosen=chosen)

    def _try(self, rotation: object) -> None:
        self._choices.try_out({ROTATION: rotation})
        self._pages.open(ConfirmRotation(self._setup, rotation))


class ConfirmRotation(SetupPage):
    """Touch may not follow the picture on every panel, so nothing is stored until a tap has proved it."""

    def __init__(self, setup: Setup, rotation: object) -> None:
        super().__init__(setup)
        self._rotation, self._until = rotation, self._clock() + CONFIRM_SECONDS

    def prompt(self, controls: Controls) -> Prompt:
        text = ngettext("It turns back in {n} second.", "It turns back in {n} seconds.", self._seconds_left())
        buttons = (
            controls.add("cancel", self._pages.back, _("Turn it back")),
            controls.add("keep", self._keep, _("Keep it"), style="primary"),
        )
        return Prompt(_("Is this the right way up?"), Message(text), buttons=buttons)

    def tick(self, now: float) -> None:
        if now >= self._until:
            self._pages.back()

    def due(self) -> float:
        return self._until - max(0, self._seconds_left() - 1)

    def on_covered(self) -> None:
        """A stray touch may have opened the menu, and only the top page is told the time."""
        self._until = self._clock()
        self._choices.reload()

    def on_closed(self) -> None:
        self._choices.reload()

    def _seconds_left(self) -> int:
        return max(0, ceil(self._until - self._clock() - 1e-6))

    def _keep(self) -> None:
        self._choices.choose({ROTATION: self._rotation})
        self._pages.back()
