"""Everything that waits for the disk, on threads of its own: syncs, checks, backups and retries."""

import logging
import sqlite3
import threading
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress

from companion.store.database import Database
from companion.store.disk import tables
from companion.store.disk.files import FAULTS, Files, connect, is_damage, read_only, sync
from companion.store.disk.schema import TooNew, version
from companion.store.repair.checking import check_content

RETRY_SECONDS = 2.0
GATHER_SECONDS = 0.05
WRITES_PER_CHECKPOINT = 100
CHECK_AFTER_SECONDS = 2.0
"""The first picture comes first."""
PAUSE_SECONDS = 0.002


class Upkeep:
    def __init__(self, database: Database, files: Files) -> None:
        self._database, self._files = database, files
        self._closing = threading.Event()
        self._written, self._backup_wanted = threading.Event(), threading.Event()
        self._synced: sqlite3.Connection | None = None
        self._checkpointed = self._backed_up = 0
        database.on_write, database.on_repair = self._written.set, self.back_up_soon
        self.checked = threading.Event()
        """Set once what was stored before this start has been checked, and repaired if need be."""
        # Two threads, so that a long backup never holds up the sync of the latest tap.
        self._threads = [
            threading.Thread(target=job, name=f"store{job.__name__}", daemon=True)
            for job in (self._keep_saved, self._keep_backups)
        ]
        for thread in self._threads:
            thread.start()
        if database.revision:  # The start has rebuilt or changed it.
            self._written.set()

    def back_up_soon(self) -> None:
        self._backup_wanted.set()

    def close(self) -> None:
        for event in (self._closing, self._written, self._backup_wanted):
            event.set()
        for thread in self._threads:
            thread.join()
        self._database.retry()
        for _ in range(2):  # If the first try finds damage, the second saves what was repaired.
            self._attempt(self._back_up)
        self._database.close()
        self._files.unlock()

    def _keep_saved(self) -> None:
        database = self._database
        while not self._closing.is_set():
            if database.on_disk or not database.files:
                self._written.wait(RETRY_SECONDS if self._checkpoint_is_due() else None)
                self._closing.wait(GATHER_SECONDS)
                self._written.clear()
                self._attempt(self._sync)
            elif not self._closing.wait(RETRY_SECONDS):
                database.retry()

    def _keep_backups(self) -> None:
        self._backup_wanted.wait(CHECK_AFTER_SECONDS)
        if not self._closing.is_set():
            self._attempt(self._check)
        self.checked.set()
        while not self._closing.is_set() and self._backup_wanted.wait():
            self._backup_wanted.clear()
            self._attempt(self._back_up)

    def _attempt(self, job: Callable[[sqlite3.Connection], None]) -> None:
        """Runs a job on a connection of its own. A full disk is left for the next write to find."""
        database, writer = self._database, None
        try:
            with ExitStack() as stack:
                with database.lock:
                    if not database.on_disk:
                        return
                    writer = database.connection
                    own = stack.enter_context(closing(connect(self._files.database)))
                    version(own)  # A first read opens the WAL, which must be before any repair moves it.
                job(own)
        except FAULTS as fault:
            with database.lock:
                if is_damage(fault) and database.connection is writer:
                    database.recover(fault)
        except Exception:  # The thread has to live on, or nothing would be synced or backed up again.
            logging.getLogger(__name__).exception("the store's upkeep failed")

    def _sync(self, own: sqlite3.Connection) -> None:
        writer = self._database.connection
        try:
            sync(self._files.wal)
        except OSError as fault:  # A write only reaches the cache, so a dying card shows here first.
            with self._database.lock:
                if self._database.connection is writer:
                    self._database.recover(fault)
            return
        new_file = writer is not self._synced
        if new_file or self._checkpoint_is_due():
            self._checkpoint(own)
        if new_file:
            with suppress(OSError):  # Some file systems cannot sync a directory.
                sync(self._files.directory)
            self._synced = writer

    def _checkpoint_is_due(self) -> bool:
        database = self._database
        return database.on_disk and database.revision - self._checkpointed >= WRITES_PER_CHECKPOINT

    def _checkpoint(self, own: sqlite3.Connection) -> None:
        """Empties the WAL into the database without ever holding up the writer.

        After a checkpoint SQLite writes over the WAL from its start, which is safe only if it first
        syncs the new header, on the writer's thread. So a reader pins the WAL until it is cut to nothing.
        """
        database = self._database
        with closing(connect(self._files.database)) as pin:
            with database.lock:
                pin.execute("BEGIN")
                pin.execute("SELECT count(*) FROM sqlite_master").fetchone()
                revision = database.revision
            own.execute("PRAGMA busy_timeout = 0")
            _, frames, copied = own.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
            with database.lock:
                pin.execute("COMMIT")
                if database.revision != revision or copied != frames:
                    return
                own.execute("PRAGMA synchronous = OFF")
                if own.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                    # Someone is reading. One more frame keeps the writer appending until the next try.
                    # If they have just left, this frame restarts the WAL, and only then does NORMAL sync.
                    own.execute("PRAGMA synchronous = NORMAL")
                    own.execute(f"PRAGMA user_version = {version(own)}")
                    return
                self._checkpointed = revision
        sync(self._files.wal)

    def _check(self, own: sqlite3.Connection) -> None:
        check_content(own, self._pause)
        if tables.revision(own) and not self._newest_backup_is_sound():
            self._backed_up = -1
        if self._backed_up < 0 or self._database.repairs:
            self._back_up(own)

    def _newest_backup_is_sound(self) -> bool:
        with suppress(*FAULTS, TooNew, IndexError), closing(read_only(self._files.backups()[0])) as backup:
            check_content(backup, self._pause)
            return True
        return False

    def _back_up(self, own: sqlite3.Connection) -> None:
        revision = self._database.revision
        if revision != self._backed_up:
            self._files.back_up(own, lambda copy: check_content(copy, self._pause))
            self._backed_up = revision
            self._database.backed_up(revision)

    def _pause(self) -> None:
        """A long check shares the interpreter with the screen."""
        self._closing.wait(PAUSE_SECONDS)
