"""The same thing entered twice counts once, however much later, unless it is said to be another."""

import pytest

from companion.pad.events import Score
from companion.pancake.events import Card, Give, Last, Open, Point, Tally, Uncover
from tests.crowd.mixed import in_tricks, kotatsu, pad, pancake, plays, says
from tests.flow.computer.dealer import start_pancake
from tests.flow.tags import card_of, learn_tile
from tests.gallery.pad import score, type_in
from tests.web.screens import Screens
from ui.games.pancake.deck import remember_two_alike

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
    table.wait(120)
    red_3(table)
    assert plays(table) == [(1, 9), (2, 3)]
    assert table.view.prompt.alert == "red 3 is in already for Ben (by phone). Is this the same one?"
    assert table.sounds[-1] == "refuse"
    table.tap("another")
    assert plays(table) == [(1, 9), (2, 3), (3, 3)]


def test_a_tricks_last_card_is_not_played_again_in_the_next(evening, red_3):
    table, _aki, _ben, chie = in_tricks(evening, "red 1", "red 2")
    red_3(table)
    table.wait(120)
    chie.tap("card3:red:3")
    assert plays(table) == [(1, 1), (2, 2), (3, 3)] and says(chie, "red 3 is in already")
    chie.tap("another3")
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
    table.tap("card:red:5", "same")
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


def test_a_last_card_is_not_the_next_opening_top(evening, red_3):
    table, _aki, _ben, chie = in_tricks(evening, "red 9", "red 8", "red 7", "blue 1", hand=5)
    table.tap("onto:1:1", "card:blue:2")
    chie.tap("card3:red:3")
    table.wait(60)
    table.tap("next")
    red_3(table)
    assert table.events[-1] == Last(3, RED_3, 1) and "for Chie in round 1" in table.view.prompt.alert


def test_a_card_that_waits_on_a_phone_is_not_given_to_the_player_before(evening, red_3):
    table, _aki, _ben, chie = in_tricks(evening, "red 9")
    chie.tap("card3:red:3")
    table.wait(60)
    red_3(table)
    table.tap("same", "card:red:8")
    assert plays(table) == [(1, 9), (2, 8), (3, 3)]


def test_the_card_that_a_phone_moved_is_not_moved_again_in_a_double_chance(evening):
    table, aki, _ben, chie = in_tricks(evening, "red 5", "blue 5")
    table.tap("skip", "card:yellow:5")
    chie.tap("tower3:1:1")
    aki.tap("card1:red:3")
    entered = len(table.events)
    table.wait(60)
    table.tap("tower:3:1")
    assert len(table.events) == entered and "The move of green 1 is in" in table.view.prompt.alert


def test_a_tower_picked_on_one_screen_is_not_picked_on_the_other(evening):
    table, _aki, ben, _chie = in_tricks(evening, "red 8", "red 7", "red 6", "red 5", "blue 5")
    ben.tap("tower2:2:1")
    table.tap("tower:2:1")
    ben.tap("tower2:1:2")
    assert table.events[-1] == Give(2, 1, 1, 2) and not table.game.pending.drafts


def test_a_chance_point(evening):
    table, _aki, ben, _chie = pancake(evening, way="light")
    ben.tap("point2")
    table.wait(120)
    table.press(2)
    table.press(3)
    assert table.events == [Point(2), Point(3)]
    table.tap("another")
    assert table.events == [Point(2), Point(3), Point(2)]


@pytest.mark.parametrize("seconds_on_the_way", [0, 120])
def test_a_second_point_from_a_phone_is_not_counted_or_dropped_in_silence(evening, seconds_on_the_way):
    table, _aki, ben, _chie = pancake(evening, way="light")
    for tap in ben.touch("point2"), ben.touch("point2"):
        ben.deliver(tap)
        table.wait(seconds_on_the_way)
    assert table.events == [Point(2)] and says(ben, "tapped twice, and counted once")
    ben.tap("overrule2")
    assert table.events == [Point(2), Point(2)]


def test_a_point_from_a_phone_that_shows_the_one_before_is_not_questioned(evening):
    table, _aki, ben, _chie = pancake(evening, way="light")
    for _point in range(2):
        ben.tap("point2")
        table.wait(2)
    assert table.events == [Point(2), Point(2)]


