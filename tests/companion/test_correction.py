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
    mend = Correction(entered, forgotten)
    mend.insert(true[forgotten])
    assert mend.replay() is None
    entered.change(mend.edit())
    assert entered.events == true[: forgotten + len(later) + 1]


@given(st.sampled_from(["pancake", "kotatsu"]), st.integers(0, 999), st.data())
def test_dropping_whatever_no_longer_fits_always_ends_in_a_legal_game_that_undo_restores(name, seed, data):
    log = simulated(name, seed=seed).log
    before = list(log.events)
    mend = Correction(log, data.draw(st.integers(0, len(before) - 1)))
    mend.drop()
    while mend.replay():
        mend.drop()
    assert log.events == before
    log.change(mend.edit())
    assert log.events == mend.events
    log.change(Undo())
    assert log.events == before


def test_a_replaced_round_keeps_its_rule_changes_and_the_end_of_the_game():
    opening = simulated().log.events[:4]
    rule = Set({"rounds": 3})
    mend = Correction(Log(PANCAKE, 3, PancakeRules(hand=7), [*opening, rule, End()]), 2)
    mend.replace_round(TALLIES)
    assert mend.replay() is None
    assert mend.edit() == Edit(0, 5, (rule, *TALLIES))


def test_a_tally_never_slips_into_another_round():
    mend = Correction(Log(PANCAKE, 3, PancakeRules(), [*TALLIES, *TALLIES]), 0)
    mend.drop()
    assert str(mend.replay()) == "Round 1 is not complete yet"
    mend = Correction(Log(PANCAKE, 3, PancakeRules(), TALLIES), 0)
    mend.insert(*TALLIES)
    assert str(mend.replay()) == "Round 1 is already over"


def test_a_tally_follows_a_corrected_point_and_top_but_keeps_what_was_typed():
    for typed, expected in [(1, 0), (3, 3)]:
        mend = Correction(Log(PANCAKE, 3, PancakeRules(), [Point(1), Tally(1, (5,), typed)]), 0)
        mend.drop()
        assert (mend.replay(), mend.events) == (None, [Tally(1, (5,), expected)])
    for typed, expected in [((5,), (8,)), ((5, 2), (5, 2))]:
        mend = Correction(
            Log(PANCAKE, 3, PancakeRules(hand=7), [Open(1, Card("red", 5)), Tally(1, typed, 0)]), 0
        )
        mend.insert(Open(1, Card("red", 8)))
        mend.drop()
        assert (mend.replay(), mend.events[-1].tops) == (None, expected)


def test_a_move_that_can_be_read_only_one_way_moves_to_the_right_seats():
    red, blue, green = (Card(colour, 4) for colour in ("red", "blue", "green"))
    opening = [Open(seat, green) for seat in (1, 2, 3)]
    entered = [*opening, Play(1, red), Play(2, blue), Take(2, 1, 1, 1), Uncover(1, green)]
    mend = Correction(Log(PANCAKE, 3, PancakeRules(hand=7), entered), 4)
    mend.insert(Play(2, Card("red", 9)))
    assert (mend.replay(), mend.events[5:]) == (None, [Play(3, blue), Take(3, 1, 1, 1), Uncover(1, green)])


@pytest.mark.parametrize("event", [Set({"top_bonus": {"1": 0}}), End()])
def test_a_rule_change_or_the_end_never_slips_into_an_earlier_round(event):
    mend = Correction(Log(PANCAKE, 3, PancakeRules(), [*TALLIES, event]), 2)
    mend.drop()
    assert str(mend.replay()) == "Round 1 is not complete yet"
    mend.replace_round(TALLIES)
    assert (mend.replay(), mend.events) == (None, [*TALLIES, event])


def changed(events, index, event):
    opening = [Open(seat, Card("green", seat)) for seat in (1, 2, 3)]
    mend = Correction(Log(PANCAKE, 3, PancakeRules(hand=5), [*opening, *events]), 3 + index)
    mend.insert(event)
    mend.drop()
    return mend


def test_an_uncovered_card_is_not_given_to_a_player_who_was_never_asked():
    events = [Play(1, Card("red", 4)), Play(2, Card("blue", 4)), Take(2, 1, 1, 1), Uncover(1, Card("red", 1))]
    assert str(changed(events, 2, Give(2, 1, 1, 1)).replay()) == "The uncovered card is on a tower of seat 2"


def test_a_last_card_asks_for_its_tower_once_there_is_a_choice():
    trick = [Play(seat, Card("red", seat)) for seat in (1, 2, 3)]
    mend = changed(
        [*trick, Last(3, Card("blue", 1), 2), Last(2, Card("blue", 7), 1)], 1, Play(2, Card("red", 9))
    )
    assert str(mend.replay()) == "seat 2 now has several towers, so one must be picked"
    assert mend.events[-1] == Last(3, Card("blue", 1), 1)
