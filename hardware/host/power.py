"""Shutting down from the touchscreen, and whether the games will still be there afterwards."""

from pathlib import Path

from hardware.host import sysfs, system
from hardware.host.paths import ROOT

LOGIND = ("org.freedesktop.login1", "/org/freedesktop/login1", "org.freedesktop.login1.Manager")


def shut_down() -> str | None:
    """Asks logind to power off. Returns the reason if it fails."""
    return system.ask("busctl", "call", *LOGIND, "PowerOff", "b", "false")


def forgets_at_reboot(root: Path = ROOT) -> bool:
    """Whether raspi-config's overlay file system is on, which keeps every write in memory only."""
    options = sysfs.read(root / "proc/cmdline").split()
    return any(option.startswith("overlayroot=tmpfs") or option == "boot=overlay" for option in options)
