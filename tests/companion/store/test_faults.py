import errno
import os
import shutil
import sqlite3
from contextlib import closing, suppress

import pytest

from companion.errors import BadInput
from companion.log import Undo
from companion.store import Store, reader, upkeep
from companion.store.disk import files, tables
from companion.store.disk.files import KEPT_BACKUPS
from companion.store.items import games
from tests.companion.games import play, simulated
from tests.companion.store.faults import contents, no_room, ordinary_user, read_only, small_disk, wait_for

PAGE = 4096


def backups(directory):
    return sorted((directory / "backups").iterdir())


def ruin_table(database, table):
    with closing(sqlite3.connect(database)) as connection:
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,)).fetchone()
    with database.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(b"\xff" * PAGE)


@pytest.fixture
def one_game(open_store):
    """A closed database, and a backup, with a finished game."""
    store = open_store()
    match = play(store, "kotatsu")
    store.close()
    return match


def test_a_second_copy_is_refused_until_the_first_stops(open_store, tmp_path):
    store = open_store()
    with pytest.raises(BadInput, match="already running"):
        Store.open(tmp_path)
    store.close()
    assert not open_store().unsaved


def test_backups_rotate(open_store, tmp_path):
    for number in range(KEPT_BACKUPS + 2):
        open_store().put_setting("number", number)
    open_store()
    assert [path.name for path in backups(tmp_path)] == [f"companion-00000{n}.db" for n in range(3, 8)]


@pytest.mark.parametrize(
    "ruin",
    [
        lambda data: b"junk" * 999,
        lambda data: data[: PAGE + 9],
        lambda data: b"",
        lambda data: data[:100] + b"x" * 99999,
    ],
    ids=["overwritten", "cut short", "emptied", "only its header left"],
)
def test_a_damaged_database_is_set_aside_and_the_backup_takes_over(one_game, open_store, tmp_path, ruin):
    database = tmp_path / "companion.db"
    database.write_bytes(ruined := ruin(database.read_bytes()))
    newest = backups(tmp_path)[-1].name
    store = open_store()
    assert [notice.values for notice in store.notices] == [
        {"file": "companion.damaged-1.db", "backup": newest}
    ]
    assert (store.load(one_game.id).log.events, store.unsaved) == (one_game.log.events, False)
    assert (tmp_path / "companion.damaged-1.db").read_bytes() == ruined


def test_a_damaged_backup_is_passed_over(one_game, open_store, tmp_path):
    open_store().put_setting("newer", True)
    open_store().close()
    ruin_table(backups(tmp_path)[-1], "items")
    (tmp_path / "companion.db").write_bytes(b"junk" * 999)
    store = open_store()
    assert (store.count(), store.setting("newer")) == (1, None)


def test_with_no_backup_the_app_starts_afresh_and_no_damaged_file_is_overwritten(open_store, tmp_path):
    for junk in b"first" * 999, b"second" * 999:
        (tmp_path / "companion.db").write_bytes(junk)
        store = open_store()
        assert "no backup" in str(*store.notices)
        assert not store.unsaved
        store.close()
        shutil.rmtree(tmp_path / "backups", ignore_errors=True)
    assert [path.read_bytes()[:5] for path in sorted(tmp_path.glob("*damaged*.db"))] == [b"first", b"secon"]


def test_a_missing_database_is_restored(one_game, open_store, tmp_path):
    (tmp_path / "companion.db").unlink()
    store = open_store()
    assert (store.count(), "missing" in str(*store.notices)) == (1, True)


@pytest.mark.parametrize("table", ["items", "items_by_name", "games", "seats", "seats_by_category"])
def test_damage_deep_in_the_file_loses_nothing_of_the_session(one_game, open_store, tmp_path, table):
    ruin_table(tmp_path / "companion.db", table)
    store = open_store()
    store.put_setting("language", "ja")
    match = play(store, events=9)
    assert (store.statistics("kotatsu").games, len(store.notices)) == (1, 1)
    store = open_store()
    assert store.resume().log.history() == match.log.history()
    assert (store.count(), store.setting("language"), store.notices) == (2, "ja", [])


def test_damage_that_only_a_backup_meets_is_dealt_with_in_mid_session(one_game, open_store, tmp_path):
    with closing(sqlite3.connect(tmp_path / "companion.db")) as connection, connection:
        connection.execute("CREATE TABLE never_read (a)")
    ruin_table(tmp_path / "companion.db", "never_read")
    store = open_store()
    match = play(store)
    wait_for(store, lambda: store.notices)
    assert [game.id for game in open_store().history()] == [match.id, one_game.id]


