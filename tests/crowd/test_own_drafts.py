"""A draft is one enterer's. They stay on it, and are told if someone else answers it meanwhile."""

import pytest

from companion.kotatsu.events import Reveal
from companion.pad.events import Score
from companion.pancake.events import Tally
from tests.crowd.mixed import kotatsu, pad, pancake, says
from tests.gallery.pad import score, type_in
from ui.flow.game.table_change import change_table, line_up


@pytest.mark.parametrize(("reply", "points"), [("keep1", 45), ("replace1", 78)])
def test_the_tables_number_does_not_join_a_sum_that_a_phone_has_paused_on(evening, reply, points):
    table, aki, *_ = pad(evening)
    aki.type(1, "70+")
    table.wait(120)
    score(table, "45")
    assert table.events == [Score(1, 45)] and says(aki, "45 was entered meanwhile")
    aki.type(1, "8=")
    assert says(aki, "Replace it with 78?")
    aki.tap(reply)
    assert table.events == [Score(1, points)] and not table.game.pending.drafts


@pytest.mark.parametrize(("reply", "points"), [("keep", 26), ("replace", 25)])
def test_the_table_stays_on_its_number_when_a_phone_ends_the_round(evening, reply, points):
    table, _aki, _ben, chie = pad(evening)
    score(table, "1", "2")
    type_in(table, "2")
    keys = [table.position(key) for key in ("key:5", "ok")]
    chie.type(3, "26=")
    table.screens.restart()
    assert [table.position(key) for key in ("key:5", "ok")] == keys
    score(table, "5")
    table.tap(reply)
    assert (table.game.state.totals, len(table.events)) == ((1, 2, points), 3) and "next" in table.controls()


def test_a_first_digit_that_is_on_its_way_when_a_partner_ends_the_round_is_not_lost(evening):
    table, aki, ben, chie = pad(evening, teams=[[1, 3], [2]])
    ben.type(2, "20=")
    first = chie.touch("type3:1")
    aki.type(1, "135=")
    chie.deliver(first)
    chie.type(3, "35")
    chie.deliver(chie.touch("type3:ok"))
    assert (table.events, chie.refusal) == ([Score(2, 20), Score(1, 135)], "135 is in already")


def test_a_late_key_does_not_count_once_the_phone_has_left_the_seat(evening):
    table, aki, *_ = pad(evening)
    revision = aki.shown["revision"]
    aki.tap("rise1")
    late = aki.touch("type1:5")
    late.request.revision = revision
    aki.deliver(late)
    assert not table.game.pending.drafts


def test_a_draft_can_be_cancelled_once_it_has_been_overtaken(evening):
    table, aki, *_ = pad(evening)
    aki.type(1, "2")
    score(table, "7", "8", "9")
    aki.tap("cancel1")
    aki.type(1, "5=")
    assert table.events[-1] == Score(1, 5) and table.game.state.totals == (7, 8, 9)


def test_a_join_keeps_a_half_typed_score(evening):
    table, aki, *_ = pad(evening)
    aki.type(1, "2")
    change_table(table.game, line_up(table.game) | {4: "Dai"})
    aki.type(1, "6=")
    assert table.events[-1] == Score(1, 26)


def test_one_more_and_then_cancel_leaves_the_chance_points_counting(evening):
    table, aki, *_ = pancake(evening, way="light")
    aki.tap("score1", "more1", "more1", "cancel1")
    for _point in range(4):
        table.press(1)
    table.tap("tally", "value:5", "next", "value:2", "next", "value:3", "finish")
    assert Tally(1, (5,), 4) in table.events


def test_tops_that_came_in_meanwhile_are_replaced_only_on_request(evening):
    table, aki, *_ = pancake(evening, way="light")
    table.tap("tally", "value:5")
    aki.tap("value1:6", "done1")
    table.tap("next")
    assert "Replace it with Tops 5" in table.view.prompt.alert
    table.tap("keep", "next", "value:2", "next", "value:3", "finish")
    assert Tally(1, (6,), 0) in table.events


def test_tops_typed_again_after_a_phones_are_not_added_to_them(evening):
    table, aki, *_ = pancake(evening, way="light")
    table.tap("tally")
    aki.tap("value1:5", "value1:9", "done1")
    table.tap("value:5", "value:9", "next", "value:2", "next", "value:3", "finish")
    assert Tally(1, (5, 9), 0) in table.events


def test_the_page_of_bigger_tiles_closes_when_a_phone_enters_the_tile(evening):
    table, aki, *_ = kotatsu(evening)
    table.tap("offer:25", "touch", "turn", "tile:more")
    aki.type(1, "22=")
    table.wait(1)
    assert table.events[-1] == Reveal(22) and "tile:22" not in table.controls()


def test_the_rest_of_a_number_does_not_count_if_its_first_digit_was_lost_in_a_restart(evening):
    table, aki, *_ = pad(evening)
    first = aki.touch("type1:1")
    table.screens.restart()
    for tap in (first, aki.touch("type1:3"), aki.touch("type1:ok")):
        aki.deliver(tap)
    assert not table.events and "The table has restarted" in aki.refusal
    aki.type(1, "13=")
    assert table.events == [Score(1, 13)]


def test_the_rest_of_a_number_does_not_count_if_its_first_digit_came_during_a_correction(evening):
    table, aki, *_ = pad(evening)
    score(table, "1", "2", "3")
    table.tap("next")
    first, *rest = (aki.touch(f"type1:{key}") for key in ("1", "3", "ok"))
    table.tap("menu", "sheet", "round:1", "score:2")
    aki.deliver(first)
    score(table, "9")
    for tap in rest:
        aki.deliver(tap)
    assert table.game.state.totals == (1, 9, 3) and len(table.events) == 3 and aki.refusal


def test_a_teams_half_typed_score_stays_when_its_first_player_leaves(evening):
    table, _aki, _ben, chie = pad(evening, teams=((1, 3),))
    chie.type(3, "1")
    table.tap("menu", "table", "leave:1", "ok")
    chie.type(3, "3=")
    assert table.game.state.points == {3: 13}


def test_a_teams_half_typed_score_can_replace_the_one_entered_after_its_first_player_left(evening):
    table, _aki, _ben, chie = pad(evening, teams=((1, 3),))
    chie.type(3, "1")
    table.tap("menu", "table", "leave:1", "ok")
    score(table, "4", "5")
    chie.type(3, "3=")
    chie.tap("replace3")
    assert table.game.state.totals[1:] == (4, 13)


def test_a_digit_that_arrives_while_no_score_is_asked_for_is_refused_and_not_kept(evening):
    table, aki, *_ = pad(evening)
    score(table, "1", "2", "3")
    slow = aki.touch("type1:2")
    change_table(table.game, line_up(table.game) | {4: "Dai"})
    aki.deliver(slow)
    assert aki.refusal
    table.tap("fair")
    aki.type(1, "27=")
    assert table.events[-1] == Score(1, 27)
