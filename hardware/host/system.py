"""Asks systemd for what the unprivileged app cannot do itself. systemd/polkit.rules lists what it may ask."""

# Inside the watchdog's timeout, since the screen's thread may be the one that waits.
ANSWER_SECONDS = 20
# For a unit to do its work, which only other threads wait for. A big, slow stick takes a while to mount.
UNIT_SECONDS = 90


def ask(*command: str, seconds: float = ANSWER_SECONDS) -> str | None:
    """Runs one of systemd's commands, and returns the reason if it fails."""
    import subprocess

    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, errors="replace", timeout=seconds
        )
    except OSError as error:
        return f"{command[0]}: {error.strerror}"
    except subprocess.TimeoutExpired:
        return f"{command[0]}: timeout"
    if done.returncode == 0:
        return None
    return " ".join(done.stderr.split()) or f"{command[0]}: status {done.returncode}"


def start_unit(unit: str, *, wait: bool = True, seconds: float = UNIT_SECONDS) -> str | None:
    if not wait:
        return ask("systemctl", "--no-ask-password", "--no-block", "start", unit)
    return ask("systemctl", "--no-ask-password", "start", unit, seconds=seconds)


def stop_unit(unit: str) -> str | None:
    return ask("systemctl", "--no-ask-password", "stop", unit, seconds=UNIT_SECONDS)
