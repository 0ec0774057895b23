"""Corrections that move whole rounds, or the end of the game."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.correction import Correction
from companion.events import AnotherRound, Result, Set
from companion.kotatsu.events import Choose, KotatsuRules, Offer, Reveal
from companion.log import Log, Undo
from companion.pad.events import Score
from companion.pancake.events import PancakeRules
from tests.companion.games import KOTATSU, PAD, PANCAKE, case, changing, simulated


def finish(match, correction):
    assert correction.replay() is None
    match.change(correction.edit())
    return match.log.state


def rescored(match, index, points):
    correction = Correction(match.log, index)
    correction.insert(Score(match.log.events[index].seat, points))
    correction.drop()
    return finish(match, correction)


def test_a_round_entered_twice_is_deleted_and_undo_brings_it_back():
    match = case("doubled-round")
    assert finish(match, Correction.deleting_round(match.log, 2)).totals == (1111, 2222)
    match.change(Undo())
    assert match.log.state.totals == (1121, 2242)


@given(st.sampled_from(["pancake", "pad"]), st.integers(0, 999), st.data())
def test_any_round_is_deleted_and_put_back_with_the_others_as_they_were(name, seed, data):
    rules = PancakeRules(hand=7, rounds=3) if name == "pancake" else PAD.rules("Hearts", rounds=4)
    match = simulated(name, 4, seed, rules)
    log, scores = match.log, [done.scores for done in match.log.state.rounds]
    number = data.draw(st.integers(0, len(scores) - 1))
    own = [event for event, met in zip(log.events, log.states, strict=False) if len(met.rounds) == number]
    state = finish(match, Correction.deleting_round(log, number))
    assert [done.scores for done in state.rounds] == scores[:number] + scores[number + 1 :]
    for expected in scores, scores[: number + 1] + scores[number:]:
        correction = Correction.inserting_round(log, number)
        correction.insert(*own)
        state = finish(match, correction)
        assert ([done.scores for done in state.rounds], state.finished) == (expected, True)


@pytest.mark.parametrize("seed", range(5))
def test_a_deleted_round_leaves_the_later_line_ups_as_they_were(seed):
    match = changing("pad", 6, seed)
    before = [(done.order, done.scores) for done in match.log.state.rounds]
    state = finish(match, Correction.deleting_round(match.log, 1))
    assert [(done.order, done.scores) for done in state.rounds] == before[:1] + before[2:]


def test_in_kotatsu_the_later_leads_move_back_with_a_deleted_round_and_on_with_an_inserted_one():
    def rounds(*offers):
        return [one for lead, oranges in offers for one in (Offer(lead, oranges), Choose(()), Reveal(1))]

    log = Log(KOTATSU, 3, KotatsuRules(40), doubled := rounds((1, 3), (2, 3), (3, 6)))
    correction = Correction.deleting_round(log, 1)
    assert (correction.replay(), correction.events) == (None, rounds((1, 3), (2, 6)))
    log.change(correction.edit())
    correction = Correction.inserting_round(log, 1)
    correction.insert(*rounds((2, 3)))
    assert (correction.replay(), correction.events) == (None, doubled)


def test_a_correction_that_reaches_the_target_sooner_keeps_the_rounds_played_since():
    match = case("correct-past-target")
    state = rescored(match, 3, 44)
    assert (state.totals, len(state.rounds), match.winners) == ((109, 50, 61), 3, [2])
    assert not rescored(match, 3, 4).finished and AnotherRound() not in match.log.events


@pytest.mark.parametrize(
    ("name", "scores", "winners"),
    [("tie-at-target", {1: 0, 2: 5, 3: 0}, [2]), ("absent-player-ends-game", {2: 30, 3: 0}, [3])],
)
def test_the_table_plays_on_after_the_target(name, scores, winners):
    match = case(name, {"type": "another_round"})
    assert not match.log.state.finished
    match.change(match.log.appending(*(Score(*one) for one in scores.items())))
    assert match.winners == winners


def test_deleting_the_extra_round_ends_the_game_where_it_had_ended():
    match = case("tie-break", {"type": "another_round"})
    match.change(match.log.appending(Score(1, 1), Score(2, 0), Score(3, 0)))
    finish(match, Correction.deleting_round(match.log, 1))
    assert match.winners == [1, 2]


@pytest.mark.parametrize(("index", "points", "winners"), [(2, 14, [2]), (0, 17, [1]), (2, 20, [3])])
def test_a_tie_break_stands_only_while_there_is_that_tie(index, points, winners):
    match = case("tie-break", {"type": "result", "winners": [2]})
    rescored(match, index, points)
    assert match.winners == winners


def test_a_shared_loss_stands_whatever_the_scores():
    match = case("co-op-loss", {"type": "result", "winners": []})
    rescored(match, 0, 5)
    assert match.log.events[-1] == Result(())


def test_a_finished_games_rules_are_put_right_again_and_again_with_one_entry():
    match = case("wrong-way-round")
    for wins, winners in ("lowest", [1]), ("highest", [3]), ("lowest", [1]):
        finish(match, Correction.changing_rules(match.log, {"wins": wins}))
        assert (match.winners, match.log.events[0], len(match.log.events)) == (
            winners,
            Set({"wins": wins}),
            4,
        )
    assert finish(match, Correction.changing_rules(match.log, {"start": 100})).totals == (105, 109, 120)


def test_a_boxed_games_rules_are_put_right_for_all_its_rounds():
    match = simulated()
    bonus = {str(value): 0 for value in range(100)}
    state = finish(match, Correction.changing_rules(match.log, {"top_bonus": bonus}))
    assert match.log.game is PANCAKE and not any(any(done.bonus) for done in state.rounds)
