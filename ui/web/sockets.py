"""The server's first line: how many sockets, how many bytes, and for how long."""

import socket
import time
from collections.abc import Callable

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.netutil import add_accept_handler
from tornado.web import Application

from ui.web import limits
from ui.web.limits import Allowance, allowances


class _LimitedStream(IOStream):
    """Ends past its allowance, before any more is parsed."""

    def __init__(self, connection: socket.socket, on_close: Callable[[], None]) -> None:
        super().__init__(connection)
        self._on_close = on_close
        self._bytes = Allowance(limits.BYTES_A_SOCKET, time.monotonic)

    def read_from_fd(self, buf: bytearray | memoryview) -> int | None:
        count = super().read_from_fd(buf)
        return count if not count or self._bytes.spend(count) else 0

    def close_fd(self) -> None:
        super().close_fd()
        self._on_close()


def listen(listener: socket.socket, application: Application) -> None:
    server = HTTPServer(
        application,
        idle_connection_timeout=limits.PATIENCE_SECONDS,
        body_timeout=limits.PATIENCE_SECONDS,
        max_header_size=limits.HEADER_BYTES,
        max_body_size=limits.MESSAGE_BYTES,
    )
    addresses: list[str] = []
    new = allowances(limits.CONNECTIONS_AN_ADDRESS, time.monotonic)

    def accept(connection: socket.socket, peer: tuple[str, int]) -> None:
        address = peer[0]
        has_room = len(addresses) < limits.SOCKETS and addresses.count(address) < limits.SOCKETS_AN_ADDRESS
        if not (has_room and new(address).spend()):
            return connection.close()
        # The kernel drops a browser that does not read what it was sent.
        connection.setsockopt(
            socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, int(limits.PATIENCE_SECONDS * 1000)
        )
        addresses.append(address)
        return server.handle_stream(_LimitedStream(connection, lambda: addresses.remove(address)), peer)

    listener.setblocking(False)
    add_accept_handler(listener, accept)
