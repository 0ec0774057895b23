"""One connection that always answers: the file while that works, and a copy in memory while it does not."""

import sqlite3
import threading
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from typing import Any, NamedTuple, TypeVar

from companion.errors import N_, BadInput
from companion.store.files import FAULTS, Files, check, connect, in_memory, is_damage
from companion.store.schema import Statement, TooNew, transact

T = TypeVar("T")


class Notice(NamedTuple):
    template: str
    values: dict[str, Any]

    def __str__(self) -> str:
        return self.template.format(**self.values)


class Database:
    def __init__(self, files: Files | None) -> None:
        """With no files, all stays in memory. Raises BadInput if another process has them."""
        self.lock = threading.RLock()
        self.notices: list[Notice] = []
        self.on_change: Callable[[], None] = lambda: None
        self.on_write: Callable[[], None] = lambda: None
        self.essentials: Callable[[], list[Statement]] = list
        """What this session knows by heart, to write again over a database that may lack it."""
        self.unsaved = False
        self.files = files
        """None when there is no file to return to."""
        self.revision = 0
        """Grows whenever a read might give another answer."""
        self.on_disk = False
        self._pending: list[Statement] = []
        self._failed: sqlite3.Connection | None = None
        self.connection = self._open(files) if files else in_memory()

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        return self._surviving(query)

    def write(self, statements: Sequence[Statement]) -> None:
        """One transaction. It has reached the operating system, or memory, on return."""
        with self.lock:
            before = self.connection
            self._surviving(lambda connection: transact(connection, statements))
            if self.connection is not before:
                # The recovery wrote the essentials, which held this change already: it must not count twice.
                self._surviving(lambda connection: transact(connection, self.essentials()))
            if self.files and not self.on_disk:
                self._pending += statements
            self.revision += 1
        self.on_write()

    def tell(self, template: str, **values: object) -> None:
        self.notices.append(Notice(template, values))
        self.on_change()

    def recover(self, fault: Exception) -> None:
        """Leaves a connection that failed: for a backup if it is damaged, or else for memory."""
        with self.lock:
            files, failed, was_on_disk = self.files, self.connection, self.on_disk
            self.on_disk = False
            self.revision += 1
            if files and was_on_disk and is_damage(fault):
                with suppress(*FAULTS):
                    self._replace_damaged(files)
                    failed.close()  # SQLite sees that the file has moved, and leaves it alone.
                    self._return_to(files.writer())
                    return
            if was_on_disk:
                self._failed = failed  # Closing it waits for the disk, so `retry` does that.
            self.connection = self._memory_copy(files, suspect=is_damage(fault)) if files else in_memory()
            with suppress(*FAULTS):  # Damage in the copy shows again at its next use.
                transact(self.connection, [*self._pending, *self.essentials()])
            self._set_unsaved(True)
        self.on_write()

    def retry(self) -> None:
        """Tries to get from memory back to the disk. It may wait for the disk."""
        self._close_failed()
        with suppress(*FAULTS, BadInput):
            if self.files and (disk := self._writer(self.files)):
                try:
                    self._return_to(disk)
                except FAULTS as fault:
                    self._failed = disk
                    if is_damage(fault):
                        self._replace_damaged(self.files)

    def close(self) -> None:
        with self.lock:
            self._close_failed()
            _close(self.connection)
            # A straggler that still writes does so into thin air, instead of raising.
            self.files, self.on_disk, self.connection = None, False, in_memory()

    def _surviving(self, action: Callable[[sqlite3.Connection], T]) -> T:
        with self.lock:
            for _ in range(2):
                try:
                    return action(self.connection)
                except (sqlite3.ProgrammingError, UnicodeEncodeError):
                    raise  # The caller's mistake, for which no database may be set aside.
                except FAULTS as fault:
                    self.recover(fault)
            try:
                return action(self.connection)
            except FAULTS:
                self.connection, self.on_disk = in_memory(), False
                self._set_unsaved(True)
                return action(self.connection)

    def _open(self, files: Files) -> sqlite3.Connection:
        with suppress(*FAULTS):
            if disk := self._writer(files):
                self.on_disk = True
                return disk
        self.unsaved = True
        return self._memory_copy(files) if self.files else in_memory()

    def _writer(self, files: Files) -> sqlite3.Connection | None:
        files.lock()
        try:
            files.probe()
            return files.writer()
        except TooNew:
            self.files = None
            self.tell(
                N_("The saved games are from a newer release. They are untouched, and nothing is saved.")
            )
            return None
        except FAULTS as fault:
            if not is_damage(fault):
                raise
        self._replace_damaged(files)
        return files.writer()

    def _return_to(self, disk: sqlite3.Connection) -> None:
        with self.lock:
            transact(disk, [*self._pending, *self.essentials()])
            self._pending.clear()
            self.connection.close()
            self.connection, self.on_disk = disk, True
            self.revision += 1
            self._set_unsaved(False)
        self.on_write()

    def _replace_damaged(self, files: Files) -> None:
        backup = files.good_backup()
        aside = files.replace_damaged(backup)
        if not aside.exists():
            self.tell(N_("The saved games were missing, and a backup has taken their place."))
        elif backup:
            self.tell(
                N_(
                    "The saved games were damaged and are kept as {file}. The backup {backup} has taken over."
                ),
                file=aside.name,
                backup=backup.name,
            )
        else:
            self.tell(
                N_("The saved games were damaged and are kept as {file}. There was no backup to take over."),
                file=aside.name,
            )

    def _memory_copy(self, files: Files, *, suspect: bool = False) -> sqlite3.Connection:
        with suppress(*FAULTS, TooNew), closing(files.reader()) as source:
            memory = in_memory(source)
            if suspect:
                check(memory)
            return memory
        with suppress(*FAULTS):
            if backup := files.good_backup():
                with closing(connect(backup, "immutable=1")) as source:
                    return in_memory(source)
        return in_memory()

    def _close_failed(self) -> None:
        failed, self._failed = self._failed, None
        if failed:
            _close(failed)

    def _set_unsaved(self, unsaved: bool) -> None:
        if unsaved != self.unsaved:
            self.unsaved = unsaved
            self.on_change()


def _close(connection: sqlite3.Connection) -> None:
    # The last connection to close empties the WAL into the database, which is only safe with syncs.
    with suppress(*FAULTS):
        connection.execute("PRAGMA synchronous = NORMAL")
    connection.close()