def test_a_slow_double_tap_deals_bear_one_card_in_a_box_with_two_alike(evening):
    table = start_pancake(evening())
    remember_two_alike(table.table.preferences, True)
    aki = Screens(table).join(1)
    for tap in aki.touch("hand1:red:1"), aki.touch("hand1:red:1"), aki.touch("hand1:red:2"):
        aki.deliver(tap)
        table.wait(120)
    assert [one.card.value for one in table.game.pending.hands[0].cards] == [1, 2]


def test_tops_typed_by_both_at_once(evening):
    table, aki, ben, chie = pancake(evening, way="light", hand=5)
    table.tap("tally")
    for top in (5, 9):
        aki.tap(f"value1:{top}")
        table.tap(f"value:{top}")
    aki.tap("done1")
    table.tap("next")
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


@pytest.mark.parametrize("restarts", [False, True])
def test_a_score_typed_at_the_table_after_it_had_moved_on(evening, restarts):
    table, aki, *_ = pad(evening)
    aki.type(1, "26=")
    table.screens.restart() if restarts else table.wait(120)
    score(table, "26")
    assert table.view.prompt.alert == "26 is in already for Aki (by phone). Is this the same one?"
    table.tap("same")
    score(table, "26")
    assert table.events == [Score(1, 26), Score(2, 26)]


def test_the_keys_enter_nothing_until_the_question_has_its_reply(evening):
    table, aki, *_ = pad(evening)
    aki.type(1, "10=")
    score(table, "10", "7", "3")
    assert table.events == [Score(1, 10)]
    table.tap("another")
    assert table.events == [Score(1, 10), Score(2, 10)]


def test_someone_who_types_in_seat_order_is_asked_about_a_later_seats_score(evening):
    table, _aki, ben, _chie = pad(evening)
    ben.type(2, "7=")
    score(table, "10", "7")
    assert table.events == [Score(2, 7), Score(1, 10)] and "same" in table.controls()


def test_nobody_is_asked_about_what_came_before_their_own_last_entry(evening):
    table, aki, *_ = pad(evening)
    aki.type(1, "10=")
    score(table, "5", "10")
    assert table.game.state.totals == (10, 5, 10)


def test_a_rounds_last_score_does_not_begin_the_next(evening):
    table, _aki, _ben, chie = pad(evening)
    score(table, "1", "2", "12")
    table.wait(120)
    chie.type(3, "12=")
    assert len(table.events) == 3 and says(chie, "12 is in already for Chie in round 1 (at the table)")


def test_three_phones_enter_a_teams_score_once(evening):
    table, *phones = pad(evening, teams=[[1, 2, 3]])
    assert "your team's score" in phones[2].title
    for seat, phone in enumerate(phones, 1):
        phone.type(seat, "18=")
        phone.tap(*[f"same{seat}"] * (seat > 1))
    assert table.game.state.totals == (18, 18, 18)


def test_a_score_that_was_undone_is_no_repeat(evening):
    table, aki, *_ = pad(evening)
    score(table, "26")
    table.tap("undo")
    aki.type(1, "26=")
    assert table.events == [Score(1, 26)]


def test_two_who_name_the_same_winner_do_not_cancel_each_other(evening):
    table, aki, ben, _chie = pad(evening)
    table.tap("menu", "tools", "winner")
    aki.tap("winner:2:1")
    ben.tap("winner:2:2")
    assert table.game.pending.winners == (2,) and says(ben, "Ben is ticked already")
    ben.tap("overrule2")
    assert table.game.pending.winners == ()


def test_a_new_tag_is_not_learnt_from_a_card_that_is_withdrawn(evening):
    table, *_ = in_tricks(evening, "red 8", "red 7", "red 6", "blue 1", "blue 2", "blue 3", "red 1", hand=8)
    table.hold_up("new")
    table.tap("card:red:7", "withdraw", "card:red:5")
    assert card_of(table.tags, "new") == Card("red", 5)


def test_last_rounds_tile_is_not_taken_for_this_rounds(evening):
    table, *_ = kotatsu(evening)
    learn_tile(table.tags, "seven", 7)
    for _round in range(2):
        table.tap(*["next"] * table.game.round, "offer:5", "touch", "turn")
        table.hold_up("seven")
    assert table.game.round == 1 and "in already" in table.view.prompt.alert


def test_two_who_really_score_the_same_are_not_questioned(evening):
    table, aki, ben, _chie = pad(evening)
    aki.type(1, "0=")
    ben.type(2, "0=")
    table.tap("seat:3", "key:0", "ok")
    assert table.game.round == 1
