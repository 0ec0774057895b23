"""The files of the data directory: the lock, the database, its backups and damaged copies."""

import fcntl
import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from companion.errors import BadInput
from companion.store import schema

KEPT_BACKUPS = 5
# What a failing disk or a damaged page can raise. Damaged text or JSON is a ValueError.
FAULTS = (sqlite3.Error, OSError, ValueError)
_DAMAGE_CODES = {
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,  # A table or column is missing.
    sqlite3.SQLITE_CONSTRAINT,
    None,  # Python could not decode a row.
}


def is_damage(fault: Exception) -> bool:
    """Tells a database that is broken from a disk that is full, read-only or busy."""
    code = getattr(fault, "sqlite_errorcode", None)
    return not isinstance(fault, OSError) and (code and code & 0xFF) in _DAMAGE_CODES


def connect(path: Path | None, options: str = "mode=rw") -> sqlite3.Connection:
    uri = f"{path.absolute().as_uri()}?{options}" if path else ":memory:"
    return sqlite3.connect(uri, uri=True, timeout=0.1, isolation_level=None, check_same_thread=False)


def in_memory(source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    memory = connect(None)
    if source:
        source.backup(memory)
    schema.migrate(memory)
    return memory


def check(connection: sqlite3.Connection) -> None:
    """Reads every page, so it is for backups and never for start-up."""
    (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict)


def sync(path: Path) -> None:
    """Never for an open database: closing any descriptor of it would drop SQLite's locks."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


class Files:
    def __init__(self, directory: Path) -> None:
        self.directory = directory
        self.database = directory / "companion.db"
        self.wal = directory / "companion.db-wal"
        self._backups = directory / "backups"
        self._lock: int | None = None

    def lock(self) -> None:
        """Locks the directory itself, which works on a full or read-only disk and ends with the process."""
        if self._lock is not None:
            return
        self.directory.mkdir(parents=True, exist_ok=True)
        self._lock = os.open(self.directory, os.O_RDONLY | os.O_DIRECTORY)
        try:
            fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            self.unlock()
            raise BadInput(
                f"{self.directory}: the app is already running on this data; stop it first"
            ) from None

    def unlock(self) -> None:
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def reader(self) -> sqlite3.Connection:
        """A connection that changes and creates nothing. Plain `mode=ro` would create the WAL files."""
        if not self.wal.exists():
            return _checked(connect(self.database, "mode=ro&immutable=1"))
        with suppress(sqlite3.OperationalError):
            return _checked(connect(self.database, "mode=ro&readonly_shm=1"))
        # No usable index of the WAL, so no writer either. In this mode SQLite builds one in memory.
        connection = connect(self.database, "mode=ro&vfs=unix-none")
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        return _checked(connection)

    def writer(self) -> sqlite3.Connection:
        """A connection that never waits for the disk. `upkeep` does the waiting."""
        for path in (self.directory, self.database):
            if path.exists() and not os.access(path, os.W_OK):
                raise PermissionError(f"{path} is read-only")
        connection = connect(self.database, "mode=rwc")
        try:
            connection.execute("PRAGMA synchronous = OFF")
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA wal_autocheckpoint = 0")
            schema.migrate(connection)
        except FAULTS:
            connection.close()
            raise
        return connection

    def probe(self) -> None:
        """Raises if the database is too new or plainly damaged, without touching it."""
        found = 0
        if self.database.exists():
            with closing(self.reader()) as connection:
                found = schema.version(connection)
        if not found and self.backups():
            raise sqlite3.DatabaseError("the database has been emptied")

    def backups(self) -> list[Path]:
        """Newest first. They are numbered, since the clock cannot be trusted."""
        return sorted(self._backups.glob(f"companion-{'[0-9]' * 6}.db"), reverse=True)

    def good_backup(self) -> Path | None:
        for path in self.backups():
            with suppress(*FAULTS, schema.TooNew), closing(connect(path, "immutable=1")) as connection:
                check(connection)
                if schema.version(connection):
                    return path
        return None

    def back_up(self, source: sqlite3.Connection) -> None:
        """Only a whole, checked copy gets a backup's name or pushes an older one out."""
        self._backups.mkdir(exist_ok=True)
        older, draft = self.backups(), self._backups / "draft"
        draft.unlink(missing_ok=True)
        try:
            with closing(connect(draft, "mode=rwc")) as copy:
                copy.execute("PRAGMA journal_mode = OFF")
                source.backup(copy)
                copy.execute("PRAGMA journal_mode = OFF")  # The copy took over the source's WAL mode.
                check(copy)
            sync(draft)
            number = int(older[0].stem[-6:]) + 1 if older else 1
            draft.rename(self._backups / f"companion-{number:06}.db")
        finally:
            draft.unlink(missing_ok=True)
        sync(self._backups)
        for path in older[KEPT_BACKUPS - 1 :]:
            path.unlink()

    def replace_damaged(self, backup: Path | None) -> Path:
        """Puts the backup, or an empty database, in the damaged one's place. Returns where that went."""
        number = 1
        while (aside := self.directory / f"companion.damaged-{number}.db").exists():
            number += 1
        draft = self.directory / "companion.draft"
        try:
            draft.write_bytes(backup.read_bytes() if backup else in_memory().serialize())
            # The WAL goes first: left behind by a kill, it would be replayed onto the backup.
            for suffix in ("-wal", "-shm", "-journal", ""):
                with suppress(FileNotFoundError):
                    Path(f"{self.database}{suffix}").rename(f"{aside}{suffix}")
            draft.rename(self.database)
        finally:
            draft.unlink(missing_ok=True)
        return aside


def _checked(connection: sqlite3.Connection) -> sqlite3.Connection:
    try:
        schema.version(connection)
        connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
    except (*FAULTS, schema.TooNew):
        connection.close()
        raise
    return connection
