"""The stored games for a process that only reads: it takes no lock, and changes and creates nothing."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from companion.errors import BadInput
from companion.match import Match
from companion.store import games, schema
from companion.store.entries import Entries
from companion.store.files import FAULTS, Files, in_memory, is_damage


def history(data_dir: Path) -> list[games.Summary]:
    with _reading(data_dir) as connection:
        return games.history(connection)


def load(data_dir: Path, match_id: str | None) -> Match:
    """With no id, the game last played or imported."""
    with _reading(data_dir) as connection:
        if match_id is None:
            match_id = Entries(connection).get("store", "last", "")
            if not games.exists(connection, match_id):
                newest = games.history(connection, limit=1)
                if not newest:
                    raise BadInput(f"{data_dir}: no games are stored")
                match_id = newest[0].id
        return games.load(connection, match_id)


@contextmanager
def _reading(data_dir: Path) -> Iterator[sqlite3.Connection]:
    files = Files(data_dir)
    try:
        if data_dir.exists() and not data_dir.is_dir():
            raise BadInput(f"{data_dir}: not a directory")
        with closing(files.reader() if files.database.exists() else in_memory()) as connection:
            if schema.version(connection) < len(schema.MIGRATIONS):
                with closing(in_memory(connection)) as migrated:
                    yield migrated
            else:
                connection.execute("BEGIN")  # One snapshot, while the app writes on.
                yield connection
    except schema.TooNew:
        raise BadInput(f"{files.database}: written by a newer release; upgrade to read it") from None
    except FAULTS as fault:
        cure = "damaged; start the app to restore a backup" if is_damage(fault) else "cannot be read"
        raise BadInput(f"{files.database}: {cure} ({getattr(fault, 'strerror', fault)})") from None
