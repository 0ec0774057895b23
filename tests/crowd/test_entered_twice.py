"""The same thing entered twice counts once, is said to be in already, and one tap overrules."""

import pytest

from companion.pad.events import Score
from companion.pancake.events import Card, Last, Open, Point, Tally, Uncover
from tests.crowd.mixed import in_tricks, pad, pancake, plays, says
from tests.flow.tags import card_of
from tests.gallery.pad import score, type_in

RED_3 = Card("red", 3)
AT_THE_TABLE = {
    "touch": lambda table: table.tap("card:red:3"),
    "reader": lambda table: table.hold_up("red 3"),
}


@pytest.fixture(params=AT_THE_TABLE)
def red_3(request):
    return AT_THE_TABLE[request.param]


def test_a_phones_card_is_not_the_next_players_too(evening, red_3):
    table, _aki, ben, _chie = in_tricks(evening, "red 9")
    ben.tap("card2:red:3")
    red_3(table)
    assert plays(table) == [(1, 9), (2, 3)]
    assert (table.view.prompt.alert, table.sounds[-1]) == ("red 3 is in already", "refuse")
    table.tap("overrule")
    assert plays(table) == [(1, 9), (2, 3), (3, 3)]


def test_a_tricks_last_card_is_not_played_again_in_the_next(evening, red_3):
    table, _aki, _ben, chie = in_tricks(evening, "red 1", "red 2")
    red_3(table)
    table.wait(2)
    chie.tap("card3:red:3")
    assert plays(table) == [(1, 1), (2, 2), (3, 3)] and says(chie, "red 3 is in already")
    chie.tap("overrule3")
    assert plays(table)[3:] == [(3, 3)]


def test_an_opening_top(evening, red_3):
    table, _aki, ben, _chie = pancake(evening)
    ben.tap("card2:red:3")
    red_3(table)
    assert table.events == [Open(2, RED_3)]


def test_an_uncovered_card(evening, red_3):
    table, aki, ben, _chie = in_tricks(evening, "red 5", "blue 5")
    ben.tap("tower2:1:1")
    aki.tap("card1:red:3")
    red_3(table)
    assert table.events[-1] == Uncover(1, RED_3)


def test_a_last_card(evening, red_3):
    table, _aki, ben, _chie = in_tricks(evening, "red 9", "red 8", "red 7", hand=5)
    ben.tap("card2:red:3")
    red_3(table)
    assert (table.events[-1], table.game.pending.last_cards) == (Last(2, RED_3, 1), {})


def test_a_card_that_opened_a_chance_does_not_wait_at_the_reader(evening):
    table, _aki, ben, _chie = in_tricks(evening, "blue 3")
    ben.tap("card2:red:3")
    table.hold_up("red 3")
    table.wait(10)
    ben.tap("skip2")
    assert plays(table) == [(1, 3), (2, 3)]


def test_a_new_tag_laid_after_its_card_was_tapped_is_learnt_and_not_counted(evening):
    table, _aki, ben, _chie = in_tricks(evening, "red 9")
    ben.tap("card2:red:5")
    table.hold_up("new")
    table.wait(20)
    table.tap("card:red:5")
    assert (plays(table), card_of(table.tags, "new")) == ([(1, 9), (2, 5)], Card("red", 5))


def test_nor_does_the_next_players_phone_teach_it(evening):
    table, _aki, ben, chie = in_tricks(evening, "red 9")
    ben.tap("card2:red:5")
    table.hold_up("new")
    chie.tap("card3:red:6")
    assert (plays(table)[-1], card_of(table.tags, "new"), table.game.pending.new_tag) == ((3, 6), None, None)


def test_a_double_tap_on_a_key(evening):
    table, *_ = in_tricks(evening)
    table.double_tap("card:red:3", gap=0.45)
    assert plays(table) == [(1, 3)]


def test_a_tower_tapped_by_both_is_not_put_back(evening):
    table, _aki, ben, _chie = in_tricks(evening, "red 8", "red 7", "red 6", "red 5", "blue 5")
    ben.tap("tower2:2:1")
    table.tap("picked:2:1")
    assert table.game.pending.source == (2, 1)


def test_a_chance_point(evening):
    table, _aki, ben, _chie = pancake(evening, way="light")
    ben.tap("point2")
    table.press(2)
    table.press(3)
    assert table.events == [Point(2), Point(3)]


def test_tops_typed_by_both_at_once(evening):
    table, aki, ben, chie = pancake(evening, way="light", hand=5)
    table.tap("tally")
    for top in (5, 9):
        aki.tap(f"value1:{top}")
        table.tap(f"value:{top}")
    assert table.view.prompt.alert == "Aki is entering that on a phone"
    aki.tap("done1")
    ben.tap("value2:2", "done2")
    chie.tap("value3:3", "done3")
    assert table.events == [Tally(1, (5, 9), 0), Tally(2, (2,), 0), Tally(3, (3,), 0)]


def test_a_score_typed_by_both_at_once(evening):
    table, aki, *_ = pad(evening)
    aki.type(1, "2")
    type_in(table, "2")
    aki.type(1, "6=")
    score(table, "6")
    assert table.events == [Score(1, 26)]


def test_a_score_typed_at_the_table_after_it_had_moved_on(evening):
    table, aki, *_ = pad(evening)
    aki.type(1, "26=")
    score(table, "26")
    assert (table.events, table.view.prompt.alert) == ([Score(1, 26)], "Aki's 26 is in already")
    table.tap("overrule")
    assert table.events == [Score(1, 26), Score(2, 26)]


@pytest.mark.parametrize("seconds_later", [0.1, 3])
@pytest.mark.parametrize("keys", [("2", "6", "ok"), ("6", "ok")], ids=["whole", "first key lost"])
def test_a_rounds_last_score_does_not_begin_the_next(evening, seconds_later, keys):
    table, _aki, _ben, chie = pad(evening)
    score(table, "1", "2", "26")
    table.wait(seconds_later)
    for key in keys:
        chie.deliver(chie.touch(f"type3:{key}"))
    assert len(table.events) == 3 and says(chie, "Chie's 26 is in already")


def test_two_who_really_score_the_same_are_not_questioned(evening):
    table, aki, ben, _chie = pad(evening)
    aki.type(1, "0=")
    ben.type(2, "0=")
    table.tap("seat:3", "key:0", "ok")
    assert table.game.round == 1
