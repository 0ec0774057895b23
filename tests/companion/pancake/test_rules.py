from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.errors import Refused
from companion.events import End, Set
from companion.log import Log
from companion.pancake.events import (
    Card,
    Give,
    Last,
    Open,
    PancakeRules,
    Play,
    Point,
    Skip,
    Take,
    Tally,
    Uncover,
)
from companion.pancake.file import report
from companion.pancake.rules import apply, start
from companion.pancake.state import PancakePhase, opening_cards
from companion.pancake.view import public_view
from tests.companion.games import PANCAKE, simulated

COLOURS = {"r": "red", "b": "blue", "g": "green"}


def card(text):
    return Card(COLOURS[text[0]], int(text[1:]))


def trick(leader, cards):
    return [Play((leader - 1 + step) % 3 + 1, card(text)) for step, text in enumerate(cards.split())]


def after(*events, **rules):
    return Log(PANCAKE, 3, PancakeRules(**{"hand": 6, **rules}), events).state


def tops(state, seat):
    return [(top.value, top.height) for top in state.round.tops(seat)]


OPENED = [Open(1, card("g1")), Open(2, card("g2")), Open(3, card("g3"))]
CHANCE = [*OPENED, *trick(1, "r5 b5")]
TRICKS_OVER = [*OPENED, *trick(1, "r9 r4 r6"), *trick(1, "b1 b8 b2")]
LAST_CARDS = [Last(3, card("g7"), 1), Last(1, card("g8"), 1), Last(2, card("g9"), 2)]
TALLIES = [Tally(2, (4, 5), 1), Tally(1, (10,), 0), Tally(3, (1,), 2)]
# Seat 1 wins a tower and gives it away until one card is left; then seat 2 can match seat 1.
ONE_CARD_TOWER = [
    *OPENED,
    *trick(1, "r9 r4 r6"),
    *trick(1, "b5 b5"),
    Take(2, 1, 2, 1),
    Play(3, card("b5")),
    Take(3, 1, 2, 1),
    Skip(3, 2),
]


@pytest.mark.parametrize(("seats", "height", "tricks"), [(3, 3, 4), (4, 2, 5), (5, 2, 5)])
def test_the_opening_tower_and_the_number_of_tricks_follow_the_players(seats, height, tricks):
    state = apply(start(seats, PancakeRules(hand=8)), Open(1, card("r1")))
    assert (tops(state, 1), state.tricks_a_round) == ([(1, height)], tricks)


@pytest.mark.parametrize(("cards", "winner"), [("r2 r9 r4", 2), ("r2 b9 g8", 1), ("r2 b9 r3", 3)])
def test_the_highest_card_of_the_led_colour_wins_and_leads(cards, winner):
    assert after(*OPENED, *trick(1, cards)).turn == winner


def test_of_equal_cards_the_first_wins():
    assert after(*OPENED, *trick(1, "r2 r9 r9"), Skip(3, 2)).turn == 2


def test_the_winners_left_neighbour_is_on_top_and_the_winner_at_the_bottom():
    state = after(*OPENED, *trick(1, "r2 r9 r4"))
    assert state.round.towers[1][1] == (card("r9"), card("r2"), card("r4"))


def test_a_repeated_value_of_any_colour_gives_a_move_with_each_earlier_player_in_any_order():
    events = [*CHANCE, Skip(2, 1), Play(3, card("g5"))]
    assert public_view(after(*events)).chance.matched == (1, 2)
    assert public_view(after(*events, Skip(3, 2))).chance.matched == (1,)


def test_itadaki_takes_a_top_card_for_a_point_and_asks_what_it_uncovered():
    state = after(*CHANCE, Take(2, 1, 1, 1))
    assert (tops(state, 1), tops(state, 2), state.round.moves) == ([(None, 2)], [(1, 4)], (0, 1, 0))
    assert tops(apply(state, Uncover(1, card("r7"))), 1) == [(7, 2)]


def test_sashiage_gives_a_top_card_for_a_point():
    state = after(*CHANCE, Give(2, 1, 1, 1), Uncover(2, card("r7")))
    assert (tops(state, 1), tops(state, 2), state.round.moves) == ([(2, 4)], [(7, 2)], (0, 1, 0))


def test_a_skipped_move_scores_nothing():
    assert after(*CHANCE, Skip(2, 1)).round.moves == (0, 0, 0)


