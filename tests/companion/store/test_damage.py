"""Damage inside the files. Whatever a good copy holds comes back, and the table is told."""

import os
import random
import shutil
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from companion.changes import Undo
from companion.errors import BadInput
from companion.store import Store, database, reader, upkeep
from companion.store.disk import files, tables
from companion.store.history import sittings
from companion.store.items import games
from tests.companion.games import play, simulated
from tests.companion.store.faults import as_after_a_kill, contents, everything, lay_out, wait_for

SECTOR = 512
DATABASE, WAL = Path("companion.db"), Path("companion.db-wal")


@pytest.fixture
def same_bytes(monkeypatch):
    """Ids and times are seeded, so that each run damages the same things."""
    monkeypatch.setattr(os, "urandom", random.Random(1).randbytes)
    monkeypatch.setattr("companion.store.store.now", lambda: "2026-01-31T19:30:00+09:00")
    monkeypatch.setattr(sittings, "boot_id", lambda: "a boot")
    monkeypatch.setattr(sittings, "seconds_since_boot", lambda: 100)


@pytest.fixture
def two_games(same_bytes, open_store, tmp_path):
    """The files of a closed store with a good backup, what they hold, and the two games."""
    store = open_store(tmp_path / "original")
    store.put_setting("language", "ja")
    store.put_tag("04aa", {"tile": 7})
    matches = play(store, "kotatsu"), play(store, events=30, players=("Aki", "Dai", "ゆうと"))
    truth = everything(store)
    store.close()
    return contents(tmp_path / "original"), truth, matches


def without_backups(stored):
    return {name: data for name, data in stored.items() if name.parent.name != "backups"}


def zeroed(data, start):
    return data[:start] + bytes(len(data[start : start + SECTOR])) + data[start + SECTOR :]


def used_sectors(data):
    return [start for start in range(0, len(data), SECTOR) if any(data[start : start + SECTOR])]


def spoil(directory, text, replacement=None):
    """Changes bytes inside a row, which SQLite's own check cannot see."""
    data = (directory / DATABASE).read_bytes()
    assert text in data
    (directory / DATABASE).write_bytes(data.replace(text, replacement or text.swapcase()))


def told(store):
    return " ".join(map(str, store.notices))


@pytest.mark.soak
def test_with_a_good_backup_no_zeroed_sector_loses_anything(two_games, open_checked, tmp_path, sized):
    stored, truth, (_, in_play) = two_games
    for start in used_sectors(stored[DATABASE])[:: sized(2, 1)]:
        lay_out(directory := tmp_path / "data", stored | {DATABASE: zeroed(stored[DATABASE], start)})
        store = open_checked(directory)
        assert (everything(store), store.unsaved) == (truth, False), start
        assert store.resume().log.events == in_play.log.events
        assert len(store.notices) == len(list(directory.glob("*damaged*.db"))) <= 1, (start, told(store))
        store.close()
        assert reader.check(directory)[0] == 2


@pytest.mark.soak
def test_with_no_backup_a_zeroed_sector_costs_only_what_lay_in_it(two_games, open_checked, tmp_path, sized):
    stored, truth, matches = two_games
    for start in used_sectors(stored[DATABASE])[:: sized(2, 1)]:
        data = stored[DATABASE]
        lay_out(directory := tmp_path / "data", {DATABASE: zeroed(data, start)})
        store = open_checked(directory)
        for match in matches:
            # An item is shorter than this, and names its game at its start.
            is_near = match.id.encode() in data[max(0, start - 1400) : start + SECTOR + 60]
            try:
                events = store.load(match.id).log.events
            except BadInput:
                events = []
            assert events == match.log.events[: len(events)], "never a wrong entry"
            assert events == match.log.events or (is_near and len(store.notices) > 1), (start, told(store))
        assert store.setting("language") == truth["language"] or store.notices
        store.close()
        reader.check(directory)


