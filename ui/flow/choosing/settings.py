"""How the table likes to choose, and the rows of the settings page that say so."""

from functools import partial
from typing import Annotated, Literal

from msgspec import Meta

from ui.flow.choosing.beat import BeatWindow
from ui.flow.context import GameContext
from ui.flow.services.preferences import Setting, SettingGroup
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.fields import choice, stepper
from ui.flow.toolkit.views import Row
from ui.i18n import _

COUNTDOWNS = range(2, 8)
TimeToPress = Literal["any", "gentle", "relaxed", "usual"]
WINDOWS: dict[TimeToPress, BeatWindow] = {
    "gentle": BeatWindow(0.6, 0.8),
    "relaxed": BeatWindow(0.45, 0.45),
    "usual": BeatWindow(),
}
"""The strict ones, by the names under which tables have stored them."""


class ChoosingSettings(SettingGroup):
    countdown = Setting(3, Annotated[int, Meta(ge=COUNTDOWNS[0], le=COUNTDOWNS[-1])])
    window = Setting[TimeToPress]("any", TimeToPress)
    on_the_beat = Setting(False)
    """Whether a table with two buttons a seat chooses on the beat all the same."""


def setting_rows(context: GameContext, controls: Controls) -> list[Row]:
    settings = ChoosingSettings(context.preferences.storage)
    window = WINDOWS.get(settings.window)
    windows = {"any": _("Any time"), "gentle": _("Gentle"), "relaxed": _("Relaxed"), "usual": _("Sharp")}
    put_countdown = partial(setattr, settings, "countdown")
    rows = [
        Row(
            _("Countdown"),
            _("How many counts before the beat"),
            stepper(controls, "countdown", settings.countdown, COUNTDOWNS, put_countdown),
        ),
        Row(
            _("Time to press"),
            _("{before} s before the beat to {after} s after", before=window.before, after=window.after)
            if window
            else _("From the first count until the reveal"),
            choice(controls, settings, "window", windows),
        ),
    ]
    if context.devices.wiring.per_seat == 2:
        ways = choice(controls, settings, "on_the_beat", {False: _("In secret"), True: _("Countdown")})
        rows.append(Row(_("Choosing to stay or leave"), controls=ways))
    return rows
