"""One connection that always answers: the file while that works, and a copy in memory while it does not."""

import sqlite3
import threading
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from typing import TypeVar

from companion.errors import N_, BadInput
from companion.store.disk import tables
from companion.store.disk.files import FAULTS, Files, in_memory, is_damage
from companion.store.disk.schema import TooNew
from companion.store.items.item import SAVED_KINDS, Item
from companion.store.repair import probing
from companion.store.repair.checking import check_content
from companion.store.repair.notices import Notice

T = TypeVar("T")
MOST_REPAIRS = 5
"""In one run. A card that spoils every new copy would otherwise be filled with them."""


class Database:
    def __init__(self, files: Files | None) -> None:
        """With no files, all stays in memory. Raises BadInput if another process has them."""
        self.lock = threading.RLock()
        self.notices: list[Notice] = []
        self.on_change: Callable[[], None] = lambda: None
        self.on_write: Callable[[], None] = lambda: None
        self.on_repair: Callable[[], None] = lambda: None
        self.on_switch: Callable[[], None] = lambda: None
        """Called, under the lock, when `connection` has become another, which may hold more."""
        self.in_use: Callable[[], list[Item]] = list
        """What the app has in memory, to write again over a database that may lack it."""
        self.unsaved = False
        self.files = files
        """None when there is no file to return to."""
        self.revision = 0
        """Grows whenever a read might give another answer."""
        self.repairs = 0
        self.on_disk = False
        self._since_backup: dict[tuple[str, str, int], tuple[int, Item]] = {}
        """Each with the `revision` before it was written."""
        self._switched_at = 0
        self._unsaved_games: set[str] = set()
        self._failed: sqlite3.Connection | None = None
        self.connection = self._open(files) if files else in_memory()

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        with self.lock:
            for _ in range(2):
                try:
                    return query(self.connection)
                except (sqlite3.ProgrammingError, UnicodeEncodeError):
                    raise  # The caller's mistake, for which no database may be set aside.
                except FAULTS as fault:
                    self.recover(fault)
            try:
                return query(self.connection)
            except FAULTS:
                self._switch_to_memory(in_memory())
                return query(self.connection)

    def write(self, items: Sequence[Item]) -> None:
        """One transaction. It has reached the operating system, or memory, on return."""
        with self.lock:
            for item in items if self.files else ():
                # To the end, so that a game's head is written again after its parts.
                self._since_backup.pop(name := (item.kind, item.key, item.part), None)
                self._since_backup[name] = self.revision, item
            self.read(lambda connection: tables.put(connection, items))
            self.revision += 1
            if self.unsaved and self.files and any(item.kind in SAVED_KINDS for item in items):
                self._unsaved_games.update(item.key for item in items if item.kind == "game")
                self.files.announce_unsaved(len(self._unsaved_games))
        self.on_write()

    def tell(self, template: str, **values: object) -> None:
        self.notices.append(Notice(template, values))
        self.on_change()

    def backed_up(self, revision: int) -> None:
        """The backup holds all that was written up to `revision`, unless the file has failed meanwhile."""
        with self.lock:
            if self.on_disk and self._switched_at <= revision:
                kept = self._since_backup.items()
                self._since_backup = {name: entry for name, entry in kept if entry[0] >= revision}

    def recover(self, fault: BaseException) -> None:
        """Leaves a connection that failed: for a rebuilt file if it is damaged, or else for memory."""
        with self.lock:
            files, failed, was_on_disk = self.files, self.connection, self.on_disk
            self.on_disk = False
            if files and was_on_disk and is_damage(fault):
                with suppress(*FAULTS, TooNew):
                    self._rebuild(files, fault)
                    failed.close()  # SQLite sees that the file has moved, and leaves it alone.
                    self._return_to(files.writer())
                    return
            if was_on_disk:
                self._failed = failed  # Closing it waits for the disk, so `retry` does that.
            self._switch_to_memory(
                self._memory_copy(files, suspect=is_damage(fault)) if files else in_memory()
            )
        self.on_write()

    def retry(self) -> None:
        """Tries to get from memory back to the disk. It may wait for the disk."""
        with self.lock:  # A repair on another thread is off the disk only until it ends.
            if self.on_disk:
                return
        self._close_failed()
        with suppress(*FAULTS, BadInput):
            if self.files and (disk := self._writer(self.files)):
                try:
                    self._return_to(disk)
                except FAULTS as fault:
                    self._failed = disk
                    if is_damage(fault):
                        self._rebuild(self.files, fault)

    def close(self) -> None:
        with self.lock:
            self._close_failed()
            _close(self.connection)
            # A straggler that still writes does so into thin air, instead of raising.
            self.files, self.on_disk, self.connection = None, False, in_memory()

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
            files.finish_rebuild()
            passed_over = probing.probe(files)
            disk = files.writer()
        except TooNew:
            self.files = None
            self.tell(
                N_("The saved games are from a newer release. They are untouched, and nothing is saved.")
            )
            return None
        except FAULTS as fault:
            if not is_damage(fault):
                raise
            self._rebuild(files, fault)
            return files.writer()
        if passed_over:
            # Going back is a change too, and from now on this is the newest copy.
            tables.put(disk, [Item("store", "went back", b"[true]")], after=passed_over)
            self.revision += 1
        return disk

    def _return_to(self, disk: sqlite3.Connection) -> None:
        with self.lock:
            tables.put(disk, self._own_items())
            memory, self.connection, self.on_disk = self.connection, disk, True
            memory.close()
            self._unsaved_games.clear()
            if self.files:
                self.files.announce_unsaved(None)
            self._switched(unsaved=False)
        self.on_write()

    def _switch_to_memory(self, memory: sqlite3.Connection) -> None:
        self.connection, self.on_disk = memory, False
        with suppress(*FAULTS):  # Damage in the copy shows again at its next use.
            tables.put(memory, self._own_items())
        self._switched(unsaved=True)

    def _switched(self, *, unsaved: bool) -> None:
        self._switched_at = self.revision = self.revision + 1
        with suppress(*FAULTS):
            self.on_switch()
        if unsaved != self.unsaved:
            self.unsaved = unsaved
            self.on_change()

    def _own_items(self) -> list[Item]:
        with self.lock:
            return [*(item for _, item in self._since_backup.values()), *self.in_use()]

    def _rebuild(self, files: Files, fault: BaseException) -> None:
        from companion.store.repair import recovery  # Seldom needed.

        if self.repairs >= MOST_REPAIRS:
            raise OSError("the database keeps being damaged")
        notices = recovery.rebuild(files, fault, self._own_items())
        self.repairs += 1
        self.revision += 1
        self.notices += notices
        self.on_change()
        self.on_repair()

    def _memory_copy(self, files: Files, *, suspect: bool = False) -> sqlite3.Connection:
        from companion.store.repair import recovery

        with suppress(*FAULTS, TooNew):
            probing.probe(files)
            with closing(files.reader()) as source:
                memory = in_memory(source)
            if suspect:
                check_content(memory)
            return memory
        return recovery.rebuilt_in_memory(files)[0]

    def _close_failed(self) -> None:
        failed, self._failed = self._failed, None
        if failed:
            _close(failed)


def _close(connection: sqlite3.Connection) -> None:
    # The last connection to close empties the WAL into the database, which is only safe with syncs.
    with suppress(*FAULTS):
        connection.execute("PRAGMA synchronous = NORMAL")
    connection.close()
