"""Saving to a stick, and restoring from one that may hold anything."""

import errno
import os
import random
import re
import threading

import pytest
from msgspec import Raw
from msgspec.structs import replace

from companion import gamefile
from companion.changes import Edit, Undo
from companion.errors import Refused
from companion.events import End, Seating
from companion.kotatsu.events import Reveal
from companion.store import Store, reader
from companion.store.backup import archive
from companion.store.backup.untrusted import MAX_VALUE_BYTES
from companion.store.items import games
from companion.store.items.item import Item, seal
from companion.store.items.settings import setting_item
from tests.companion.games import changing, play, read, simulated
from tests.companion.store.faults import (
    contents,
    everything,
    no_room,
    ordinary_user,
    read_only,
    restore,
    small_disk,
)


@pytest.fixture
def stick(tmp_path):
    (path := tmp_path / "stick").mkdir()
    return path


@pytest.fixture
def old():
    """A Pi with a bit of everything."""
    store = Store.in_memory()
    store.put_setting("language", "ja")
    store.put_local("code", "secret")
    store.put_tag("04aa", {"tile": 7})
    store.add_player("Never played")
    store.add([changing("pad", 8)])
    play(store, "kotatsu")
    early = play(store, "kotatsu", events=6)
    store.record(early, early.log.appending(End()))
    store.set_counts(early.id, True)
    unfinished = play(store, "kotatsu", events=3)
    store.record(unfinished, unfinished.log.joining(["Zoe"], Seating((1, 2, 3, 4))))
    store.record(unfinished, Undo())
    store.delete_player(store.add_player("Ben").id)
    return store


@pytest.fixture
def new():
    return Store.in_memory()


def save(store, stick):
    return archive.save(store.snapshot(), stick).folder / archive.BACKUP_FILE


def test_a_new_pi_gets_everything_back(old, stick, open_checked, tmp_path):
    save(old, stick)
    restored = restore(open_checked(tmp_path / "new"), stick)
    assert (restored.added, restored.players, restored.tags, restored.settings) == (4, 10, 1, 1)
    store = open_checked(tmp_path / "new")
    assert (everything(store), store.notices) == (everything(old), [])
    assert (store.local("code"), store.resume()) == (None, None)
    assert not any(b"secret" in data for data in contents(stick).values())


def test_every_game_is_also_a_file_with_a_name_that_fat_allows(new, stick):
    matches = [simulated(seed=seed) for seed in range(5)]
    for match, id in zip(matches, ["CON", "con", '../a:b*?"<>|\\', "ゆうと.", "x" * 64], strict=True):
        match.id, match.started = id, "2026-01-31T19:30:00+09:00"
    new.add(matches)
    folder = save(new, stick).parent
    files = sorted((folder / "games").iterdir())
    assert all(re.fullmatch(r"[a-z0-9-]{1,60}\.json", path.name) for path in files)
    assert [path.read_text("utf-8") for path in files] == list(map(gamefile.write, matches))
    assert len((folder / "history.csv").read_text("utf-8-sig").splitlines()) == 6


@pytest.mark.parametrize("title", ["Hearts\n", "A" + " " * 2000 + "B", "\ufdfa" * 40], ids=len)
def test_no_title_that_a_file_may_have_makes_a_backup_look_damaged(new, stick, title):
    game = {"format": 2, "game": "pad", "players": ["A", "B"], "rules": {"title": title}}
    new.add([read(game | {"events": [{"type": "set", "rules": {"title": title}}]})])
    save(new, stick)
    restore(other := Store.in_memory(), stick)
    assert everything(other) == everything(new)


def test_restoring_adds_to_what_is_there_and_twice_adds_no_more(old, new, stick):
    save(old, stick)
    own = play(new, players=("aki", "Emi", "Finn"))
    new.put_setting("language", "en")
    restore(new, stick)
    once = everything(new)
    assert {key: value for key, value in restore(new, stick)._asdict().items() if value} == {"known": 4}
    assert everything(new) == once
    assert [game.id for game in new.history()] == [own.id, *(game.id for game in old.history())]
    assert (new.setting("language"), new.resume().id) == ("en", own.id)
    assert new.games_of(new.add_player("Aki").id) == 5


def test_a_new_pis_save_does_not_hide_the_old_ones(old, new, stick):
    first, second = save(old, stick), save(new, stick)
    assert [path.parent.name for path in (first, second)] == ["kotatsu-backup-001", "kotatsu-backup-002"]
    restore(new, stick)
    assert everything(new) == everything(old)