@pytest.mark.soak
def test_no_flipped_bit_changes_anything(two_games, open_store, open_checked, tmp_path, sized):
    stored, truth, (_, in_play) = two_games
    chance, sectors = random.Random(1), used_sectors(stored[DATABASE])
    for run in range(sized(40, 3000)):
        data = bytearray(stored[DATABASE])
        place = chance.choice(sectors) + chance.randrange(SECTOR) if run % 4 else chance.randrange(100)
        if place == 63:  # The schema's number: such a file cannot be told from a later release's.
            continue
        data[place] ^= (bit := 1 << chance.randrange(8))
        lay_out(directory := tmp_path / "data", stored | {DATABASE: bytes(data)})
        if run % 2:  # The table is quicker than the check.
            store = open_store(directory)
            match = store.resume()
            # A damaged index can hide which game to resume, until the check has been made.
            assert match is None or match.log.events == in_play.log.events, (place, bit)
            store.history(), store.statistics("kotatsu"), store.tonight(), store.resumed()
        store = open_checked(directory)
        assert (everything(store), store.unsaved) == (truth, False), (place, bit, told(store))
        assert store.resume().id == in_play.id
        store.close()


@pytest.mark.parametrize(
    "text", [b'"started":"2', b'"game":"kotatsu"', b'"type":"reveal"', b'"name":"Ben"', b'["ja"]']
)
def test_damage_inside_a_row_is_found_without_anyone_looking(two_games, open_checked, tmp_path, text):
    stored, truth, _ = two_games
    lay_out(directory := tmp_path / "data", stored)
    spoil(directory, text)
    store = open_checked(directory)
    assert [notice.values for notice in store.notices] == [{"file": "companion.damaged-1.db"}]
    assert everything(store) == truth
    assert (open_checked(directory).notices, len(list(directory.glob("*damaged*.db")))) == ([], 1)


def test_damage_never_reaches_a_backup(two_games, open_store, tmp_path, monkeypatch):
    stored, _, (first, _) = two_games
    monkeypatch.setattr(upkeep.Upkeep, "_check", lambda *_: None)
    lay_out(directory := tmp_path / "data", stored)
    spoil(directory, b'"type":"reveal"')
    for number in range(files.KEPT_BACKUPS + 1):
        open_store(directory).put_setting("number", number)
    assert open_store(directory).load(first.id).log.events == first.log.events
    assert not any(b'"TYPE"' in path.read_bytes() for path in (directory / "backups").iterdir())


def test_each_game_comes_from_the_copy_in_which_it_is_good(two_games, open_store, open_checked, tmp_path):
    stored, _, (first, second) = two_games
    lay_out(directory := tmp_path / "data", stored)
    store = open_store(directory)
    store.delete(second.id)
    newest = play(store, seed=5, players=("Emi", "Fumi", "Gen"))
    store.close()
    after = contents(directory)
    lay_out(directory, stored | {DATABASE: after[DATABASE]})
    spoil(directory, b'"type":"reveal"')
    store = open_checked(directory)
    assert [game.id for game in store.history()] == [newest.id, first.id]
    assert [store.load(match.id).log.events for match in (first, newest)] == [
        first.log.events,
        newest.log.events,
    ]
    assert len(store.notices) == 1


def test_an_older_backup_serves_when_the_newest_has_the_same_damage(two_games, open_checked, tmp_path):
    stored, truth, _ = two_games
    older = max(name for name in stored if name.parent.name == "backups")
    spoilt = stored[older].replace(b'"type":"reveal"', b'"type":"reveaL"')
    lay_out(directory := tmp_path / "data", stored | {Path("backups/companion-000009.db"): spoilt})
    spoil(directory, b'"type":"reveal"')
    assert everything(open_checked(directory)) == truth


def test_a_damaged_backup_is_replaced_while_the_database_is_good(two_games, open_checked, tmp_path):
    stored, truth, _ = two_games
    spoilt = {name: data.replace(b"reveal", b"reveaL") for name, data in stored.items()}
    lay_out(directory := tmp_path / "data", spoilt | without_backups(stored))
    store = open_checked(directory)
    assert store.notices == []
    store.close()
    (directory / DATABASE).unlink()
    assert everything(open_checked(directory)) == truth


def test_with_no_copy_a_finished_game_keeps_its_scores(two_games, open_checked, tmp_path):
    stored, truth, (first, second) = two_games
    lay_out(directory := tmp_path / "data", without_backups(stored))
    spoil(directory, b'"type":"reveal"')
    store = open_checked(directory)
    assert store.history() == truth["history"]
    assert "Only the scores of these games could be saved: Aki, Ben, Chie" in told(store)
    assert store.load(second.id).log.events == second.log.events
    with pytest.raises(BadInput, match="only the result"):
        store.load(first.id)


