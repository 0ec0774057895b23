"""The server's first line: how many sockets, how many bytes, and which HTTP requests."""

import asyncio
import time
from collections import Counter
from http import HTTPStatus
from typing import Any, cast

from websockets.asyncio.server import ServerConnection
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from ui.web import limits
from ui.web.gate import is_own_host, is_own_page
from ui.web.limits import Allowance, Allowances
from ui.web.site import Resource, Site

LIVE_PATH = "/live"


class SocketCount:
    def __init__(self) -> None:
        self._open = Counter[str]()
        self._new = Allowances(limits.CONNECTIONS_AN_ADDRESS, time.monotonic)

    def add(self, address: str) -> bool:
        """Says whether this one is within the limits. It counts either way, until it is removed."""
        self._open[address] += 1
        return (
            self._open[address] <= limits.SOCKETS_AN_ADDRESS
            and self._open.total() <= limits.SOCKETS
            and self._new[address].spend()
        )

    def remove(self, address: str) -> None:
        self._open -= Counter([address])


class LimitedConnection(ServerConnection):
    """Is dropped past a limit, before any of it is parsed."""

    def __init__(self, count: SocketCount, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.address = ""
        self._count = count
        self._bytes = Allowance(limits.BYTES_A_SOCKET, time.monotonic)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.address = (transport.get_extra_info("peername") or ("",))[0]
        if not self._count.add(self.address):
            cast("asyncio.Transport", transport).abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._count.remove(self.address)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._bytes.spend(len(data)):
            super().data_received(data)
        else:
            self.transport.abort()


def answer(site: Site, _connection: ServerConnection, request: Request) -> Response | None:
    """None lets the request become a WebSocket."""
    hosts = request.headers.get_all("Host")
    if len(hosts) != 1 or not is_own_host(hosts[0]):
        return _refusal(HTTPStatus.FORBIDDEN, "Use the address that the table's screen shows.")
    if not is_own_page(hosts[0], request.headers.get_all("Origin")):
        return _refusal(HTTPStatus.FORBIDDEN, "Other web sites may not use the table.")
    path = request.path.partition("?")[0]
    if path == LIVE_PATH:
        return None
    if resource := site.resources.get(path):
        return _response(HTTPStatus.OK, resource, hosts[0])
    return _refusal(HTTPStatus.NOT_FOUND, "There is no such page.")


def _refusal(status: HTTPStatus, why: str) -> Response:
    return _response(status, Resource("text/plain", f"{why}\n".encode()), "localhost")


def _response(status: HTTPStatus, resource: Resource, host: str) -> Response:
    # Safari before 15.4 does not take 'self' to cover ws:.
    policy = (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        f"connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
    headers = {
        "Content-Type": resource.type,
        "Content-Length": str(len(resource.body)),
        "Connection": "close",
        "Cache-Control": "no-cache",
        "Content-Security-Policy": policy,
        "Cross-Origin-Resource-Policy": "same-origin",
        "Referrer-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
    }
    return Response(status.value, status.phrase, Headers(headers), resource.body)