def test_what_was_deleted_before_the_latest_save_stays_deleted_unless_its_folder_is_named(old, new, stick):
    first, gone = save(old, stick), old.history()[1]
    old.delete(gone.id)
    old.forget_tag("04aa")
    save(old, stick)
    restore(new, stick)
    assert everything(new) == everything(old)
    assert restore(old, first.parent).added == 1
    assert old.history()[1] == gone


def test_an_old_backup_takes_back_no_correction_rename_or_merge(old, stick):
    save(old, stick)
    match = old.load(old.history()[2].id)
    old.record(match, Edit(2, 1, (Reveal(0),)))
    old.rename_player(old.add_player("Aki").id, "Akiko")
    old.merge_players(old.add_player("Never played").id, into=old.add_player("Chie").id)
    before = everything(old)
    restore(old, stick)
    assert everything(old) == before


@pytest.mark.parametrize("scores", [0, 1, 2])
def test_other_people_s_game_under_the_same_id_is_kept_though_it_begins_alike(new, stick, scores):
    def game(players, year, scores):
        events = [{"type": "score", "seat": seat + 1, "points": 0} for seat in range(scores)]
        head = {"format": 2, "id": "1", "game": "pad", "players": players, "started": f"{year}-01-01"}
        return read(head | {"rules": {"title": "Hearts"}, "events": events})

    (other := Store.in_memory()).add([game(["A", "B"], 2025, scores)])
    save(other, stick)
    new.add([game(["C", "D"], 2026, 1)])
    assert [restore(new, stick).added for _ in range(2)] == [1, 0]
    assert sorted(game.players for game in new.history()) == [("A", "B"), ("C", "D")]


def test_both_work_on_another_thread_while_a_game_is_played(old, stick, open_store, tmp_path):
    save(old, stick)
    store = open_store(tmp_path / "data")
    worker = threading.Thread(target=lambda: (restore(store, stick), save(store, stick)))
    worker.start()
    match = play(store)
    worker.join()
    assert (reader.check(tmp_path / "data")[0], store.load(match.id).log.events) == (5, match.log.events)
    assert restore(Store.in_memory(), stick / "kotatsu-backup-002").added >= 4


def test_a_full_stick_is_left_as_it_was(old, stick):
    save(old, stick)
    before = contents(stick)
    with no_room(), pytest.raises(Refused, match="not enough room"):
        save(old, stick)
    assert (contents(stick), len(list(stick.iterdir()))) == (before, 1)


def test_a_stick_that_really_fills_half_way(new, stick):
    new.add([simulated(seed=seed) for seed in range(40)])
    with small_disk(stick):
        (stick / "photo").write_bytes(bytes(1_900_000))
        with pytest.raises(Refused, match="not enough room"):
            save(new, stick)
        assert [path.name for path in stick.iterdir()] == ["photo"]


def test_a_read_only_stick_can_only_be_restored_from(old, new):
    with ordinary_user() as stick:
        save(old, stick)
        with read_only(stick):
            with pytest.raises(Refused, match="read-only"):
                save(old, stick)
            assert restore(new, stick).added == 4


@pytest.mark.parametrize("syncs", range(8))
def test_a_stick_pulled_at_any_moment_holds_no_half_backup(old, stick, monkeypatch, syncs):
    left = iter(range(syncs))

    def until_pulled(_):
        if next(left, None) is None:
            raise OSError(errno.EIO, "Input/output error")

    with monkeypatch.context() as patch, pytest.raises(Refused, match="removed or has failed"):
        patch.setattr(os, "fsync", until_pulled)
        patch.setattr(archive.shutil, "rmtree", lambda *_, **__: None)
        save(old, stick)
    with pytest.raises(Refused, match="no backup"):
        archive.read(stick)
    assert [save(old, stick).parent] == list(stick.iterdir())


def test_a_stick_that_is_gone_or_has_no_backup(new, stick):
    with pytest.raises(Refused, match="no backup"):
        restore(new, stick)
    stick.rmdir()
    with pytest.raises(Refused, match="cannot be read"):
        restore(new, stick)
    with pytest.raises(Refused, match="removed"):
        save(new, stick)


def test_a_damaged_backup_is_refused_and_what_can_be_read_of_it_is_right(old, stick):
    chance, path = random.Random(1), save(old, stick)
    data = path.read_bytes()
    for _ in range(40):
        place = chance.randrange(len(data))
        flipped = data[:place] + bytes([data[place] ^ 1 << chance.randrange(8)]) + data[place + 1 :]
        path.write_bytes(chance.choice([flipped, data[: max(place, 600)]]))
        with pytest.raises(archive.DamagedBackup):
            restore(store := Store.in_memory(), stick)
        assert store.snapshot() == []
        restore(store, stick, partial=True)
        assert all(
            game == old.summary(game.id) or game.totals == old.summary(game.id).totals or not game.finished
            for game in store.history()
        )


