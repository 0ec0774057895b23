"""What the screens may ask of the computer that they run on."""

from collections.abc import Callable
from typing import NamedTuple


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
