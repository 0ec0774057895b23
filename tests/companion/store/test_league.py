"""Games that are not won on points alone, in the statistics, tonight's table and the league."""

import csv
import io

import pytest

from companion.events import End, Result, Seating
from companion.pad.events import PadRules, Score, Total
from companion.store import Rivalry, Store, reader
from companion.store.backup import archive
from companion.store.history.league import champions
from companion.store.history.spreadsheet import history_csv
from tests.companion.games import PAD, case


@pytest.fixture
def store():
    return Store.in_memory()


def played(store, players, *events, **rules):
    match = store.start(PAD, players, PadRules("Uno", **rules), {})
    for event in events:
        store.record(match, match.log.appending(event))
    return match


def test_a_game_with_no_points_has_wins_and_rivals_but_no_averages_or_records(store):
    played(store, "ABCD", Seating((1, 2, 3)), Result((2,)))
    found = store.statistics("pad/uno")
    assert found.players == [("B", 1, 1, None, None), ("A", 1, 0, None, None), ("C", 1, 0, None, None)]
    assert (found.records, store.head_to_head("pad/uno", "A")) == (
        [],
        [Rivalry("B", 0, 1, 0), Rivalry("C", 0, 0, 1)],
    )
    assert store.tonight().players == [("B", 1, 1, 1, 2), ("A", 2, 1, 0, 0), ("C", 2, 1, 0, 0)]


def test_a_shared_win_or_loss_and_a_solo_game_count_for_the_title_and_rank_nobody(store):
    played(store, "AB", Result((1, 2)))
    played(store, "AB", Score(1, 9), Score(2, 1), Result(()))
    played(store, "AB", Score(1, 4), teams=((1, 2),), rounds=1)
    played(store, "A", Score(1, 5), rounds=1)
    found = store.statistics("pad/uno")
    assert found.players == [("A", 4, 3, 6, 9), ("B", 3, 2, 2.5, 4)]
    assert [record.kind for record in found.records] == ["best_game", "best_round"]
    assert store.tonight().players == store.league() == store.head_to_head("pad/uno", "A") == []
    assert len(store.tonight().games) == 4


def test_a_teams_widest_win_is_over_the_other_team_and_a_set_total_is_no_round(store):
    played(store, "ABCD", Total(2, 3), Score(3, 10), Score(2, 4), teams=((1, 3), (2, 4)), rounds=1)
    assert [record[:3] for record in store.statistics("pad/uno").records] == [
        ("best_game", "A", 10),
        ("best_round", "A", 10),
        ("widest_win", "A", 3),
    ]


def test_the_most_points_are_no_win_where_the_table_named_another_winner(store):
    store.add([case("eliminated", {"type": "result", "winners": [3]})])
    played(store, "AB", Score(1, 50), Score(2, 1), Result((2,)))
    assert "widest_win" not in [record.kind for record in store.statistics("pad/uno").records]
    assert [one[:2] + one[3:] for one in store.league()[:3]] == [
        ("Chie", 1, 1, 2),
        ("B", 2, 1, 1),
        ("Ben", 3, 0, 1),
    ]


def test_the_league_is_tonights_table_over_all_evenings(store):
    played(store, "AB", Result((1,)))
    played(store, "AB", Result((1,)))
    store.end_sitting()
    played(store, "AB", Result((2,)))
    assert (champions(store.tonight().players), champions(store.league())) == (["B"], ["A"])
    played(store, "AB", Result((2,)))
    assert champions(store.league()) == []


def test_naming_the_winner_of_an_old_tie_does_not_make_it_tonights_game(store):
    store.add([match := case("tie-break")])
    store.record(match, match.log.appending(Result((2,))))
    assert (store.summary(match.id).winners, store.tonight().games) == ((2,), [])


def test_with_no_finished_round_the_history_crowns_nobody(store):
    played(store, "AB", Score(1, 5), End())
    (row,) = csv.DictReader(io.StringIO(history_csv(store.history())))
    assert (store.history()[0].winners, row["winners"], row["finished"]) == ((), "", "true")


def test_every_kind_of_play_outlasts_a_restart_and_a_backup(open_store, store, tmp_path):
    first = open_store()
    played(first, "A", Result(()))
    played(
        first, "ABC", Score(1, -7), Score(2, -9), teams=((1, 3),), start=9, target=0, round_names=("x" * 100,)
    )
    first.start(PAD, "AB", PadRules("\ufdfa" * 100), {})
    (stick := tmp_path / "stick").mkdir()
    archive.save(first.snapshot(), stick)
    archive.add(store, archive.read(stick))
    assert store.history() == first.history() == open_store().history()
    assert (len(store.history()), reader.check(tmp_path)[0]) == (3, 3)
