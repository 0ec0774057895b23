"""A new database from whatever is good in the old one, its WAL and the backups."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from companion.errors import N_
from companion.store.disk import schema, tables
from companion.store.disk.files import FAULTS, Files, in_memory, read_only
from companion.store.items.games import Head
from companion.store.items.item import Item, search
from companion.store.items.merging import merge
from companion.store.repair import probing, release_1
from companion.store.repair.checking import check_content
from companion.store.repair.notices import Notice

RELEASE_1_FILE = "companion.schema-1.db"
_BLOCK = 4096
_GAMES_NAMED = 3


class Recovered(NamedTuple):
    items: list[Item]
    revision: int
    """The highest in any copy."""
    losses: list[Notice]
    from_database: bool
    """Whether the database itself gave anything."""
    backup: Path | None
    """The newest that gave anything."""
    only_migrated: bool = False


def rebuild(files: Files, fault: BaseException, in_use: Sequence[Item]) -> list[Notice]:
    """Returns what to tell the table. `in_use` will be written afterwards, so none of that is lost."""
    notices: list[Notice] = []

    def fill(new: sqlite3.Connection) -> str:
        found = recover(files, in_use)
        tables.put(new, found.items, after=found.revision)
        kept_as = RELEASE_1_FILE if found.only_migrated else files.name_for_damaged()
        if not found.only_migrated:
            notices.append(_what_happened(files, fault, found, kept_as))
        notices.extend(found.losses)
        return kept_as

    files.rebuild(fill)
    return notices


def rebuilt_in_memory(files: Files) -> tuple[sqlite3.Connection, Recovered]:
    memory, found = in_memory(), recover(files)
    tables.put(memory, found.items)
    return memory, found


def recover(files: Files, in_use: Sequence[Item] = ()) -> Recovered:
    """Reads the backups from the newest as far as one that is sound, which holds all that older ones do."""
    paths = [files.database, *files.backups()]
    found: list[Item] = []
    useful: list[Path] = []
    shortened: set[str] = set()
    lost: set[str] = set()
    notices: list[Notice] = []
    only_migrated = False
    for index, path in enumerate(paths):
        if release_1.wrote(path):
            old = release_1.convert([later for later in paths[index:] if release_1.wrote(later)])
            shortened = old.shortened - {item.key for item in found if item.kind == "game"}
            found, lost, notices = [*found, *old.items], old.lost, old.notices
            only_migrated = index == 0 and old.was_sound
            useful.append(path)
            break
        if own := list(_items_in(path)):
            found += own
            useful.append(path)
        if index and _is_sound(path):
            break
    merged = merge(found)
    heads = {game.head.id: game.head for game in merged.games}
    safe = {(item.kind, item.key) for item in in_use}
    outdated = _outdated(files.database, found) - safe
    outdated_games = {key for kind, key in outdated if kind == "game"}
    shortened |= merged.shortened | outdated_games
    doubtful = [head for key, head in heads.items() if key in shortened and ("game", key) not in safe]
    known = {item.key for item in (*found, *in_use) if item.kind == "game"}
    notices += _losses(doubtful, len((lost | merged.lost | outdated_games) - known))
    if any(kind in ("setting", "tag", "local") for kind, _ in outdated):
        notices.append(Notice(N_("A setting or a tag has lost its latest change."), {}))
    revision = max([probing.revision_in_backups(files), *(item.revision for item in found)])
    backup = next((path for path in useful if path != files.database), None)
    return Recovered(merged.items(), revision, notices, files.database in useful, backup, only_migrated)


def _items_in(path: Path) -> Iterator[Item]:
    """A search of the bytes needs no page to be intact. Only SQLite can join an item that spans pages."""
    seen = set()
    for data in (_bytes_of(Path(f"{path}-wal")), _bytes_of(path)):
        for item in search(data):
            if item.revision not in seen:
                seen.add(item.revision)
                yield item
    with suppress(*FAULTS, schema.TooNew), closing(read_only(path)) as connection:
        for revision in {row[0] for row in _listed(path)} - seen:
            with suppress(*FAULTS):
                yield from tables.select(connection, "WHERE revision = ?", revision)


def _bytes_of(path: Path) -> bytes:
    """Without the blocks that the disk cannot read."""
    blocks = []
    with suppress(OSError), path.open("rb", buffering=0) as file:
        for start in range(0, path.stat().st_size, _BLOCK):
            with suppress(OSError):
                file.seek(start)
                blocks.append(file.read(_BLOCK))
    return b"".join(blocks)


def _listed(path: Path) -> set[tuple[Any, ...]]:
    """The revisions and names that the file should hold, from each end of its table and of its index."""
    rows = set()
    with suppress(*FAULTS, schema.TooNew), closing(read_only(path)) as connection:
        for order in ("revision", "revision DESC", "kind, key, part", "kind DESC, key DESC, part DESC"):
            with suppress(*FAULTS):
                for row in connection.execute(f"SELECT revision, kind, key FROM items ORDER BY {order}"):
                    rows.add(row)
    return rows


def _outdated(database: Path, found: Sequence[Item]) -> set[tuple[str, str]]:
    """What the database lists in a version that no copy has."""
    revisions = {item.revision for item in found}
    newest = {(item.kind, item.key): item.revision for item in sorted(found, key=lambda item: item.revision)}
    return {
        (kind, key)
        for revision, kind, key in _listed(database)
        if isinstance(revision, int) and revision not in revisions and revision > newest.get((kind, key), 0)
    }


def _is_sound(path: Path) -> bool:
    with suppress(*FAULTS, schema.TooNew), closing(read_only(path)) as connection:
        check_content(connection)
        return True
    return False


def _losses(doubtful: Sequence[Head], lost: int) -> Iterator[Notice]:
    if shortened := [head for head in doubtful if not head.result_only]:
        template = N_("These games may have lost their latest entries, so check their scores: {games}")
        yield Notice(template, {"games": _named(shortened)})
    if results := [head for head in doubtful if head.result_only]:
        yield Notice(N_("Only the scores of these games could be saved: {games}"), {"games": _named(results)})
    if lost:
        yield Notice(N_("Games of which no good copy was left: {count}"), {"count": lost})


def _named(heads: Sequence[Head]) -> str:
    names = [f"{', '.join(head.names)} {(head.started or '')[:10]}".strip() for head in reversed(heads)]
    more = len(names) - _GAMES_NAMED
    return "; ".join(names[:_GAMES_NAMED]) + (f" (+{more})" if more > 0 else "")


def _what_happened(files: Files, fault: BaseException, found: Recovered, kept_as: str) -> Notice:
    if not files.database.exists():
        return Notice(N_("The saved games were missing, and a backup has taken their place."), {})
    if isinstance(fault, probing.Behind):
        template = N_(
            "The latest games were missing from their file, and have been brought back from a copy."
        )
        return Notice(template, {})
    if found.from_database:
        template = N_("The saved games were damaged, and have been repaired. The old file is kept as {file}.")
        return Notice(template, {"file": kept_as})
    if found.backup:
        template = N_(
            "The saved games were damaged and are kept as {file}. The backup {backup} has taken over."
        )
        return Notice(template, {"file": kept_as, "backup": found.backup.name})
    template = N_("The saved games were damaged and are kept as {file}. There was no backup to take over.")
    return Notice(template, {"file": kept_as})
