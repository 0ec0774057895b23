"""Naming a game, typing its scores and putting them right."""

import pytest

from companion.events import End
from companion.pad.events import PadRules, Score
from tests.companion.games import EIGHT, changing
from tests.gallery.pad import score, start, type_in, type_text
from ui.flow.asks import sums
from ui.flow.commands import TypeText
from ui.games.pad.setup.remembered import KnownGame, known_games

TWO, THREE = EIGHT[:2], EIGHT[:3]


@pytest.mark.parametrize(
    ("keys", "typed", "total"),
    [
        ("12+30-5", "12+30-5", 37),
        ("-7", "-7", -7),
        ("--7", "7", 7),
        ("+5+-3", "5-3", 2),
        ("007+00", "7+0", 7),
        ("1234567", "123456", 123456),
        ("12+\b\b5", "15", 15),
        ("\b", "", 0),
    ],
)
def test_a_run_of_numbers_adds_up(keys, typed, total):
    so_far = ""
    for key in keys:
        so_far = sums.after_key(so_far, key, 99_999)
    assert (so_far, sum(sums.numbers(so_far))) == (typed, total)


def test_a_game_is_named_once_and_remembered_with_its_rules(evening):
    table = evening()
    table.seat(TWO)
    table.tap("pad", "next")
    type_text(table, "{Hearts}\n")
    table.tap("target")
    table.type_number(100)
    table.tap("means:loses", "title", "new")
    type_text(table, "Rummy\n")
    table.tap("rounds")
    table.type_number(5)
    table.tap("start")
    assert table.game.state.rules == PadRules("Rummy", rounds=5)
    table.tap("menu", "aside")
    table.restart()
    table.tap("pad", "next", "title", "game:2", "start")
    assert table.game.state.rules == PadRules("{Hearts}", "lowest", target=100)
    assert table.view.prompt.hint == "Round 1 · to 100 · {Hearts}"


def test_a_rule_changed_in_mid_game_is_remembered_for_that_game_alone(evening):
    table = start(evening(), TWO, rounds=4)
    hearts = table.game.match
    table.tap("menu", "aside")
    start(table, TWO, title="Uno").take_up(hearts).tap("menu", "rules", "rounds:none", "wins", "done")
    assert list(known_games(table.table.preferences)) == [KnownGame("Hearts", "lowest"), KnownGame("Uno")]


def test_a_title_that_is_one_of_our_own_phrases_is_not_translated(evening):
    table = start(evening(), TWO, title="Undo")
    table.tap("menu", "settings", "language", "back", "sheet")
    assert table.title == "Undo"


def test_a_remembered_game_that_cannot_be_read_is_passed_over(evening):
    table = evening()
    table.table.preferences.remember(
        "pad", games=[7, {"title": ""}, {"title": "Go", "rounds": 0}, {"title": "Uno"}]
    )
    table.tap("pad", "next", "start")
    assert table.game.match.title == "Uno"


def test_each_round_ends_on_the_scores_and_the_target_on_the_podium(evening):
    table = start(evening(), THREE, wins="lowest", target=40)
    score(table, "12+30-5", "-4", "0")
    assert (table.title, table.lit()) == ("Round 1 goes to Ben", {2})
    assert table.after("Aki", 2) == ["+37", "37"]
    table.tap("next")
    assert (table.title, table.lit()) == ("Aki's score", {1})
    score(table, "3", "9", "1")
    table.tap("next")
    assert (table.title, table.game.state.totals) == ("Chie wins!", (40, 5, 1))


def test_a_game_with_no_set_end_is_finished_from_the_scores_and_counts(evening):
    table = start(evening(), TWO)
    score(table, "1", "2")
    table.tap("finish")
    assert (table.title, table.events[-1], table.game.match.ended_early) == ("Ben wins!", End(), False)
    table.tap("undo")
    assert table.title == "Round 1 goes to Ben"


@pytest.mark.parametrize(
    ("typed", "why"),
    [("", "Type the number first"), ("5-", "tap − before"), ("99999+1", "From -99999 to 99999")],
)
def test_a_score_that_may_not_be_meant_is_refused_with_the_reason(evening, typed, why):
    table = start(evening(), TWO)
    score(table, typed)
    assert why in table.view.prompt.alert and table.events == []


def test_two_taps_on_enter_give_the_next_player_nothing(evening):
    table = start(evening(), THREE)
    type_in(table, "8")
    table.double_tap("ok")
    assert table.events == [Score(1, 8)]


