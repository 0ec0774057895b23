"""Somebody is still on their way to a key while others change what the screen is about."""

import pytest

from companion.kotatsu.events import Choose, Offer, Reveal
from companion.pad.events import Score
from companion.pancake.events import Card, Last, Open, Point, Uncover
from tests.crowd.mixed import in_tricks, kotatsu, pad, pancake, plays, says
from tests.flow.tags import learn_card
from tests.gallery.pad import score
from tests.web.screens import Screens
from ui.flow.toolkit.timing import UNDER_A_FINGER_SECONDS
from ui.games.pancake.deck import remember_two_alike
from ui.screens.primitives import spots


def test_picking_the_leader_does_not_vouch_for_a_late_card(evening):
    table, aki, ben, chie = pancake(evening)
    for seat, phone, card in ((1, aki, "red:3"), (2, ben, "green:1"), (3, chie, "green:2")):
        phone.tap(f"card{seat}:{card}")
    table.press(3)
    table.hold_up("red 3")
    assert not plays(table) and "in already for Aki" in table.view.prompt.alert


def test_a_question_stays_beside_its_replies_when_a_tag_has_to_wait(evening):
    table, aki, _ben, _chie = pancake(evening)
    aki.tap("card1:red:3")
    table.tap("card:red:3")
    table.hold_up("red 3 too")
    assert {"same", "another"} <= set(table.controls()) and "Is this the same one?" in table.view.prompt.alert


def test_a_team_score_is_known_again_after_its_first_player_has_left(evening):
    table, _aki, ben, _chie = pad(evening, teams=((1, 2, 3),))
    table.type_number(10)
    table.tap("menu", "table", "leave:1", "ok")
    ben.type(2, "10=")
    assert says(ben, "Is this the same one?")
    assert [event for event in table.events if isinstance(event, Score)] == [Score(1, 10)]


def test_a_sheets_keys_stay_where_they_are_when_a_phone_overtakes_the_table(evening):
    table, aki, _ben, _chie = pad(evening, rounds=2, round_names=("Birds", "Eggs"))
    table.tap("key:1")
    keys = ("key:2", "ok")
    before = list(map(table.position, keys))
    aki.type(1, "12=")
    assert "cancel" in table.controls() and list(map(table.position, keys)) == before


def test_a_new_tag_that_comes_during_a_chance_does_not_ask_later(evening):
    table, *_phones = in_tricks(evening, "red 5", "blue 5")
    table.hold_up("never seen")
    assert table.view.prompt.alert == "That tag is new. Hold it up again at its turn"
    table.tap("skip")
    assert table.title == "Chie, tap the card you played"


def test_a_phone_in_another_language_than_the_table_can_say_done(evening):
    table = evening().start_kotatsu()
    aki = Screens(table).join(1, language="ja")
    table.play_through([Offer(1, 6), Choose((1,)), Reveal(3)])
    aki.tap("moved1")
    assert "moved1" not in aki.controls


def test_a_late_tag_does_not_wait_through_a_chance_to_be_the_next_card(evening):
    table, _aki, ben, _chie = in_tricks(evening, "blue 3")
    ben.tap("card2:red:3")
    table.hold_up("red 3")
    assert table.view.prompt.alert == "red 3 is in already. If this is another, hold it up at its turn"
    table.tap("skip")
    assert plays(table) == [(1, 3), (2, 3)] and not table.view.prompt.replies


def test_a_waiting_tag_is_still_asked_about_once_the_reader_has_entered_a_later_card(evening):
    table, aki, _ben, chie = in_tricks(evening, "red 5", "blue 5")
    learn_card(table.tags, "green 7", Card("green", 7))
    table.tap("skip")
    table.cards("green 5")
    table.hold_up("red 3")  # Chie has uncovered it, and not entered her move yet.
    chie.tap("tower3:1:1")
    aki.tap("card1:red:3")
    chie.tap("tower3:2:1")
    table.hold_up("green 7")
    assert table.events[-1] == Uncover(2, Card("green", 7))
    assert table.view.prompt.alert == "red 3 is in already for Aki (by phone). Is this the same one?"