def test_a_newer_releases_database_is_left_untouched(one_game, open_store, tmp_path):
    with closing(sqlite3.connect(tmp_path / "companion.db")) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = contents(tmp_path)
    store = open_store()
    play(store)
    assert (store.unsaved, store.count(), "newer release" in str(*store.notices)) == (True, 1, True)
    store.close()
    with pytest.raises(BadInput, match="newer release"):
        reader.history(tmp_path)
    assert contents(tmp_path) == before


def test_a_disk_that_fills_in_mid_game_is_caught_up_with(one_game, open_store, tmp_path):
    store = open_store()
    first = play(store, events=9)
    with no_room():
        store.record(first, Undo())
        second = play(store, "kotatsu", seed=1)
        store.put_setting("language", "ja")
        assert (store.unsaved, store.count(), store.statistics("kotatsu").games) == (True, 3, 2)
    wait_for(store, lambda: not store.unsaved)
    for match in first, second:
        stored = reader.load(tmp_path, match.id)
        assert (stored.log.events, stored.log.to_redo) == (match.log.events, match.log.to_redo)
    assert (store.notices, open_store().setting("language")) == ([], "ja")


@pytest.mark.parametrize("damaged", [False, True])
def test_a_disk_that_is_full_at_the_start(one_game, open_store, tmp_path, damaged):
    if damaged:
        (tmp_path / "companion.db").write_bytes(b"junk" * 999)
    with no_room():
        store = open_store()
        match = play(store, events=5)
        assert (store.unsaved, store.count()) == (True, 2)
    wait_for(store, lambda: not store.unsaved)
    assert len(store.notices) == damaged
    store = open_store()
    assert (store.count(), store.resume().log.events) == (2, match.log.events)


def test_a_file_system_that_is_really_full(open_store, tmp_path):
    with small_disk(tmp_path):
        store = open_store()
        with suppress(OSError):
            (tmp_path / "filler").write_bytes(bytes(3_000_000))
        store.add([simulated(seed=seed) for seed in range(60)])
        assert (store.unsaved, store.count()) == (True, 60)
        (tmp_path / "filler").unlink()
        wait_for(store, lambda: not store.unsaved)
        store.close()
        assert len(reader.history(tmp_path)) == 60


def test_a_read_only_directory(monkeypatch):
    monkeypatch.setattr(upkeep, "RETRY_SECONDS", 0.02)
    with ordinary_user() as directory:
        with closing(Store.open(directory)) as store:
            play(store, events=5)
        with read_only(directory):
            store = Store.open(directory)
            store.record(match := store.resume(), Undo())
            assert store.unsaved
        with closing(store):
            wait_for(store, lambda: not store.unsaved)
        assert reader.load(directory, None).log.events == match.log.events


def test_a_directory_that_cannot_be_made_yet_is_made_when_it_can(tmp_path):
    (tmp_path / "blocked").touch()
    with closing(Store.open(tmp_path / "blocked/data")) as store:
        play(store)
        assert store.unsaved
        (tmp_path / "blocked").unlink()
    assert len(reader.history(tmp_path / "blocked/data")) == 1


def test_a_sync_that_fails_raises_the_warning(open_store, monkeypatch):
    def fail(_):
        raise OSError(errno.EIO, "Input/output error")

    store = open_store()
    with monkeypatch.context() as patch:
        patch.setattr(upkeep, "RETRY_SECONDS", 60)
        patch.setattr(os, "fsync", fail)
        match = play(store, events=5)
        wait_for(store, lambda: store.unsaved)
        seen = store.load(match.id).log.events
    assert open_store().resume().log.events == seen == match.log.events


@pytest.mark.parametrize(
    "left", [("",), ("", "-wal"), ("", "-wal", "-shm")], ids=["closed", "copied", "killed"]
)
def test_a_reader_needs_no_permission_to_write_and_leaves_no_trace(left):
    with ordinary_user() as directory, closing(Store.open(directory / "live")) as store:
        store.add([simulated()])
        store.close()
        later = games.stored(simulated(), [1, 2, 3])
        (copy := directory / "copy").mkdir()
        with closing(files.connect(directory / "live/companion.db")) as writer:
            tables.put(writer, later.items())
            for suffix in left:
                shutil.copy(directory / f"live/companion.db{suffix}", copy)
        before = contents(copy)
        with read_only(copy):
            history = reader.history(copy)
        assert (history[0].id == later.head.id) == ("-wal" in left)
        assert (reader.history(copy), contents(copy)) == (history, before)
