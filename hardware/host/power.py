"""Shutting down from the touchscreen, and whether the games will still be there afterwards."""

from pathlib import Path

from hardware.host.paths import ROOT

LOGIND = ("org.freedesktop.login1", "/org/freedesktop/login1", "org.freedesktop.login1.Manager")
ANSWER_SECONDS = 5  # The UI loop waits for it, so this stays well inside the watchdog's timeout.


def shut_down() -> str | None:
    """Asks logind to power off, which the installer's polkit rule allows. Returns the reason if it fails."""
    import subprocess

    command = ["busctl", f"--timeout={ANSWER_SECONDS}", "call", *LOGIND, "PowerOff", "b", "false"]
    try:
        call = subprocess.run(command, capture_output=True, errors="replace", timeout=2 * ANSWER_SECONDS)
    except OSError as error:
        return f"busctl: {error.strerror}"
    except subprocess.TimeoutExpired:
        return "busctl: timeout"
    if call.returncode == 0:
        return None
    return " ".join(call.stderr.split()) or f"busctl: status {call.returncode}"


def forgets_at_reboot(root: Path = ROOT) -> bool:
    """Whether raspi-config's overlay file system is on, which keeps every write in memory only."""
    try:
        options = (root / "proc/cmdline").read_text(errors="replace").split()
    except OSError:
        return False
    return any(option.startswith("overlayroot=tmpfs") or option == "boot=overlay" for option in options)
