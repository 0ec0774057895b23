"""What the screens may ask of the computer that they run on."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from hardware.host.backlight import Backlight
from hardware.host.paths import ROOT


class Machine(NamedTuple):
    """Each action returns why it could not be done, or None."""

    kiosk: bool = False
    leave: Callable[[], str | None] = lambda: None
    """The kiosk shuts down, and a window just closes."""
    can_log_in: Callable[[], bool] = lambda: False
    """Whether this is the kiosk, with a keyboard attached."""
    log_in: Callable[[], str | None] = lambda: None
    """Gives the screen to a login prompt."""
    can_draw: Callable[[str], bool] = lambda text: True
    """False for text that the screen's fonts lack, and that it spells in Latin letters."""
    root: Path = ROOT
    """Where its /dev, /sys and /etc are."""
    is_installed: bool = False
    """Whether this is the installed service, which may set the clock and use USB sticks."""
    backlight: Backlight | None = None
    rotate: Callable[[int | None], None] | None = None
    """Turns picture and touch clockwise by these degrees. None is the automatic way up."""
