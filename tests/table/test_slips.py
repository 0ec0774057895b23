"""Double taps, second thoughts, and doing two things at once."""

import pytest

from companion.kotatsu.events import Choose, Offer
from companion.pancake.events import Card, Play, Point, Uncover
from ui.demo.players import type_number
from ui.flow.reading import card_of, teach_card, tile_of

HIDDEN = "This shows hidden cards"


def double_tap(table, control):
    position = table.position(control)
    table.tap(control)
    table.wait(0.12)
    table.touch(*position)


@pytest.fixture
def pancake(evening):
    table = evening().start_pancake(hand=9)
    table.cards("yellow 5", "green 2", "green 3")
    return table


@pytest.fixture
def light(evening):
    return evening().start_pancake(way="light")


def score_round(table):
    table.tap("tally", "value:1", "next", "value:2", "next", "value:3", "finish")


def test_a_double_tap_on_skip_enters_no_card(pancake):
    pancake.cards("red 4", "blue 4")
    double_tap(pancake, "skip")
    assert len(pancake.events) == 6


def test_a_double_tap_flips_a_choice_once(evening):
    table = evening().start_kotatsu()
    table.tap("offer:5", "touch")
    double_tap(table, "flip:2")
    table.tap("turn")
    assert table.events[-1] == Choose((2,))


def test_going_back_to_a_rule_change_asks_before_showing_old_tops(pancake):
    pancake.tap("menu", "rules", "take", "done")
    pancake.cards("red 4", "red 5", "red 6", "blue 1")
    pancake.pick_entry(4)
    assert "Rule changed: taking from a one-card tower" in pancake.texts()
    pancake.tap("insert")
    assert pancake.title == HIDDEN


def test_going_back_before_a_move_in_this_trick_asks_too(pancake):
    pancake.cards("red 4", "blue 4")
    pancake.tap("tower:1:1")
    pancake.pick_entry(5)
    pancake.tap("change")
    assert pancake.title == HIDDEN


def test_agreeing_to_see_hidden_cards_ends_with_redo(pancake):
    pancake.cards("red 4", "red 5", "red 6", "blue 1")
    while pancake.title != HIDDEN:
        pancake.tap("undo")
    pancake.tap("confirm", "redo", "redo")
    for _ in range(2):
        pancake.tap("undo")
    assert pancake.title == HIDDEN


def test_correcting_the_trick_just_won_shows_how_to_stack_it_now(pancake):
    pancake.cards("red 4", "red 5", "red 6")
    pancake.pick_entry(5)
    pancake.tap("change", "card:red:9")
    assert pancake.title == "Ben wins the trick, and leads"


def test_a_correction_keeps_a_half_typed_tally(light):
    light.tap("seat:1", "seat:1", "tally", "value:7")
    light.pick_entry(1)
    light.tap("drop", "next", "value:2", "next", "value:3", "finish")
    assert light.game.state.totals == (9, 3, 4)


def test_a_point_given_to_the_wrong_player_moves_after_the_round_is_scored(light):
    light.tap("seat:1")
    score_round(light)
    light.tap("next", "menu", "way")
    light.pick_entry(1)
    light.tap("change")
    assert "tally" not in light.controls()
    light.tap("seat:2")
    assert (light.events[0], light.game.state.totals) == (Point(2), (2, 4, 4))


def test_looking_at_a_score_without_changing_it_keeps_the_entries(light):
    light.tap("seat:1")
    score_round(light)
    light.tap("correct", "finish")
    assert light.events[0] == Point(1)


def test_a_tally_points_out_a_top_that_was_never_entered(pancake):
    pancake.cards("red 4", "blue 4")
    pancake.tap("tower:2:1", "menu", "tally")
    assert "The top of one of Ben's towers is still missing" in pancake.texts()


def test_a_press_that_cannot_count_says_so(light):
    light.tap("help")
    light.press(2)
    assert "That did not count. Go back to the game first" in light.texts()
    assert (light.events, light.sounds[-1]) == ([], "refuse")


