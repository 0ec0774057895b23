"""A simulated phone: the page's side of the protocol, with no browser. Tests and the benchmark use it."""

import json
import os
import re
import socket
from contextlib import ExitStack
from typing import Any
from urllib.parse import urlsplit

from websockets.sync.client import connect

PATIENCE_SECONDS = 30


def get(origin: str, path: str) -> bytes:
    address = urlsplit(origin)
    with socket.create_connection((address.hostname, address.port), PATIENCE_SECONDS) as connection:
        connection.sendall(f"GET {path} HTTP/1.1\r\nHost: {address.netloc}\r\n\r\n".encode())
        return connection.makefile("rb").read().partition(b"\r\n\r\n")[2]


class SimulatedPhone:
    def __init__(self, link: str, language: str = "en", *, secret: str = "", tab: str = "") -> None:
        origin, _hash, code = link.partition("/#")
        self.secret, self.tab = secret or os.urandom(16).hex(), tab or os.urandom(16).hex()
        self.shown: dict[str, Any] = {}
        self.received: list[dict[str, Any]] = []
        self.taps = self.bytes_received = 0
        version = re.findall(r'"version": "(\w+)"', get(origin, "/settings.js").decode())[0]
        self._open = ExitStack()
        url = f"ws{origin.removeprefix('http')}/live"
        self.socket = self._open.enter_context(connect(url, proxy=None, max_queue=None))
        self.send(type="Hello", code=code, phone=self.secret, tab=self.tab, language=language, page=version)

    def close(self) -> None:
        self._open.close()

    def send(self, **message: object) -> None:
        self.socket.send(json.dumps(message))

    def tap(self, control: str) -> None:
        self.taps += 1
        self.send(type="PhoneTap", number=self.taps, control=control, revision=self.shown["revision"])

    def read(self) -> dict[str, Any]:
        """Takes in what has arrived, and returns the screen. Raises ConnectionClosed."""
        try:
            while True:
                data = self.socket.recv(0, decode=False)
                self.bytes_received += len(data)
                if message := json.loads(data):
                    self.received.append(message)
                    self.shown = message if message["type"] == "Shown" else self.shown
        except TimeoutError:
            return self.shown

    def is_answered(self) -> bool:
        return bool(self.read().get("done", -1) >= self.taps)