def test_a_tag_read_again_while_no_card_is_asked_for_leaves_no_offer_behind(evening):
    table, *_phones = in_tricks(evening, "blue 3")
    table.hold_up("red 3")
    table.hold_up("red 3")
    assert table.view.prompt.alert == "That card is in already" and not table.view.prompt.replies


def test_a_minus_sign_that_is_overtaken_does_not_leave_its_digits_to_the_next_round(evening):
    table, *phones = pad(evening, rounds=2, round_names=("Birds", "Eggs"))
    table.tap("minus")
    for seat, phone in enumerate(phones, 1):
        phone.type(seat, f"{seat}=")
    table.type_number(5)
    assert len(table.events) == 3 and "keep" in table.controls()


def test_an_offer_that_follows_a_correction_does_not_say_that_its_oranges_were_moved(evening):
    table, _aki, ben, _chie = kotatsu(evening)
    table.play_through([Offer(1, 6), Choose((2,)), Reveal(6)])
    ben.tap("moved2")
    table.tap("its-tile:1", "tile:2")
    ben.tap("offer2:3")
    assert says(ben, "Ben should have 2 oranges in all.")


def test_a_correction_that_opens_a_chance_says_to_unstack_the_trick(evening):
    table, *_phones = in_tricks(evening, "red 1", "red 2", "red 7")
    table.tap("wrong:card:3", "card:blue:2")
    assert table.title == "Pancake chance for Chie!" and "Unstack the trick" in table.view.prompt.banner.text


def test_last_rounds_score_typed_late_does_not_replace_this_rounds(evening):
    table, *phones = pad(evening, rounds=3)
    for seat, phone in enumerate(phones, 1):
        phone.type(seat, f"{seat}=")
    phones[2].type(3, "10=")
    table.tap("seat:3")
    table.type_number(3)
    assert table.events[-1] == Score(3, 10) and "for Chie in round 1" in table.view.prompt.alert


def test_a_late_skip_does_not_skip_the_next_players_chance(evening):
    table, _aki, ben, chie = in_tricks(evening, "red 5", "blue 5")
    ben.tap("skip2")
    chie.tap("card3:green:5")
    table.tap("skip")
    assert table.view.prompt.alert == "A skip is in already for Ben (by phone). Is this the same one?"
    table.tap("same")
    assert table.title == "Pancake chance for Chie!"


def test_another_is_not_said_of_a_point_that_came_in_after_the_question(evening):
    table, *_phones = pancake(evening, way="light")
    table.press(1)
    table.tap("seat:1")
    table.wait(2)
    table.press(1)
    table.tap("another")
    assert table.events == [Point(1), Point(1)] and "same" in table.controls()


def test_both_cards_that_a_double_chance_uncovers_are_known_again(evening):
    table, _aki, _ben, chie = in_tricks(evening, "blue 5", "green 5")
    table.tap("skip")
    chie.tap("card3:yellow:5", "tower3:3:1", "tower3:1:1", "card3:red:3")
    chie.tap("tower3:3:1", "card3:red:8")
    table.hold_up("red 3")
    assert len(plays(table)) == 3 and "in already for Chie" in table.view.prompt.alert


def test_a_number_whose_question_a_power_cut_took_away_takes_no_more_digits(evening):
    table, aki, *_phones = pad(evening)
    aki.type(1, "26=")
    table.type_number(26)
    table.screens.restart()
    table.press(2)
    table.tap("key:0")
    assert table.view.prompt.alert == "26 is typed already. Enter it, or erase it"


def test_a_stray_press_does_not_turn_an_opening_card_to_another_seat(evening):
    table, *_phones = pancake(evening)
    table.press(3)
    assert table.view.prompt.alert == "To go in another order, tap your name"
    table.hold_up("red 3")
    assert table.events == [Open(1, Card("red", 3))]


