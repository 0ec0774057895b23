"""The few quick looks that a start takes at the files, before it trusts the database."""

import os
import sqlite3
from contextlib import closing, suppress

from companion.store.disk import schema, tables
from companion.store.disk.files import FAULTS, Files, read_only
from companion.store.items.item import Damaged, search

# From SQLite's file format. Bytes 18 and 19 of a database say whether it is in WAL mode.
_MODE, _WAL_MODE, _PLAIN_MODE = slice(18, 20), b"\2\2", b"\1\1"
_WAL_HEADER, _FRAME_HEADER, _PAGE = 32, 24, 4096
_FRAMES_SEARCHED = 16


class Behind(Damaged):
    """The database lacks changes that another file holds."""


class OldSchema(Damaged):
    """The first release wrote it. It is sound, but has to be rebuilt all the same."""


def probe(files: Files) -> int:
    """Raises TooNew or Damaged, without touching the files. Only for whoever has the lock.

    If someone has put an older backup in the database's place, returns the revision that they went back from.
    """
    mode, in_backups, in_wal = _mode(files), revision_in_backups(files), _revision_in_wal(files)
    if files.wal.exists():
        with suppress(OSError):  # With an index file, even an empty one, the WAL can be read where it is.
            files.wal_index.touch()
    found = 0
    if files.database.exists():
        with closing(files.reader()) as connection:
            found = schema.version(connection)
            revision = current_revision(connection) if found else 0
    if not found:
        if in_wal or files.backups():
            raise Damaged("the database has been emptied")
        return 0
    if mode not in (_WAL_MODE, _PLAIN_MODE):
        raise Damaged("the header is damaged")
    if revision < in_wal or (revision < in_backups and mode == _WAL_MODE):
        raise Behind("the latest changes are missing")
    return in_backups if revision < in_backups else 0


def is_a_backup(files: Files) -> bool:
    """Whether the database is a backup that someone has put there, and the app has not yet opened."""
    return _mode(files) == _PLAIN_MODE


def current_revision(connection: sqlite3.Connection) -> int:
    if schema.version(connection) not in schema.READ_AS_THEY_ARE:
        raise OldSchema
    return tables.revision(connection)


def revision_in_backups(files: Files) -> int:
    for path in files.backups():
        with suppress(*FAULTS, schema.TooNew), closing(read_only(path)) as connection:
            return current_revision(connection)
    return 0


def _mode(files: Files) -> bytes:
    with suppress(FileNotFoundError), files.database.open("rb") as file:
        return file.read(_MODE.stop)[_MODE]
    return b""


def _revision_in_wal(files: Files) -> int:
    """SQLite stops without a word at a WAL's first bad frame, so this looks at the last commit itself."""
    frame = _FRAME_HEADER + _PAGE
    with suppress(FileNotFoundError), files.wal.open("rb") as file:
        count = max(0, os.fstat(file.fileno()).st_size - _WAL_HEADER) // frame
        file.seek(_WAL_HEADER + max(0, count - _FRAMES_SEARCHED) * frame)
        frames = [file.read(frame) for _ in range(min(count, _FRAMES_SEARCHED))]
        while frames and not any(frames[-1][4:8]):  # Only a commit's frame gives the database's size here.
            frames.pop()
        return max((item.revision for item in search(b"".join(frames))), default=0)
    return 0
