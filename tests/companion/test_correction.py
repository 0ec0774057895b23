import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from companion.correction import Correction
from companion.errors import Refused
from companion.events import End, Set
from companion.log import Edit, Log, Undo
from companion.pancake.events import Card, Give, Last, Open, PancakeRules, Play, Point, Take, Tally, Uncover
from tests.companion.games import PANCAKE, simulated

TALLIES = [Tally(seat, (seat,), 0) for seat in (1, 2, 3)]


@given(st.integers(0, 999), st.data())
def test_putting_back_a_forgotten_card_restores_the_game_whatever_seats_the_later_ones_were_given(seed, data):
    true = simulated(seed=seed, seats=4).log.events
    plays = [n for n, event in enumerate(true) if isinstance(event, Play)]
    forgotten = data.draw(st.sampled_from(plays[1:]))
    entered = Log(PANCAKE, 4, PancakeRules(hand=7, rounds=2), true[:forgotten])
    assume(entered.state.turn)
    later = []
    for play in (true[n] for n in plays if n > forgotten):
        try:
            shifted = Play(entered.state.turn or play.seat, play.card)
            PANCAKE.apply(entered.state, shifted)
        except Refused:
            break
        if true[forgotten + len(later) + 1] != play:
            break
        entered.change(entered.appending(shifted))
        later.append(play)
    correction = Correction(entered, forgotten)
    correction.insert(true[forgotten])
    assert correction.replay() is None
    entered.change(correction.edit())
    assert entered.events == true[: forgotten + len(later) + 1]


@given(st.sampled_from(["pancake", "kotatsu"]), st.integers(0, 999), st.data())
def test_dropping_whatever_no_longer_fits_always_ends_in_a_legal_game_that_undo_restores(name, seed, data):
    log = simulated(name, seed=seed).log
    before = list(log.events)
    correction = Correction(log, data.draw(st.integers(0, len(before) - 1)))
    correction.drop()
    while correction.replay():
        correction.drop()
    assert log.events == before
    log.change(correction.edit())
    assert log.events == correction.events
    log.change(Undo())
    assert log.events == before


def test_a_replaced_round_keeps_its_rule_changes_and_the_end_of_the_game():
    opening = simulated().log.events[:4]
    rule = Set({"rounds": 3})
    correction = Correction(Log(PANCAKE, 3, PancakeRules(hand=7), [*opening, rule, End()]), 2)
    correction.replace_round(TALLIES)
    assert correction.replay() is None
    assert correction.edit() == Edit(0, 5, (rule, *TALLIES))


def test_a_tally_never_slips_into_another_round():
    correction = Correction(Log(PANCAKE, 3, PancakeRules(), [*TALLIES, *TALLIES]), 0)
    correction.drop()
    assert str(correction.replay()) == "Round 1 is not complete yet"
    correction = Correction(Log(PANCAKE, 3, PancakeRules(), TALLIES), 0)
    correction.insert(*TALLIES)
    assert str(correction.replay()) == "Round 1 is already over"


def test_a_confirmed_top_stands_though_it_equals_the_card_that_is_corrected():
    log = Log(PANCAKE, 3, PancakeRules(hand=7), [Open(1, Card("red", 5)), Tally(1, (5,), 0)])
    correction = Correction(log, 0)
    correction.insert(Open(1, Card("red", 8)))
    correction.drop()
    assert (correction.replay(), correction.events[-1]) == (None, Tally(1, (5,), 0))


def test_chance_points_that_were_typed_stand_and_those_taken_on_trust_are_asked_about():
    def without_the_point(typed):
        correction = Correction(Log(PANCAKE, 3, PancakeRules(), [Point(1), Tally(1, (5,), typed)]), 0)
        correction.drop()
        return correction.replay()

    assert without_the_point(3) is None
    assert without_the_point(1).readings == (Tally(1, (5,), 0), Tally(1, (5,), 1))


def test_a_move_that_was_entered_under_the_wrong_names_is_asked_about():
    red, blue, green = (Card(colour, 4) for colour in ("red", "blue", "green"))
    opening = [Open(seat, green) for seat in (1, 2, 3)]
    entered = [*opening, Play(1, red), Play(2, blue), Take(2, 1, 1, 1), Uncover(1, green)]
    correction = Correction(Log(PANCAKE, 3, PancakeRules(hand=7), entered), 4)
    correction.insert(Play(2, Card("red", 9)))
    assert str(correction.replay()) == "This chance of seat 3 was not as the screen showed"


@pytest.mark.parametrize("event", [Set({"top_bonus": {"1": 0}}), End()])
def test_a_rule_change_or_the_end_never_slips_into_an_earlier_round(event):
    correction = Correction(Log(PANCAKE, 3, PancakeRules(), [*TALLIES, event]), 2)
    correction.drop()
    assert str(correction.replay()) == "Round 1 is not complete yet"
    correction.replace_round(TALLIES)
    assert (correction.replay(), correction.events) == (None, [*TALLIES, event])


def changed(events, index, event):
    opening = [Open(seat, Card("green", seat)) for seat in (1, 2, 3)]
    correction = Correction(Log(PANCAKE, 3, PancakeRules(hand=5), [*opening, *events]), 3 + index)
    correction.insert(event)
    correction.drop()
    return correction


def test_an_uncovered_card_is_not_given_to_a_player_who_was_never_asked():
    events = [Play(1, Card("red", 4)), Play(2, Card("blue", 4)), Take(2, 1, 1, 1), Uncover(1, Card("red", 1))]
    assert str(changed(events, 2, Give(2, 1, 1, 1)).replay()) == "The uncovered card is on a tower of seat 2"


def test_a_last_card_asks_for_its_tower_once_there_is_a_choice():
    trick = [Play(seat, Card("red", seat)) for seat in (1, 2, 3)]
    correction = changed(
        [*trick, Last(3, Card("blue", 1), 2), Last(2, Card("blue", 7), 1)], 1, Play(2, Card("red", 9))
    )
    assert str(correction.replay()) == "The towers of seat 2 were not as the screen showed. Which one was it?"
    assert correction.events[-1] == Last(3, Card("blue", 1), 1)


def test_a_card_uncovered_by_a_move_that_never_was_is_asked_about():
    four, shown = Card("red", 4), Uncover(1, Card("red", 1))
    correction = changed([Play(3, four), Play(1, four), Give(1, 3, 1, 1), shown], 0, Play(1, four))
    correction.replay()
    correction.insert(Take(2, 1, 1, 1))
    correction.drop()
    assert correction.replay().readings == (shown,)
