"""The way from the game to a login prompt, for a Pi that has a keyboard and no SSH."""

from pathlib import Path

from hardware.host import sysfs, system
from hardware.host.paths import ROOT

LOGIN_UNIT = "kotatsu-login.service"
# From linux/input-event-codes.h: Enter, and the three rows of letters.
_TYPING_KEYS = {28, *range(16, 26), *range(30, 39), *range(44, 51)}


def has_keyboard(root: Path = ROOT) -> bool:
    """Whether something that can type a name is attached, which a power button or a remote control cannot."""
    inputs = (root / "sys/class/input").glob("event*/device/capabilities/key")
    return any(sysfs.read_bits(keys) >= _TYPING_KEYS for keys in inputs)


def log_in() -> str | None:
    """Has systemd stop the app and show a login prompt, after which the app comes back. Returns why not."""
    return system.start_unit(LOGIN_UNIT, wait=False)