def test_moves_come_before_the_trick_becomes_a_tower():
    state = after(*OPENED, *trick(1, "r5 r2 b5"))
    assert len(tops(state, 1)) == 1
    assert len(tops(apply(state, Skip(3, 1)), 1)) == 2


def test_a_towers_only_card_is_taken_only_under_the_house_rule_and_later_towers_move_up():
    events = [*ONE_CARD_TOWER, *trick(1, "g4 g4")]
    assert (1, 2) not in public_view(after(*events, hand=8)).chance.sources
    with pytest.raises(Refused, match="may not be taken"):
        apply(after(*events, hand=8), Take(2, 1, 2, 1))
    assert tops(after(*events, Take(2, 1, 2, 1), hand=8, take_last_card=True), 1) == [(1, 3), (5, 3)]


def test_a_towers_only_card_may_be_given_unless_the_house_rule_forbids_it():
    events = [*ONE_CARD_TOWER, *trick(1, "g4 g9 g2"), *trick(2, "r1 r2 r1")]
    assert len(tops(after(*events, Give(1, 2, 2, 1), hand=9), 1)) == 2
    with pytest.raises(Refused, match="may not be given"):
        apply(after(*events, hand=9, give_last_card=False), Give(1, 2, 2, 1))


def test_a_tower_keeps_its_id_when_an_earlier_one_is_gone():
    events = [*ONE_CARD_TOWER, *trick(1, "g2 g9 g1"), *trick(2, "r4 r1 r4")]
    assert after(*events, hand=9).round.tower_ids == ((0, 1, 2), (0, 3), (0,))
    assert after(*events, Give(1, 2, 2, 1), hand=9).round.tower_ids == ((0, 2), (0, 3, 4), (0,))


def test_no_move_leaves_a_player_without_a_tower():
    events = [*CHANCE, Give(2, 1, 1, 1), Uncover(2, card("r7")), Play(3, card("g5")), Take(3, 2, 1, 1)]
    state = after(*events, Uncover(2, card("r8")), Skip(3, 1), *trick(1, "r3 r3"), take_last_card=True)
    with pytest.raises(Refused, match="without a tower"):
        apply(state, Give(2, 1, 1, 1))


def test_a_round_scores_towers_and_moves_and_tops():
    assert report(after(*TRICKS_OVER, *LAST_CARDS))["rounds"] == [
        {"scores": [14, 13, 8], "towers": [2, 2, 1], "moves": [0, 0, 0], "bonus": [12, 11, 7]}
    ]


def test_top_bonus_replaces_the_listed_values_in_tallies_too():
    assert after(*TALLIES, top_bonus={10: 0}).totals == (1, 12, 4)


def test_a_tally_replaces_what_was_tracked_and_points_only_prefill():
    assert after(*CHANCE, Take(2, 1, 1, 1), *TALLIES).totals == (11, 12, 4)
    assert after(Point(1), Point(1), *TALLIES, hand=None).totals == (11, 12, 4)


def test_the_game_lasts_four_rounds():
    assert [after(*TALLIES * rounds).finished for rounds in (3, 4)] == [False, True]


def test_a_changed_rule_leaves_finished_rounds_alone():
    state = after(*TALLIES, Set({"top_bonus": {"10": 0}}), Set({"rounds": 2}), *TALLIES)
    assert ([done.scores[0] for done in state.rounds], state.finished) == ([11, 1], True)


def test_ending_early_drops_the_open_round():
    state = after(*TALLIES, *TRICKS_OVER, End())
    assert (state.finished, state.totals) == (True, (11, 12, 4))


def test_the_next_seat_is_suggested_to_lead_the_next_round():
    assert public_view(after(*TRICKS_OVER, *LAST_CARDS, *OPENED)).suggested_leader == 2


def test_a_revoke_is_a_warning_that_a_tally_does_not_remove():
    events = [*OPENED, *trick(1, "r9 b4 r6"), *trick(1, "g1 r8 g2"), Last(2, card("r1"), 1), *TALLIES]
    assert [(one["event"], one["seat"]) for one in report(after(*events))["warnings"]] == [(8, 2), (10, 2)]


def test_a_colour_not_followed_is_forgotten_with_the_round():
    assert not after(*OPENED, *trick(1, "r9 b4"), *TALLIES, *OPENED, *trick(2, "r1")).revokes


