"""A bad network between the browsers and the table: a relay on 127.0.0.1 that delays, loses and cuts."""

import socket
import threading
import time
from contextlib import suppress


class Wifi:
    def __init__(self, table):
        self._table = table
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets, self._deaf = [], set()
        self.is_lost = False
        self.delay = lambda: 0
        threading.Thread(target=self._accept, daemon=True).start()

    @property
    def link(self):
        return f"http://127.0.0.1:{self._listener.getsockname()[1]}/#{self._table.table.phones.code}"

    def lose(self):
        """What is open stays open and dead for ever, as for a phone that has been locked."""
        self.is_lost = True
        self._deaf.update(end for pair in self._sockets for end in pair)

    def lose_answers(self):
        self._deaf.update(browser for browser, _server in self._sockets)

    def restore(self):
        self.is_lost = False

    def cut(self):
        while self._sockets:
            for end in self._sockets.pop():
                _hang_up(end)

    def close(self):
        _hang_up(self._listener)
        self.cut()

    def _accept(self):
        with suppress(OSError):
            while browser := self._listener.accept()[0]:
                if self.is_lost:
                    _hang_up(browser)
                    continue
                try:
                    server = socket.create_connection(("127.0.0.1", self._table.port))
                except OSError:
                    _hang_up(browser)
                    continue
                self._sockets.append((browser, server))
                for ends in ((browser, server), (server, browser)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                time.sleep(self.delay())
                if sink not in self._deaf:
                    sink.sendall(data)
        if sink not in self._deaf:
            _hang_up(sink)


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