def test_an_undone_rule_change_is_not_remembered(pancake):
    pancake.tap("menu", "rules", "take", "done")
    assert pancake.game.flow.remembered_rules(pancake.table, 3).take_last_card
    pancake.tap("undo")
    assert not pancake.game.flow.remembered_rules(pancake.table, 3).take_last_card


def test_an_uncovered_card_held_up_too_early_counts_once(pancake):
    teach_card(pancake.table, "A", Card("green", 7))
    pancake.cards("red 4", "blue 4")
    pancake.hold_up("A")
    pancake.tap("tower:1:1")
    pancake.hold_up("A")
    assert pancake.events[-1] == Uncover(1, Card("green", 7))


def test_undo_forgets_a_card_just_taught_but_not_an_earlier_one(pancake):
    for uid, card in (("A", "red 4"), ("B", "red 5")):
        pancake.hold_up(uid)
        pancake.cards(card)
    assert pancake.events[-1] == Play(2, Card("red", 5))
    pancake.tap("undo", "undo")
    assert [card_of(pancake.table, uid) for uid in "AB"] == [Card("red", 4), None]


def test_undo_forgets_a_tile_just_taught(evening):
    table = evening().start_kotatsu()
    table.tap("offer:5", "touch", "turn")
    table.hold_up("A")
    table.tap("tile:1", "undo")
    assert tile_of(table.table, "A") is None


def test_a_count_keeps_the_lead_and_shows_on_the_score_sheet(evening):
    table = evening().start_kotatsu()
    table.tap("offer:3", "touch", "turn", "tile:1", "next", "menu", "count", "count:2")
    type_number(table, 4)
    table.tap("ok", "offer:1")
    assert table.events[-1] == Offer(2, 1)
    table.tap("menu", "sheet")
    assert table.after("Recount", 3) == ["+3", "Total", "4"]


def test_a_piece_left_off_its_switch_is_pointed_out(evening):
    table = evening(switches=True).start_kotatsu()
    for place in (1, 2, 3):
        table.button(place, place == 2)
    table.tap("offer:3")
    assert table.texts().count("put your piece back") == 1


def test_a_rename_while_seating_leaves_no_old_name_behind(evening):
    table = evening().start_kotatsu()
    table.tap("menu", "aside", "kotatsu", "menu", "players", "rename:Aki")
    table.table.type("o")
    table.tap("ok", "back", "back", "kotatsu", "next", "start")
    assert table.game.match.players == ("Akio", "Ben", "Chie")


def test_a_game_with_nothing_in_it_is_not_kept(evening):
    table = evening().start_kotatsu()
    table.tap("menu", "end")
    assert table.title == "No round was finished"
    table.tap("home")
    table.restart()
    assert (table.title, table.table.store.count()) == ("What shall we play?", 0)


def test_typing_a_number_is_not_taken_for_a_press(pancake):
    pancake.tap("menu", "rules", "rounds")
    pancake.key("3", True)
    assert not pancake.view.prompt.alert


def test_putting_back_a_deleted_tally_scores_only_its_own_round(light):
    score_round(light)
    light.tap("next", "seat:1")
    light.pick_entry(1)
    light.tap("drop", "insert", "value:9", "finish")
    assert (light.game.state.totals, light.events[3:]) == ((10, 3, 4), [Point(1)])


def test_undoing_a_move_from_further_on_asks_before_it_shows_the_top_beneath(pancake):
    pancake.cards("red 4", "blue 4")
    pancake.tap("tower:1:1", "undo")
    assert pancake.title == "Pancake chance for Ben!"
    pancake.tap("redo")
    pancake.cards("green 7")
    pancake.tap("undo", "undo")
    assert pancake.title == HIDDEN


def test_deleting_another_entry_forgets_no_tag(pancake):
    pancake.cards("red 4")
    pancake.hold_up("A")
    pancake.cards("red 5")
    pancake.pick_entry(4)
    pancake.tap("drop")
    assert card_of(pancake.table, "A") == Card("red", 5)
