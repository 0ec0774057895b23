"""Asks systemd for what the unprivileged app cannot do itself. systemd/polkit.rules lists what it may ask."""

# Long enough for systemd to start a helper on a busy Pi 3, and well inside the watchdog's timeout.
ANSWER_SECONDS = 20


def ask(*command: str) -> str | None:
    """Runs one of systemd's commands, and returns the reason if it fails."""
    import subprocess

    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, errors="replace", timeout=ANSWER_SECONDS
        )
    except OSError as error:
        return f"{command[0]}: {error.strerror}"
    except subprocess.TimeoutExpired:
        return f"{command[0]}: timeout"
    if done.returncode == 0:
        return None
    return " ".join(done.stderr.split()) or f"{command[0]}: status {done.returncode}"


def start_unit(unit: str, *, wait: bool = True) -> str | None:
    return ask("systemctl", "--no-ask-password", *([] if wait else ["--no-block"]), "start", unit)


def stop_unit(unit: str) -> str | None:
    return ask("systemctl", "--no-ask-password", "stop", unit)
