"""How `companion phones` learns the link: a file that the app keeps locked for as long as it serves."""

import fcntl
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import msgspec

NAME = "phones.json"


class Listening(msgspec.Struct):
    address: str
    port: int
    code: str


class LinkFile:
    def __init__(self, data_dir: Path | None) -> None:
        self._path = data_dir / NAME if data_dir else None
        self._file: BinaryIO | None = None

    def publish(self, listening: Listening) -> None:
        """A full disk costs the command its answer, and the phones nothing."""
        self.withdraw()
        if not self._path:
            return
        draft = self._path.with_suffix(".new")
        with suppress(OSError):
            draft.unlink(missing_ok=True)  # A new file, on which no reader can hold a lock.
            self._file = draft.open("xb", buffering=0)
            fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            self._file.write(msgspec.json.encode(listening))
            draft.replace(self._path)

    def withdraw(self) -> None:
        if self._file and self._path:
            self._file.close()
            self._file = None
            with suppress(OSError):
                self._path.unlink()


def read(data_dir: Path) -> Listening | None:
    """None unless the app is serving now: a file that a power cut left behind is not locked."""
    with suppress(FileNotFoundError, NotADirectoryError, ValueError), (data_dir / NAME).open("rb") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return msgspec.json.decode(file.read(), type=Listening)
    return None
