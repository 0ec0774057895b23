"""The web server. It is a process of its own, so that no client can take the interpreter from the window.

It knows nothing of the game: it checks who may speak, and relays. It ends when the app closes its socket.
"""

import asyncio
import logging
import os
import signal
import socket
import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import cast

import msgspec
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from ui import i18n
from ui.web import limits
from ui.web.gate import Gate, fingerprint
from ui.web.messages import (
    Admit,
    Asked,
    Download,
    Farewell,
    Gone,
    Hello,
    Joined,
    Relay,
    SendFile,
    ToApp,
    ToServer,
)
from ui.web.session import BrowserSession
from ui.web.site import Site
from ui.web.sockets import LimitedConnection, SocketCount, answer

NICENESS = 5
LONGEST_LINE = 2**26


class Switchboard:
    def __init__(self, app: asyncio.StreamWriter, site: Site, data_dir: Path | None) -> None:
        self._app, self._site, self._data_dir = app, site, data_dir
        self._gate = Gate(time.monotonic)
        self._sessions: dict[str, BrowserSession] = {}
        self._history: asyncio.Future[bytes] | None = None

    def obey(self, line: bytes) -> None:
        message: ToServer = msgspec.json.decode(line, type=ToServer)
        if isinstance(message, Admit):
            self._gate.admit(message.code, message.phones)
            for session in self._sessions.values():
                session.dismiss(Farewell.WRONG_CODE)
        elif addressee := self._sessions.get(message.viewer):
            if isinstance(message, Relay):
                addressee.post("screen", bytes(message.message))
            else:
                self._send_file(addressee, message)
            if isinstance(message, SendFile) or message.answers:
                addressee.answered.set()

    async def attend(self, connection: ServerConnection) -> None:
        try:
            async with asyncio.timeout(limits.PATIENCE_SECONDS):
                hello = msgspec.json.decode(await connection.recv(), type=Hello)
        except (TimeoutError, ValueError, ConnectionClosed):
            return await connection.close(Farewell.NONSENSE)
        phone, viewer = fingerprint(hello.phone), fingerprint(hello.phone + hello.tab)
        if refusal := self._refusal(cast("LimitedConnection", connection).address, hello, phone, viewer):
            return await connection.close(refusal)
        if earlier := self._sessions.get(viewer):
            earlier.drop()
        session = self._sessions[viewer] = BrowserSession(connection)
        self._tell(Joined(viewer, phone, hello.language, hello.code))
        try:
            return await session.run(lambda request: self._tell(Asked(viewer, request)))
        finally:
            if self._sessions.get(viewer) is session:
                del self._sessions[viewer]
                self._tell(Gone(viewer))

    def _refusal(self, address: str, hello: Hello, phone: str, viewer: str) -> Farewell | None:
        if hello.page != self._site.version:
            return Farewell.OLD_PAGE
        if hello.language not in i18n.LANGUAGES:
            return Farewell.NONSENSE
        full = len(self._sessions) >= limits.SCREENS and viewer not in self._sessions
        return self._gate.refusal(address, phone, hello.code) or (Farewell.FULL if full else None)

    def _tell(self, message: ToApp) -> None:
        self._app.write(msgspec.json.encode(message) + b"\n")

    def _send_file(self, session: BrowserSession, message: SendFile) -> None:
        if message.download:
            session.post("game", msgspec.json.encode(message.download))
            return
        if not self._history or self._history.done():
            self._history = asyncio.ensure_future(asyncio.to_thread(_history, self._data_dir))
        self._history.add_done_callback(lambda read: session.post("history", read.result()))


def _history(data_dir: Path | None) -> bytes:
    from companion.errors import BadInput
    from companion.store import reader
    from companion.store.history.spreadsheet import history_csv

    text = ""
    with suppress(BadInput):
        text = history_csv(reader.history(data_dir) if data_dir else [])
    return msgspec.json.encode(Download("history.csv", text))


async def _serve(listener: socket.socket, channel: socket.socket, data_dir: Path | None) -> None:
    from_app, to_app = await asyncio.open_connection(sock=channel, limit=LONGEST_LINE)
    site = Site()
    switchboard = Switchboard(to_app, site, data_dir)
    if not (first := await from_app.readline()):
        return
    switchboard.obey(first)  # The code, before anyone can be told that theirs is wrong.
    await serve(
        switchboard.attend,
        sock=listener,
        process_request=partial(answer, site),
        create_connection=cast("type[ServerConnection]", partial(LimitedConnection, SocketCount())),
        compression=None,
        server_header=None,
        open_timeout=limits.PATIENCE_SECONDS,
        ping_interval=limits.PATIENCE_SECONDS,
        ping_timeout=limits.PATIENCE_SECONDS,
        close_timeout=1,
        max_size=limits.MESSAGE_BYTES,
    )
    with suppress(ConnectionError):
        while (line := await from_app.readline()).endswith(b"\n"):
            switchboard.obey(line)


def main(listener: str, channel: str, data_dir: str) -> None:
    os.nice(NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the app, whose end is this one's too.
    # Or anyone on the network could fill the journal with bad requests.
    logging.getLogger("websockets").setLevel(logging.CRITICAL)
    sockets = socket.socket(fileno=int(listener)), socket.socket(fileno=int(channel))
    asyncio.new_event_loop().run_until_complete(_serve(*sockets, Path(data_dir) if data_dir else None))
    os._exit(0)  # There is nothing to save, and no browser's goodbye is worth waiting for.


if __name__ == "__main__":
    main(*sys.argv[1:])