def test_a_score_has_its_sign_so_that_it_is_not_read_as_part_of_the_total(evening):
    table = start(evening(), THREE)
    score(table, "14", "-3")
    assert (table.after("Aki", 2), table.after("Ben", 2)) == (["+14", "0"], ["−3", "0"])


def test_typing_stays_with_its_player_through_a_button_another_name_and_a_restart(evening):
    table = start(evening(), THREE)
    type_in(table, "12+")
    table.press(3)
    assert table.view.prompt.alert == "First finish Aki's score"
    table.tap("seat:3")
    type_in(table, "7")
    table.restart()
    assert (table.title, table.after("Aki", 1)) == ("Chie's score", ["+12…"])
    table.tap("ok")
    score(table, "1", "0")
    assert table.events == [Score(3, 7), Score(1, 13), Score(2, 0)]


def test_a_keyboard_types_scores_and_its_digits_are_no_buttons(evening):
    table = start(evening(pins=False), THREE)
    for character in "23-1\n":
        table.key(character, True)
        type_text(table, character)
        table.key(character, False)
    assert table.events == [Score(1, 22)]


def test_undo_names_and_takes_back_the_typing_and_then_the_score(evening):
    table = start(evening(), THREE)
    score(table, "-6")
    type_in(table, "4")
    assert table.view.right[-1].detail == "the typing"
    table.tap("undo")
    assert table.view.right[-1].detail == "Aki's -6"
    table.tap("undo")
    assert (table.title, table.events) == ("Aki's score", [])
    table.tap("redo")
    assert table.title == "Ben's score"


def test_any_score_on_show_is_mended_by_tapping_it(evening):
    table = start(evening(), TWO)
    score(table, "5")
    table.tap("seat:1")
    score(table, "6", "1")
    table.tap("score:2")
    score(table, "9")
    assert (table.title, table.game.state.totals) == ("Round 1 goes to Ben", (6, 9))
    table.tap("next")
    score(table, "10", "20")
    table.tap("menu", "sheet", "round:1", "score:1")
    score(table, "-1")
    assert table.events == [Score(1, -1), Score(2, 9), Score(1, 10), Score(2, 20)]
    table.tap("undo")
    assert table.game.state.totals == (16, 29)


def test_a_correction_that_takes_a_total_below_the_target_lets_the_game_go_on(evening):
    table = start(evening(), TWO, target=50)
    score(table, "55", "1")
    table.tap("score:1")
    score(table, "5")
    table.tap("next")
    assert table.title == "Aki's score"


def test_an_imported_game_with_eight_who_came_and_went_shows_its_winner(evening):
    match = changing("pad", 8, 3)
    table = evening().take_up(match)
    table.tap("next")
    assert table.title == f"{match.players[match.winners[0] - 1]} wins!"
    table.tap("rematch")
    assert table.game.match.players == tuple(match.players[seat - 1] for seat in match.log.state.order)


@pytest.mark.parametrize("typed", ["13.5", "3*4", ".5", "1,000", "12 30", "1e3", "7/2", "13½", "3²"])
def test_a_key_that_the_pad_cannot_take_never_joins_the_digits_round_it(evening, typed):
    table = start(evening(pins=False), TWO)
    type_text(table, f"{typed}\n")
    assert (table.events, "whole numbers" in table.view.prompt.alert) == ([], True)
    type_text(table, "\b" * len(typed) + "−１３\n")
    assert table.events == [Score(1, -13)]


def test_nor_does_it_in_a_rule_and_a_digit_too_many_is_not_dropped(evening):
    table = start(evening(), TWO)
    score(table, "123456")
    table.tap("menu", "rules", "rounds")
    for typed in "2.5", "2²", "123456":
        type_text(table, f"{typed}\n")
        assert (table.title, table.events) == ("How many rounds?", [])
        type_text(table, "\b" * len(typed))


@pytest.mark.parametrize("key", ["4", "q"])
@pytest.mark.parametrize(("before", "after"), [("2", "6"), ("", "26"), ("26", "")])
def test_where_keys_are_buttons_a_press_is_no_part_of_a_score_on_the_screen(evening, key, before, after):
    table = start(evening(pins=False), EIGHT[:4])
    type_in(table, before)
    table.key(key, True)
    type_text(table, key)
    table.key(key, False)
    score(table, after)
    assert table.events == [Score(1, 26)]


def test_a_refused_key_leaves_the_stored_step_as_it_is_shown(evening):
    table = start(evening(), THREE)
    assert table.table.handle(TypeText("\n")).refusal
    shown = table.game.pending
    table.restart()
    assert table.game.pending == shown
