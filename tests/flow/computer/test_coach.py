from companion.log import Log
from companion.match import Match
from companion.pancake import GAME
from companion.pancake.events import Card, Last, Open, PancakeRules, Play, Tally
from tests.flow.evening import NAMES


def looking_back(evening, events, computer=()):
    log = Log(GAME, 3, PancakeRules(hand=5), events)
    table = evening().take_up(Match("coached", NAMES[:3], log, computer=computer))
    table.tap("look-back")
    return table


def test_it_names_what_cost_most_with_bears_choice_and_leaves_out_computer_seats(evening):
    events = [Open(seat, Card("yellow", seat)) for seat in (1, 2, 3)]
    events += [Play(1, Card("red", 9)), Play(2, Card("red", 8)), Play(3, Card("red", 2))]
    events += [Last(1, Card("green", 4), 2), Last(2, Card("green", 5), 1), Last(3, Card("green", 6), 1)]
    table = looking_back(evening, events, computer=(3,))
    table.tap("coach")
    table.wait(2)
    first, second = table.view.prompt.body.rows
    assert first.text == "Aki's costliest: green 4 onto red 8"
    assert first.detail == "The last cards · about 7 points worse than Bear's choice: green 4 onto yellow 1"
    assert second.text == "Ben: nothing stands out"
    assert table.table.pages.top.due() is None


def test_a_round_scored_from_the_table_has_no_coach(evening):
    assert "coach" not in looking_back(evening, [Tally(seat, (5,), 0) for seat in (1, 2, 3)]).controls()
