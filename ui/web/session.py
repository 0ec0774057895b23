"""One browser's WebSocket, once it has given the code."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

import msgspec
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from ui.web import limits
from ui.web.limits import Allowance
from ui.web.messages import Farewell, Fetch, PhoneTap

_HEARTBEAT = b"{}"
_REQUESTS = msgspec.json.Decoder[PhoneTap | Fetch](PhoneTap | Fetch)


class BrowserSession:
    def __init__(self, connection: ServerConnection) -> None:
        self._connection = connection
        self._unsent: dict[str, bytes] = {}
        self._has_unsent, self.answered = asyncio.Event(), asyncio.Event()
        self._farewell: Farewell | None = None

    def post(self, topic: str, message: bytes) -> None:
        """Replaces an unsent message on the same topic, so nothing piles up behind a slow browser."""
        self._unsent[topic] = message
        self._has_unsent.set()

    def dismiss(self, why: Farewell) -> None:
        self._farewell = why
        self._has_unsent.set()

    def drop(self) -> None:
        self._connection.transport.abort()

    async def run(self, pass_on: Callable[[PhoneTap | Fetch], None]) -> None:
        reading = asyncio.create_task(self._read(pass_on))
        writing = asyncio.create_task(self._write())
        closing = asyncio.create_task(self._connection.wait_closed())
        try:
            await asyncio.wait((writing, closing), return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in (reading, writing, closing):
                task.cancel()

    async def _read(self, pass_on: Callable[[PhoneTap | Fetch], None]) -> None:
        """The app has at most one request of each browser before it, however many are sent."""
        taps = Allowance(limits.TAPS_A_SCREEN, time.monotonic)
        files = Allowance(limits.FILES_A_SCREEN, time.monotonic)
        with suppress(ConnectionClosed):
            while await self.answered.wait():
                try:
                    request = _REQUESTS.decode(await self._connection.recv())
                except ValueError:
                    return self.dismiss(Farewell.NONSENSE)
                if not (files if isinstance(request, Fetch) else taps).spend():
                    return self.dismiss(Farewell.TOO_FAST)
                if self._farewell:
                    return None
                self.answered.clear()
                pass_on(request)
        return None

    async def _write(self) -> None:
        """A locked phone's socket can stay open and dead, so the page goes by the heartbeat."""
        try:
            while not self._farewell:
                messages = list(self._unsent.values()) or [_HEARTBEAT]
                self._unsent.clear()
                self._has_unsent.clear()
                async with asyncio.timeout(limits.PATIENCE_SECONDS):
                    for message in messages:
                        await self._connection.send(message, text=True)
                with suppress(TimeoutError):
                    async with asyncio.timeout(limits.HEARTBEAT_SECONDS):
                        await self._has_unsent.wait()
            await self._connection.close(self._farewell)
        except (TimeoutError, ConnectionClosed):
            self.drop()