def test_with_no_copy_an_unfinished_game_goes_on_from_its_last_good_entry(two_games, open_store, tmp_path):
    stored, _, (_, second) = two_games
    lay_out(directory := tmp_path / "data", without_backups(stored))
    spoil(directory, b"[[20,0,[", b"[[21,0,[")
    store = open_store(directory)
    match = store.resume()
    assert match.log.events == second.log.events[:20]
    assert "may have lost their latest entries, so check their scores: Aki, Dai, ゆうと" in told(store)
    store.record(match, match.log.appending(second.log.events[20]))
    assert open_store(directory).resume().log.events == second.log.events[:21]


def test_a_game_of_which_nothing_is_left_is_counted(two_games, open_checked, tmp_path):
    stored, _, (_, second) = two_games
    lay_out(directory := tmp_path / "data", without_backups(stored))
    spoil(directory, b'"game":"kotatsu"')
    store = open_checked(directory)
    assert ([game.id for game in store.history()], store.notices[-1].values) == ([second.id], {"count": 1})


def test_the_game_on_the_screen_is_itself_a_good_copy(two_games, open_store, tmp_path):
    stored, _, (_, second) = two_games
    lay_out(directory := tmp_path / "data", without_backups(stored))
    store = open_store(directory)
    match = store.resume()
    # Through SQLite, since the open store's next checkpoint would mend bytes that were changed in the file.
    with closing(sqlite3.connect(directory / DATABASE)) as connection, connection:
        connection.execute("UPDATE items SET sealed = CAST(replace(sealed, '[[20,0,[', '[[21,0,[') AS BLOB)")
    store.set_aside(match)
    wait_for(store, lambda: store.notices)
    assert (len(store.notices), store.load(match.id).log.events) == (1, second.log.events)


def test_what_is_written_during_a_backup_stays_in_memory_and_nothing_older_does(open_store, monkeypatch):
    store, done, back_up = open_store(), threading.Event(), files.Files.back_up
    backed_up = store._database.backed_up

    def with_a_write_meanwhile(*arguments):
        back_up(*arguments)
        store.put_setting("sound", False)

    monkeypatch.setattr(files.Files, "back_up", with_a_write_meanwhile)
    store._database.backed_up = lambda revision: (backed_up(revision), done.set())
    play(store, "kotatsu")
    assert done.wait(60)
    assert list(store._database._since_backup) == [("setting", "sound", 0)]


@pytest.fixture
def killed(same_bytes, open_store, tmp_path, monkeypatch):
    """What a kill leaves when a finished, backed-up game and another's start are only in the WAL."""
    open_store(directory := tmp_path / "original").put_setting("language", "ja")
    monkeypatch.setattr(upkeep.Upkeep, "_checkpoint", lambda *_: None)
    store, backed_up = open_store(directory), threading.Event()
    store._database.backed_up = lambda revision: backed_up.set()
    finished = play(store, "kotatsu")
    assert backed_up.wait(60)
    in_play = play(store, events=4)
    return as_after_a_kill(store, directory), finished, in_play


