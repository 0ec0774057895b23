"""Tells systemd that the app is up and still drawing (see sd_notify(3)). Silent anywhere else."""

import os
from contextlib import suppress

PINGS_PER_TIMEOUT = 4


class Notifier:
    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        #: Seconds between pings, or None when no watchdog is listening.
        self.ping_interval = _ping_interval() if address else None

    def ready(self) -> None:
        self._send(b"READY=1")

    def ping(self) -> None:
        """Call this from the UI loop: a thread of its own would hide a frozen screen."""
        self._send(b"WATCHDOG=1")

    def stopping(self) -> None:
        self._send(b"STOPPING=1")

    def _send(self, message: bytes) -> None:
        if not self._address:
            return
        import socket

        # A busy or missing listener must neither stall nor stop the game.
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
            sender.sendto(message, socket.MSG_DONTWAIT, self._address)


def _ping_interval() -> float | None:
    timeout = os.environ.get("WATCHDOG_USEC", "")
    watches_us = os.environ.get("WATCHDOG_PID") in (None, str(os.getpid()))
    if not (watches_us and timeout.isdecimal() and int(timeout)):
        return None
    return int(timeout) / 1_000_000 / PINGS_PER_TIMEOUT
