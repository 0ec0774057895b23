"""Nothing new comes up under a finger, play goes on beneath other pages, and drafts stay with their seats."""

import pytest

from companion.pad.events import Score
from companion.pancake.events import Card, Last, Point, Take
from tests.crowd.mixed import in_tricks, kotatsu, pad, pancake, plays, says
from tests.gallery.pad import score, type_in

A_ROUND = ("red 9", "red 8", "red 7", "blue 1")


def on_the_scores(evening):
    table, *phones = in_tricks(evening, *A_ROUND, hand=5)
    table.tap("onto:1:1")
    table.cards("blue 2", "blue 3")
    table.wait(10)
    return table, *phones


def test_the_table_follows_when_a_phone_begins_the_next_round(evening):
    table, aki, *_ = on_the_scores(evening)
    aki.tap("card1:red:1")
    assert table.title == "Ben, which card tops your tower?"


def test_a_finger_on_its_way_misses_what_a_phone_has_just_brought_up(evening):
    table, _aki, ben, _chie = in_tricks(evening, "red 5", "blue 5")
    ben.tap("skip2")
    table.wait(0.7)
    table.touch(*table.position("card:red:1"))
    assert plays(table) == [(1, 5), (2, 5)]


@pytest.mark.parametrize("by_phone", [False, True])
def test_a_tap_meant_for_the_last_cards_key_does_not_open_a_top_of_the_scores(evening, by_phone):
    table, _aki, _ben, chie = in_tricks(evening, *A_ROUND, hand=5)
    table.tap("onto:1:1")
    table.cards("blue 2")
    table.wait(10)
    chie.tap("card3:blue:3") if by_phone else table.tap("card:blue:3")
    table.wait(0.5 if by_phone else 0.2)
    table.touch(*table.position("wrong:top:3:1"))
    assert len(table.table.pages) == 1 and table.game.controller.on_scores()


@pytest.mark.parametrize("page", [("help",), ("menu",), ("menu", "sheet"), ("menu", "settings")])
def test_phones_and_the_reader_play_on_beneath(evening, page):
    table, _aki, ben, _chie = in_tricks(evening, "red 9")
    table.tap(*page)
    ben.tap("card2:red:7")
    table.hold_up("red 3")
    assert (plays(table), len(table.table.pages)) == ([(1, 9), (2, 7), (3, 3)], len(page) + 1)


def test_so_they_do_beneath_look_back(evening):
    table, aki, *_ = on_the_scores(evening)
    table.tap("look-back")
    aki.tap("card1:red:5")
    assert table.events[-1].card == Card("red", 5)


def test_a_button_counts_beneath_the_menu_and_a_count_closes_it(evening):
    table, *_ = kotatsu(evening)
    table.tap("offer:5", "menu")
    for place in (1, 2, 3):
        table.press(place)
    assert table.view.prompt.beats


def test_the_menu_cannot_cut_a_count_off(evening):
    table, *_ = kotatsu(evening)
    table.tap("offer:5", "count")
    assert "menu" not in table.controls()


def test_a_phones_tops_leave_the_table_counting(evening):
    table, aki, ben, _chie = pancake(evening, way="light")
    aki.tap("score1", "value1:5", "done1")
    assert "tally" in table.controls() and "value2" in ben.controls


def test_a_correction_holds_the_game_and_every_screen_says_so(evening):
    table, _aki, ben, _chie = in_tricks(evening, "red 9")
    tv, late = table.screens.join(), ben.touch("card2:red:7")
    table.tap("wrong:card:1")
    ben.deliver(late)
    table.hold_up("red 3")
    assert plays(table) == [(1, 9)] and "waits for a correction" in table.view.prompt.alert
    assert says(ben, "waits for a correction") and says(tv, "waits for a correction")


def test_whom_a_correction_asks_may_answer_by_phone(evening):
    table, aki, ben, chie = in_tricks(evening, "red 9", "blue 7")
    aki.tap("change1:red:7")
    assert "skip2" in ben.controls
    ben.tap("tower2:1:1")
    assert table.events[-1] == Take(2, 1, 1, 1) and not any(one.startswith("tower") for one in chie.controls)


def test_a_doubted_count_is_told_to_all_and_settled_from_any_seat(evening):
    table, *phones = pancake(evening, way="light")
    table.tap("tally")
    for seat, phone in enumerate(phones, 1):
        phone.tap(f"value{seat}:1", f"value{seat}:2", f"done{seat}")
    doubt = "6 towers, but a round makes at most 5"
    assert table.view.prompt.alert == doubt and all(says(phone, doubt) for phone in phones)
    phones[1].tap("again2", "top2:1", "done2")
    assert table.game.state.totals == (5, 2, 5)


def test_or_saved_anyway(evening):
    table, *phones = pancake(evening, way="light")
    for seat, phone in enumerate(phones, 1):
        phone.tap(*(["score1"] if seat == 1 else []), f"value{seat}:1", f"value{seat}:2", f"done{seat}")
    phones[2].tap("save3")
    assert not table.events and phones[2].controls.isdisjoint({"save3", "again3"})
    phones[2].tap("overrule3")
    assert table.game.state.totals == (5, 5, 5)


def test_typing_outlasts_the_menu_a_vote_anothers_take_back_and_a_restart(evening):
    table, aki, ben, _chie = pad(evening)
    score(table, "1", "2", "3")
    table.wait(10)
    aki.type(1, "2")
    table.tap("menu", "back", "tools", "vote", "back")
    ben.tap("undo2")
    table.screens.restart()
    ben.type(2, "4=")
    aki.type(1, "6=")
    assert (table.game.state.totals, table.events[-1]) == ((1, 4, 3), Score(1, 26))


def test_an_early_card_and_a_last_card_outlast_a_restart(evening):
    table, aki, _ben, chie = in_tricks(evening, "red 9", hand=5)
    chie.tap("card3:red:7")
    table.screens.restart()
    table.cards("red 8")
    aki.tap("card1:blue:1")
    table.screens.restart()
    aki.tap("onto1:1:2")
    assert table.events[-1] == Last(1, Card("blue", 1), 2)


def test_a_number_left_behind_takes_no_more_digits(evening):
    table, *_ = pad(evening)
    type_in(table, "26")
    table.tap("seat:3")
    score(table, "5")
    assert table.title == "Ben's score"
    score(table, "7")
    table.restart()
    type_in(table, "0")
    assert table.view.prompt.alert == "26 is typed already. Enter it, or erase it"
    table.tap("ok")
    assert table.game.state.totals == (26, 7, 5)


def test_a_take_back_does_not_move_the_tables_cursor(evening):
    table, aki, *_ = pad(evening)
    aki.type(1, "9=")
    aki.tap("undo1")
    assert table.title == "Ben's score"


def test_undo_at_the_table_leaves_a_phones_typing(evening):
    table, _aki, ben, _chie = pad(evening)
    score(table, "1")
    ben.type(2, "2")
    table.tap("undo")
    ben.type(2, "6=")
    assert table.events == [Score(2, 26)]


def test_a_point_counts_while_another_seat_types_its_tops(evening):
    table, aki, *_ = pancake(evening, way="light")
    aki.tap("score1", "value1:5")
    table.press(2)
    assert table.events == [Point(2)] and says(aki, "Remove 5")
