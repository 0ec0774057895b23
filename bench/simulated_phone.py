"""The page's side of the protocol, with no browser. It needs only the standard library."""

import gzip
import json
import os
import re
import threading
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from typing import Any
from urllib.parse import urlsplit

PATIENCE_SECONDS = 30


class SimulatedPhone:
    def __init__(self, link: str, language: str = "en", *, secret: str = "", tab: str = "") -> None:
        self._address, code = urlsplit(link).netloc, urlsplit(link).fragment
        self.secret, self.tab = secret or os.urandom(16).hex(), tab or os.urandom(16).hex()
        self.shown: dict[str, Any] = {}
        self.farewell = ""
        """Why the session has ended: the server's word for it, or "dropped"."""
        self.taps = self.bytes_received = 0
        self._spare: list[HTTPConnection] = []
        version = re.findall(r'"version": "(\w+)"', self.fetch("/settings.js").decode())[0]
        self.bytes_received = 0
        hello = {"code": code, "phone": self.secret, "tab": self.tab, "language": language, "page": version}
        self.session = self.post("/join", **hello).get("session")
        threading.Thread(target=self._poll, daemon=True).start()

    def close(self) -> None:
        self.farewell = self.farewell or "closed"
        while self._spare:
            self._spare.pop().close()

    def tap(self, control: str) -> None:
        self.taps += 1
        tap = {
            "type": "PhoneTap",
            "number": self.taps,
            "control": control,
            "revision": self.shown["revision"],
        }
        self.post("/request", session=self.session, request=tap)

    def read(self) -> dict[str, Any]:
        return self.shown

    def is_answered(self) -> bool:
        if self.farewell:
            raise ConnectionError(self.farewell)
        return bool(self.shown.get("done", -1) >= self.taps)

    def post(self, path: str, **message: object) -> dict[str, Any]:
        try:
            answer: dict[str, Any] = json.loads(self.fetch(path, json.dumps(message).encode()))
        except (OSError, HTTPException, ValueError):
            answer = {"farewell": "dropped"}
        self.farewell = self.farewell or answer.get("farewell", "")
        return answer

    def fetch(self, path: str, body: bytes | None = None) -> bytes:
        """As a browser does, it tries a kept connection, and a new one if the server has closed that."""
        try:
            return self._exchange(self._spare.pop(0), path, body)
        except (IndexError, ConnectionError):
            return self._exchange(HTTPConnection(self._address, timeout=PATIENCE_SECONDS), path, body)

    def _exchange(self, connection: HTTPConnection, path: str, body: bytes | None) -> bytes:
        connection.request("GET" if body is None else "POST", path, body, {"Accept-Encoding": "gzip"})
        with closing(connection.getresponse()) as response:
            data = response.read()
        self._spare.append(connection)
        self.bytes_received += len(data)
        return gzip.decompress(data) if response.getheader("Content-Encoding") else data

    def _poll(self) -> None:
        seen = 0
        while not self.farewell:
            news = self.post("/poll", session=self.session, seen=seen)
            seen, self.shown = news.get("number", seen), news.get("shown", self.shown)
        self.close()