def test_a_card_of_the_trick_before_is_asked_about_until_the_next_trick_begins(evening):
    table, aki, ben, chie = in_tricks(evening, "red 9", "red 5", hand=7)
    chie.tap("card3:red:3")
    for seat, phone in enumerate((aki, ben, chie), 1):
        phone.tap(f"card{seat}:blue:{9 - seat}")
    table.tap("card:red:3")
    assert "red 3 is in already for Chie" in table.view.prompt.alert and len(plays(table)) == 6


def test_a_phone_does_not_go_on_naming_a_card_once_its_question_has_gone(evening):
    table, aki, *_ = in_tricks(evening, "red 9", "red 5", "red 3")
    aki.tap("card1:red:9")
    aki.deliver(aki.touch("card1:red:9"))
    assert aki.refusal == "That did not count. First answer the question"
    table.cards("blue 1")
    assert not says(aki, "red 9 is in already")


def test_a_minus_score_typed_again_after_a_power_cut_does_not_join_the_first(evening):
    table, aki, *_ = pad(evening)
    aki.type(1, "-1")
    table.type_number(7)
    aki.type(1, "5=")
    table.screens.restart()
    aki.deliver(aki.touch("type1:-"))
    assert aki.refusal == "−15 is typed already. Enter it, or erase it"


def test_a_tower_that_a_tag_brings_up_where_the_last_touch_was_is_deaf_no_longer_than_others(evening):
    table, *_phones = in_tricks(evening, "red 9", "red 5", "red 4", hand=5)
    table.tap("seat:2", "seat:1")
    table.wait(5)
    table.hold_up("red 3")
    towers = (spot for spot in spots(table.primitives) if spot.control.startswith("onto:"))
    tower = next(filter(table.touches.has_replaced, towers))
    table.wait(UNDER_A_FINGER_SECONDS + 0.01)
    table.touch(*table.position(tower.control))
    assert isinstance(table.events[-1], Last)


def test_scoring_a_round_as_it_stands_does_not_count_a_number_that_is_in_question(evening):
    table, aki, _ben, _chie = pad(evening)
    aki.type(1, "26=")
    table.type_number(26)
    table.tap("menu", "table", "score")
    assert table.events == [Score(1, 26)] and "same" in table.controls()


def test_scoring_a_round_as_it_stands_asks_about_a_half_typed_repeat(evening):
    table, aki, _ben, _chie = pad(evening)
    aki.type(1, "26=")
    table.tap("key:2", "key:6", "menu", "table", "score")
    assert table.events == [Score(1, 26)] and "Is this the same one?" in table.view.prompt.alert
    table.tap("same", "menu", "table", "score")
    assert table.game.state.totals == (26, 0, 0) and len(table.game.state.rounds) == 1


def test_a_score_that_counted_as_it_stood_is_known_when_its_phone_enters_it_late(evening):
    table, _aki, ben, _chie = pad(evening)
    table.type_number(4)
    table.tap("key:7", "menu", "table", "score", "next", "back")
    ben.type(2, "7=")
    assert says(ben, "Is this the same one?") and table.game.state.totals == (4, 7, 0)


def test_a_phone_finishes_its_number_after_the_round_was_scored_as_it_stood(evening):
    table, _aki, ben, _chie = pad(evening)
    table.type_number(4)
    ben.type(2, "1")
    table.tap("menu", "table", "score", "next", "back")
    assert table.game.state.totals == (4, 1, 0)
    ben.type(2, "2=")
    ben.tap("replace2")
    assert table.game.state.totals == (4, 12, 0) and len(table.events) == 3


def test_scoring_a_round_as_it_stands_leaves_a_phones_doubtful_number_to_its_reply(evening):
    table, _aki, ben, _chie = pad(evening)
    for points in (4, 7, 9):
        table.type_number(points)
    table.tap("next")
    table.type_number(5)
    ben.type(2, "7=")
    table.tap("menu", "table", "score", "next", "back")
    ben.tap("same2")
    assert table.game.state.totals == (9, 7, 9) and len(table.game.state.rounds) == 2