@pytest.mark.parametrize("left", [lambda wal: None, lambda wal: b"", lambda wal: wal[: len(wal) // 3]])
def test_a_lost_wal_drops_no_game_that_a_backup_holds(killed, open_store, tmp_path, left):
    stored, finished, _ = killed
    wal = left(stored.pop(WAL))
    lay_out(directory := tmp_path / "data", stored | ({} if wal is None else {WAL: wal}))
    assert [(game.id, game.finished) for game in reader.history(directory)] == [(finished.id, True)]
    store = open_store(directory)
    assert store.load(finished.id).log.events == finished.log.events
    assert "brought back" in told(store)


@pytest.mark.soak
def test_a_zeroed_sector_in_the_wal_does_not_drop_what_follows_it(killed, open_checked, tmp_path, sized):
    stored, finished, in_play = killed
    sectors = used_sectors(stored[WAL])
    # Damage to the very last commit is what a power cut leaves too.
    for start in sectors[:-40][:: sized(37, 1)]:
        lay_out(directory := tmp_path / "data", stored | {WAL: zeroed(stored[WAL], start)})
        store = open_checked(directory)
        assert store.load(finished.id).log.events == finished.log.events, start
        assert store.resume().log.events == in_play.log.events, start
        store.close()


def test_a_backup_put_in_the_databases_place_by_hand_stands(open_store, open_checked, tmp_path):
    store = open_store()
    match = play(store, "kotatsu")
    store.close()
    wanted = max((tmp_path / "backups").iterdir())
    open_store().delete(match.id)
    open_store().close()
    shutil.copy(wanted, tmp_path / DATABASE)
    assert len(reader.history(tmp_path)) == 1
    for _ in range(2):
        store = open_checked()
        assert (store.count(), store.notices) == (1, [])


@pytest.mark.parametrize("renames", range(5))
def test_a_rebuild_that_is_cut_short_loses_nothing(killed, open_store, tmp_path, monkeypatch, renames):
    stored, finished, in_play = killed
    lay_out(
        directory := tmp_path / "data",
        stored | {DATABASE: zeroed(stored[DATABASE], 0), WAL: zeroed(stored[WAL], 0)},
    )
    rename, left = Path.rename, iter(range(renames))

    def until_the_cut(path, target):
        if path.exists() and next(left, None) is None:
            raise KeyboardInterrupt
        return rename(path, target)

    cut_short = files.Files(directory)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "rename", until_the_cut)
        Store(cut_short)
    cut_short.unlock()
    store = open_store(directory)
    assert (store.resume().log.events, finished.id in store) == (in_play.log.events, True)


def test_a_card_that_spoils_every_copy_is_not_filled_with_them(open_store, tmp_path, monkeypatch):
    def fail(*_):
        raise sqlite3.DatabaseError("spoilt")

    store = open_store()
    monkeypatch.setattr(upkeep, "check_content", fail)
    match = play(store, "kotatsu")
    wait_for(store, lambda: store._database.repairs == database.MOST_REPAIRS)
    store.close()
    assert len(list(tmp_path.glob("*damaged*.db"))) == database.MOST_REPAIRS
    assert reader.load(tmp_path, match.id).log.events == match.log.events


def test_a_fault_in_the_program_does_not_end_the_backups(open_store, tmp_path, monkeypatch, caplog):
    tried, store = threading.Event(), open_store()
    with monkeypatch.context() as patch:
        patch.setattr(upkeep, "check_content", lambda *_: tried.set() or [][0])
        match = play(store, "kotatsu")
        assert tried.wait(60)
    store.record(match, Undo())
    done = threading.Event()
    store._database.backed_up = lambda revision: done.set()
    store.set_aside(match)
    assert done.wait(60) and "upkeep failed" in caplog.text


@pytest.mark.parametrize("change", [{"game": "chess", "title": "Chess"}, "one seat"])
def test_a_game_that_cannot_be_played_here_is_kept_and_harms_nothing(
    open_store, open_checked, tmp_path, change
):
    store = open_store()
    play(store, "kotatsu")
    game = games.stored(simulated(), [player.id for player in store.players()])
    store.close()
    head = replace(game.head, **({"seats": game.head.seats[:1]} if change == "one seat" else change))
    with closing(files.connect(tmp_path / DATABASE)) as connection:
        tables.put(connection, [*game.parts, head.item()])
    store = open_checked()
    with pytest.raises(BadInput, match="cannot be replayed"):
        store.load(head.id)
    play(store, seed=1)
    store = open_checked()
    assert (store.count(), store.notices) == (3, [])


def test_a_reader_gives_what_the_app_would_recover_and_says_so(two_games, tmp_path):
    stored, truth, _ = two_games
    lay_out(directory := tmp_path / "data", stored)
    spoil(directory, b'"started":"2')
    before, warnings = contents(directory), []
    assert reader.history(directory, warnings.append) == truth["history"]
    assert ("damaged" in str(*warnings), contents(directory)) == (True, before)
    with pytest.raises(BadInput, match="damaged"):
        reader.check(directory)


def test_a_reader_leaves_even_a_damaged_wal_alone(killed, tmp_path):
    stored, _, in_play = killed
    lay_out(directory := tmp_path / "data", damaged := stored | {WAL: zeroed(stored[WAL], 0)})
    assert reader.load(directory, None).log.events == in_play.log.events
    assert contents(directory) == damaged