@pytest.mark.parametrize(
    ("before", "event", "reason"),
    [
        ([], Play(1, card("r1")), "opening towers come first"),
        ([], Open(4, card("r1")), "no seat 4"),
        (OPENED[:1], OPENED[0], "already has an opening tower"),
        ([Set({"hand": None})], OPENED[0], '"hand" is needed'),
        ([*OPENED, *trick(1, "r1")], Play(3, card("r2")), "turn of seat 2"),
        (OPENED, Skip(1, 2), "card for the trick"),
        (OPENED, Uncover(1, card("r1")), "card for the trick"),
        (OPENED, LAST_CARDS[0], "card for the trick"),
        (CHANCE, Play(3, card("r1")), "chance is open"),
        (CHANCE, Skip(1, 2), "belongs to seat 2"),
        (CHANCE, Take(2, 3, 1, 1), "no move with seat 3"),
        (CHANCE, Take(2, 1, 2, 1), "seat 1 has no tower 2"),
        (CHANCE, Take(2, 1, 1, 0), "seat 2 has no tower 0"),
        ([*CHANCE, Take(2, 1, 1, 1)], Play(3, card("r1")), "uncovered comes next"),
        ([*CHANCE, Take(2, 1, 1, 1)], Uncover(2, card("r1")), "tower of seat 1"),
        (TRICKS_OVER, Play(2, card("r1")), "last cards come next"),
        ([*TRICKS_OVER, LAST_CARDS[0]], LAST_CARDS[0], "already laid"),
        (OPENED[:1], Point(1), "follows the cards"),
        ([Point(1)], OPENED[0], "chance points only"),
        (TALLIES[:1], Point(1), "a tally comes next"),
        ([*OPENED, TALLIES[0]], Play(1, card("r1")), "a tally comes next"),
        (TALLIES[:1], TALLIES[0], "already been scored"),
        ([], Tally(1, (), 0), "at least one tower"),
        ([], Set({"hand": 4}), "leaves no trick"),
        (TRICKS_OVER, Set({"hand": 5}), "too small for the tricks"),
        ([*TRICKS_OVER, LAST_CARDS[0]], Set({"hand": 7}), "last card is down"),
        ([*TALLIES, Point(1)], Set({"rounds": 1}), "2 rounds have begun"),
        ([], Set({"supply": 4}), "not a rule"),
        ([End()], End(), "game is over"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_gives_its_reason(before, event, reason):
    state = after(*before)
    with pytest.raises(Refused, match=reason):
        apply(state, event)


logs = st.builds(
    lambda seats, seed, rules: simulated("pancake", seats, seed, rules).log,
    st.integers(3, 5),
    st.integers(0, 10**6),
    st.builds(
        PancakeRules,
        hand=st.integers(5, 13),
        rounds=st.integers(1, 2),
        take_last_card=st.booleans(),
        give_last_card=st.booleans(),
    ),
)


@given(logs)
def test_cards_are_conserved_and_everyone_keeps_a_tower(log):
    entered, unseen = Counter(), 0
    for event, before, state in zip(log.events, log.states, log.states[1:], strict=False):
        if isinstance(event, Open | Play | Uncover | Last):
            entered[event.card] += 1
            unseen += {Open: opening_cards(state.seats) - 1, Uncover: -1}.get(type(event), 0)
        if len(state.rounds) > len(before.rounds):
            heights = sum(top.height for own in state.rounds.last.tops for top in own)
            assert heights == entered.total() + unseen == state.seats * state.rules.hand
            entered, unseen = Counter(), 0
            continue
        stacked = [card for own in state.round.towers for tower in own for card in tower]
        on_table = Counter([*stacked, *(play.card for play in state.round.trick)])
        assert on_table == entered + Counter({None: unseen})
        assert state.phase is PancakePhase.OPEN or all(state.round.towers)
    assert log.state.totals == tuple(map(sum, zip(*(done.scores for done in log.state.rounds), strict=True)))


@given(logs)
def test_the_public_view_is_the_same_whatever_the_covered_cards_are(log):
    other = Card("secret", 99)
    for state in log.states:
        towers = tuple(
            tuple((*[other] * (len(tower) - 1), tower[-1]) for tower in own) for own in state.round.towers
        )
        view = public_view(state)
        assert public_view(state._replace(round=state.round._replace(towers=towers))) == view
        assert not (view.stacked and view.trick), "a stacked trick is hidden once the next card is led"
