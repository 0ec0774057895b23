from hypothesis import assume, given
from hypothesis import strategies as st

from companion.errors import Refused
from companion.events import End, Set
from companion.log import Edit, Log, Undo
from companion.mend import Mend
from companion.pancake.events import Play, Rules, Tally
from tests.companion.games import PANCAKE, simulated

TALLIES = [Tally(seat, (seat,), 0) for seat in (1, 2, 3)]


@given(st.integers(0, 999), st.data())
def test_putting_back_a_forgotten_card_restores_the_game_whatever_seats_the_later_ones_were_given(seed, data):
    true = simulated(seed=seed, seats=4).log.events
    plays = [n for n, event in enumerate(true) if isinstance(event, Play)]
    forgotten = data.draw(st.sampled_from(plays[1:]))
    entered = Log(PANCAKE, 4, Rules(hand=7, rounds=2), true[:forgotten])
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
    mend = Mend(entered, forgotten)
    mend.insert(true[forgotten])
    assert mend.replay() is None
    entered.change(mend.edit())
    assert entered.events == true[: forgotten + len(later) + 1]


@given(st.sampled_from(["pancake", "kotatsu"]), st.integers(0, 999), st.data())
def test_dropping_whatever_no_longer_fits_always_ends_in_a_legal_game_that_undo_restores(name, seed, data):
    log = simulated(name, seed=seed).log
    before = list(log.events)
    mend = Mend(log, data.draw(st.integers(0, len(before) - 1)))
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
    mend = Mend(Log(PANCAKE, 3, Rules(hand=7), [*opening, rule, End()]), 2)
    mend.replace_round(TALLIES)
    assert mend.replay() is None
    assert mend.edit() == Edit(0, 5, (rule, *TALLIES))