def test_an_older_backup_fills_the_gaps_of_a_damaged_one(old, new, stick):
    save(old, stick)
    path = save(old, stick)
    path.write_bytes(path.read_bytes().replace(b"reveal", b"reveaL"))
    restore(new, stick, partial=True)
    assert everything(new) == everything(old)


def test_an_oversized_or_newer_backup_is_refused(new, stick):
    with (path := stick / archive.BACKUP_FILE).open("wb") as file:
        file.truncate(archive.MAX_BYTES + 1)
    with pytest.raises(Refused, match="limit of 100 MB"):
        restore(new, stick, partial=True)
    path.write_bytes(seal(setting_item("store", "backup", [99, 0])) * 2)
    with pytest.raises(Refused, match="newer release"):
        restore(new, stick)


def test_links_and_pipes_are_not_followed(old, new, stick, tmp_path):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    real = save(old, elsewhere)
    (stick / archive.BACKUP_FILE).symlink_to(real)
    (stick / "kotatsu-backup-001").symlink_to(real.parent)
    (stick / "kotatsu-backup-002").mkdir()
    os.mkfifo(stick / "kotatsu-backup-002" / archive.BACKUP_FILE)
    with pytest.raises(Refused, match="no backup"):
        restore(new, stick)
    (stick / "kotatsu-backup-unfinished").symlink_to(elsewhere)
    with pytest.raises(Refused):
        save(old, stick)
    assert [path.name for path in elsewhere.iterdir()] == ["kotatsu-backup-001"]


def _game(changes=None, **head):
    match = simulated("kotatsu")
    match.log.change(Undo())
    game = games.stored(match, [1, 2, 3])
    if changes:
        game = game._replace(
            parts=(game.parts[0]._replace(body=f'["{game.head.edition}",{changes}]'.encode()),)
        )
    if seat := head.pop("seat", None):
        head["seats"] = (replace(game.head.seats[0], **seat), *game.head.seats[1:])
    return game.with_head(parts=len(game.parts), **head).items()


@pytest.mark.parametrize(
    "items",
    [
        _game(seat={"name": "\x1b[2J"}),
        _game(seat={"name": "Ben"}),
        _game(seat={"total": 2**70}),
        _game(seats=()),
        _game(seat={"player": 2}),
        _game(origin=" "),
        [
            item._replace(body=item.body.replace(b'"parts"', b'"ancestry":["a",{}],"parts"'))
            for item in _game()
        ],
        [Item("player", "1", b'{"id":1,"name":"X","other_ids":[0]}')],
        _game(started="yesterday"),
        _game(rules=Raw(b'{"supply":-1}')),
        _game(notes=Raw(b"[]")),
        _game(game="chess"),
        _game('[[5,0,[{"type":"end"}]]]'),
        _game('["undo"]'),
        _game('[[0,0,[{"type":"offer","seat":9,"oranges":1}]]]'),
        _game('[{"seat":99999999,"names":["X"],"events":[]}]'),
        [Item("game", "x", b"7")],
        [Item("player", "1", b'{"id":2,"name":"X"}')],
        [Item("setting", "deep", b"[" * 100 + b"]" * 100)],
        [Item("tag", "04aa", b"{}")],
        [setting_item("setting", "large", ["x" * 99] * (MAX_VALUE_BYTES // 99))],
    ],
)
def test_a_backup_with_good_checksums_and_bad_contents_is_not_trusted(items, stick, open_store, tmp_path):
    (stick / archive.BACKUP_FILE).write_bytes(archive._encode([*items, setting_item("setting", "good", 1)]))
    store = open_store(tmp_path / "data")
    with pytest.raises(archive.DamagedBackup):
        restore(store, stick)
    assert restore(store, stick, partial=True).unreadable == 1
    assert (store.setting("good"), reader.check(tmp_path / "data")[0]) == (1, 0)


def test_a_backup_cannot_set_scores_or_the_stores_own_state(new, stick):
    items = [
        *_game(seat={"total": 999}),
        setting_item("store", "last", 7),
        setting_item("local", "phones", True),
    ]
    (stick / archive.BACKUP_FILE).write_bytes(archive._encode(items))
    restore(new, stick, partial=True)
    (game,) = new.history()
    assert (game.totals, new.local("phones"), new.resume()) == (
        new.load(game.id).log.state.totals,
        None,
        None,
    )