def test_a_digit_tapped_on_the_next_rounds_keys_joins_the_one_that_was_on_its_way(evening):
    table, _aki, _ben, chie = pad(evening)
    first = chie.touch("type3:1")
    for points in (4, 7, 9):
        table.type_number(points)
    second = chie.touch("type3:3")
    chie.deliver(first)
    chie.deliver(second)
    chie.type(3, "=")
    assert says(chie, "9 was entered meanwhile. Replace it with 13?")


def test_taking_an_entry_back_ends_the_question_about_it(evening):
    table, aki, *_others = pad(evening)
    aki.type(1, "26=")
    table.type_number(26)
    assert "26 is in already" in table.view.prompt.alert
    aki.tap("undo1")
    assert not table.events and not table.view.prompt.replies


def test_a_waiting_card_goes_in_only_after_its_phone_has_replied(evening):
    table, aki, *_others = in_tricks(evening, "red 9", "red 2")
    aki.tap("card1:blue:5", "change1:green:1")
    table.tap("card:red:3")
    assert plays(table) == [(1, 9), (2, 2), (3, 3)] and says(aki, "A second green 1")
    aki.tap("withdraw1")
    assert plays(table)[3:] == [(1, 5)]


def test_a_choice_from_before_going_again_is_not_taken_for_a_new_one(evening):
    table, aki, ben, chie = kotatsu(evening)
    table.tap("offer:4")
    aki.tap("choice1:0")
    delayed = aki.touch("choice1:1")
    ben.tap("choice2:0")
    chie.tap("choice3:0")
    table.wait(2)
    table.tap("again")
    aki.deliver(delayed)
    assert aki.refusal and not table.game.controller.capture.locked_in


@pytest.mark.parametrize(("at_the_table", "points"), [(("back",), 2), (("key:9", "ok"), 9)])
def test_a_phones_answer_to_a_correction_that_is_over_changes_nothing(evening, at_the_table, points):
    table, _aki, ben, _chie = pad(evening)
    score(table, "1", "2", "3")
    table.tap("score:2")
    slow = [ben.touch(f"type2:{key}") for key in ("5", "ok")]
    table.tap(*at_the_table)
    for tap in slow:
        ben.deliver(tap)
    assert table.game.state.totals == (1, points, 3)
    assert ben.refusal == "That did not count. The correction is over"


def test_the_table_can_replace_the_score_of_somebody_who_has_left_since_it_began_typing(evening):
    table, *phones = pad(evening)
    table.tap("key:1")
    for seat, phone in enumerate(phones, 1):
        phone.type(seat, f"{seat}0=")
    table.tap("menu", "table", "leave:1", "ok", "key:2", "ok", "replace")
    assert table.game.state.totals == (12, 20, 30)


def test_a_double_tap_at_the_table_does_not_replace_a_card_that_waits(evening):
    table, aki, *_ = pancake(evening, "blue 2", "yellow 2")
    remember_two_alike(table.table.preferences, True)
    aki.tap("card1:green:2")
    table.wait(1)
    for _touch in range(2):
        table.touch(*table.position("card:yellow:1"))
        table.wait(0.1)
    assert table.events[-1] == Open(3, Card("yellow", 1)) and says(aki, "your card is waiting")


def test_a_name_that_was_picked_in_an_earlier_round_vouches_for_nothing(evening):
    table, aki, ben, chie = pad(evening)
    ben.type(2, "1=")
    table.tap("seat:2")
    score(table, "1")
    aki.type(1, "5=")
    chie.type(3, "6=")
    aki.type(1, "26=")
    score(table, "26")
    assert table.events[-1] == Score(1, 26) and "Is this the same one?" in table.view.prompt.alert
