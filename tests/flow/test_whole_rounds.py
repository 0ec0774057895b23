"""Deleting and inserting a whole round from the score sheet, in every game."""

from companion.kotatsu.events import Choose, KotatsuRules, Offer, Reveal
from companion.log import Log
from companion.match import Match
from tests.companion.games import KOTATSU, NAMES, case, simulated
from tests.gallery.pad import score


def scores(table):
    return [done.scores for done in table.game.state.rounds]


def test_the_pads_doubled_round_is_deleted_and_a_missing_one_inserted(evening):
    table = evening().take_up(case("doubled-round"))
    table.tap("menu", "sheet", "delete-round", "round:3")
    assert table.game.state.totals == (1111, 2222)
    table.tap("menu", "sheet", "insert-round", "round:2")
    score(table, "5", "6")
    assert scores(table) == [(1, 2), (5, 6), (10, 20), (100, 200), (1000, 2000)]
    table.tap("undo", "undo")
    assert table.game.state.totals == (1121, 2242)


def test_going_back_from_half_a_round_inserts_nothing(evening):
    table = evening().take_up(case("doubled-round"))
    before = list(table.events)
    table.tap("menu", "sheet", "insert-round", "round:1")
    score(table, "5")
    table.tap("back")
    assert (table.events, "insert-round" in table.controls()) == (before, True)


def test_kotatsu(evening):
    events = [one for lead in (1, 2, 3) for one in (Offer(lead, 3 * lead), Choose(()), Reveal(1))]
    table = evening().take_up(Match("id", NAMES[:3], Log(KOTATSU, 3, KotatsuRules(40), events)))
    table.tap("menu", "sheet", "delete-round", "round:2")
    assert (scores(table), table.game.state.supply) == ([(1, 1, 1), (3, 3, 3)], 28)
    table.tap("menu", "sheet", "insert-round", "round:2", "offer:6", "turn", "tile:1")
    assert table.events == events


def test_pancake_makes_room_for_one_more_round_than_its_rules_had(evening):
    table = evening().take_up(simulated())
    first, second = scores(table)
    table.tap("menu", "sheet", "insert-round", "round:2")
    table.tap("value:1", "next", "value:2", "next", "value:3", "finish")
    assert (scores(table), table.game.state.finished) == ([first, (2, 3, 4), second], True)
    table.tap("menu", "sheet", "delete-round", "round:1")
    assert (scores(table), table.game.state.finished) == ([(2, 3, 4), second], False)


def test_a_boxed_games_rules_are_put_right_after_its_end(evening):
    table = evening().take_up(simulated())
    table.tap("next", "menu", "rules", "rounds")
    table.type_number(1)
    assert (table.view.prompt.alert, len(scores(table))) == (
        "The rounds played do not fit that: The game is over",
        2,
    )
    table.tap("rounds")
    table.type_number(3)
    table.tap("done")
    assert (table.game.state.finished, len(scores(table))) == (False, 2)
