"""The app's end of the server's process. Nothing here waits on the window's thread."""

import os
import socket
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue

import msgspec

from ui.web.messages import ToApp, ToServer

_ROOT = Path(__file__).parents[2]
_DECODER = msgspec.json.Decoder[ToApp](ToApp)


class ServerProcess:
    def __init__(self, address: str, port: int, data_dir: Path | None, wake: Callable[[], object]) -> None:
        """Raises OSError if the port cannot be had. Browsers that come early wait in its backlog."""
        self.inbox = deque[ToApp]()
        self.ended = False
        self._wake = wake
        self._outbox = SimpleQueue[Sequence[ToServer] | None]()
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        both = address == "::" and socket.has_dualstack_ipv6()
        with socket.create_server((address, port), family=family, dualstack_ipv6=both) as listener:
            self.port: int = listener.getsockname()[1]
            self._channel, theirs = socket.socketpair()
            with theirs:
                self._child = _spawn(listener.fileno(), theirs.fileno(), data_dir)
        self.pid = self._child.pid
        self._reader = threading.Thread(target=self._read, name="from the web server", daemon=True)
        self._reader.start()
        threading.Thread(target=self._write, name="to the web server", daemon=True).start()

    def send(self, messages: Sequence[ToServer]) -> None:
        self._outbox.put(messages)

    def close(self) -> None:
        """The port is free on return."""
        self._wake = lambda: None
        self._child.kill()
        self._child.wait()
        self._outbox.put(None)

    def _read(self) -> None:
        with suppress(OSError), self._channel.makefile("rb") as lines:
            for line in lines:
                if line.endswith(b"\n"):
                    self.inbox.append(_DECODER.decode(line))
                    self._wake()
        self.ended = True
        self._wake()

    def _write(self) -> None:
        encoder = msgspec.json.Encoder()
        while (messages := self._outbox.get()) is not None:
            with suppress(OSError):
                self._channel.sendall(encoder.encode_lines(messages))
        self._reader.join()
        self._channel.close()


def _spawn(listener: int, channel: int, data_dir: Path | None) -> subprocess.Popen[bytes]:
    # From the folder that holds this very `ui`, wherever lgpio has moved the working directory.
    return subprocess.Popen(
        [sys.executable, "-m", "ui.web.server", str(listener), str(channel), str(data_dir or "")],
        cwd=_ROOT,
        env={name: value for name, value in os.environ.items() if name != "NOTIFY_SOCKET"},
        pass_fds=(listener, channel),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
    )
