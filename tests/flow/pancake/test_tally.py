"""Scoring from the table: old tops and impossible counts."""

import pytest

from companion.log import Log
from companion.match import Match
from companion.pancake import GAME
from companion.pancake.events import Card, Open, PancakeRules, Tally
from tests.flow.evening import NAMES


def shown(table):
    return [int(top.label) for top in table.view.prompt.body.tops]


def type_tops(table, *seats):
    for number, tops in enumerate(seats):
        table.tap(*(["next"] if number else []), *(f"value:{top}" for top in tops))


@pytest.fixture
def stale(opened):
    """The tapping stopped in trick 3."""
    opened.cards("red 4", "red 8", "blue 9", "green 7", "green 1", "green 6", "red 1")
    opened.tap("menu", "tally")
    return opened


@pytest.fixture
def light(evening):
    """Three towers and two tricks: five towers at most."""
    table = evening().start_pancake(way="light", hand=6)
    table.tap("tally")
    return table


def test_the_tops_that_are_seen_replace_the_old_ones(stale):
    assert "Old tops, from when you last tapped" in stale.texts()
    type_tops(stale, (1, 2), (3, 4, 5, 6), (7, 8))
    stale.tap("finish")
    assert [tally.tops for tally in stale.events[-3:]] == [(1, 2), (3, 4, 5, 6), (7, 8)]


def test_old_tops_are_never_saved_unless_someone_says_that_they_are_right(stale):
    stale.tap("seat:3", "value:7")
    assert "finish" not in stale.controls()
    stale.restart()
    assert [tab.detail for tab in stale.view.prompt.body.seats] == ["old tops", "old tops", "1 tower"]
    stale.tap("next", "keep", "keep", "finish")
    assert [tally.tops for tally in stale.events[-3:]] == [(5,), (2, 9, 1), (7,)]


def test_taking_one_old_top_away_keeps_the_others(stale):
    stale.tap("seat:2", "top:2", "value:7")
    assert shown(stale) == [2, 1, 7]


def test_a_correction_changes_old_tops_but_none_that_was_confirmed_or_typed(stale):
    stale.tap("keep", "seat:3", "value:3")
    for seat in (1, 2, 3):
        stale.game.replace_event(seat - 1, Open(seat, Card("red", 10)))
    stale.step()
    assert [stale.game.controller.tally.editor(seat).shown.values for seat in (1, 2, 3)] == [
        (5,),
        (10, 9, 1),
        (3,),
    ]


def test_the_tops_of_whoever_laid_a_last_card_are_not_old(evening):
    table = evening().start_pancake(hand=5)
    table.cards("yellow 5", "green 2", "green 3", "red 1", "red 2", "red 4", "blue 7")
    table.tap("onto:3:1", "menu", "tally")
    assert [tab.detail for tab in table.view.prompt.body.seats] == ["old tops", "old tops", "2 towers"]


def test_too_many_towers_are_questioned_and_a_second_tap_on_save_saves_nothing(light):
    type_tops(light, (1, 2), (3, 4), (5, 6))
    assert light.view.prompt.alert == "6 towers, but a round makes at most 5"
    light.double_tap("finish", gap=0.9)
    assert light.events == []
    light.tap("withdraw", "finish", "overrule")
    assert light.game.state.totals == (5, 9, 13)


def test_too_few_towers_are_pointed_out_even_if_moves_could_explain_them(light):
    type_tops(light, (1, 2), (3,), (5,))
    for _moves in range(2):
        assert light.view.prompt.alert == "A round makes 5 towers. Is 1 missing?"
        assert light.view.prompt.buttons[-1].label == "Save anyway"
        light.tap("moves:plus")
    light.tap("value:2")
    assert (light.view.prompt.alert, light.view.prompt.buttons[-1].label) == ("", "Save the scores")


@pytest.mark.parametrize(
    ("moves", "alert"),
    [
        ((4, 2, 0), ""),
        ((5, 0, 0), "Aki can have at most 4 chance points"),
        ((3, 2, 2), "7 chance points, but a round has at most 6"),
    ],
)
def test_too_many_chance_points_are_questioned(light, moves, alert):
    for seat, count in enumerate(moves, 1):
        light.tap(f"seat:{seat}", *["value:1"] * min(seat, 2), *["moves:plus"] * count)
    assert light.view.prompt.alert == alert


def test_saving_with_no_top_says_why(light):
    type_tops(light, (1,), (2,), ())
    light.tap("finish")
    assert light.view.prompt.alert == "Everyone has a tower. Tap the number on top of it"


def test_a_file_with_an_impossible_count_scores_as_it_is_and_can_be_corrected(evening):
    tallies = [Tally(seat, (2,) * 999, 500) for seat in (1, 2, 3)]
    table = evening().take_up(Match("file", NAMES[:3], Log(GAME, 3, PancakeRules(hand=6), tallies)))
    assert table.game.state.totals == (3497,) * 3
    table.tap("correct", "value:1")
    assert table.view.prompt.alert == "Nobody can have more than 999 towers"
    table.tap("top:999", "moves:minus", "seat:3", "finish", "overrule")
    assert table.game.state.totals == (3493, 3497, 3497)
