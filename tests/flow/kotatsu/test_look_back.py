from companion.events import Seating, Set
from companion.kotatsu import GAME
from companion.kotatsu.events import Choose, KotatsuRules, Offer, Reveal
from companion.log import Log
from companion.match import Match
from tests.flow.evening import NAMES
from ui.games.kotatsu.look_back import LookBackAtChores


def match_of(*events):
    return Match("game", NAMES[:4], Log(GAME, 4, KotatsuRules(50), events))


def lines(table):
    """Each round's offer and tile, and each player's part in it."""
    return [
        [
            past.offer.number,
            past.tile.number,
            *(one and f"{one.word} {one.gain}, {one.otherwise}" for one in past.choices),
        ]
        for past in table.view.prompt.body.rounds
    ]


def test_it_shows_each_finished_round_and_what_the_other_choice_would_have_got(evening):
    first, second = (Offer(1, 10), Choose((1, 2)), Reveal(7)), (Offer(4, 5), Choose(()), Reveal(9))
    table = evening().take_up(match_of(*first, Seating((4, 1, 3)), *second, Offer(1, 3), Choose((1,))))
    table.tap("menu", "sheet", "look-back")
    assert lines(table) == [
        [10, 7, *["left 3, if stayed: 1"] * 2, *["stayed 2, if left: 2"] * 2],
        [5, 9, "stayed 1, if left: 5", None, *["stayed 1, if left: 5"] * 2],
    ]


def test_the_other_choice_is_judged_by_the_rules_of_its_round(evening):
    dealt = Set({"leftover": "deal"}), Offer(1, 5), Choose((1,)), Reveal(2)
    table = evening().take_up(match_of(*dealt, Set({"leftover": "carry"})))
    table.tap("look-back")
    assert lines(table)[0][2] == "left 2, if stayed: 2"  # One each, and the odd one to the lead.


def test_a_game_that_is_not_being_played_cannot_be_changed_from_it(evening):
    table = evening().start_kotatsu()
    stored = match_of(Offer(1, 10), Choose(()), Reveal(7))
    table.table.pages.open(LookBackAtChores(table.table.context, stored))
    table.step()
    assert sorted(table.controls()) == ["back", "help", "menu"]
