"""People come and go."""

import json

import pytest

from companion import changes, gamefile
from companion.errors import Refused
from companion.events import End, Seating, Set
from companion.highlights import highlights
from companion.kotatsu.events import Choose, Count, KotatsuRules, Offer, Reveal
from companion.log import Edit, IllegalEvent, Log, Redo, Undo
from companion.match import Match
from companion.pad.events import Score
from companion.pancake.events import Card, Open, PancakeRules, Play, Point, Tally
from companion.pancake.view import public_view
from tests.companion.games import EIGHT, KOTATSU, PAD, PANCAKE, RULES, changing


def game(kind, players, *events, rules=None):
    return Match("id", EIGHT[:players], Log(kind, players, rules or RULES[kind.name], events))


def chore(lead, oranges, leavers, tile):
    return Offer(lead, oranges), Choose(leavers), Reveal(tile)


def tallies(**tops):
    return [Tally(EIGHT.index(name) + 1, (top,), 0) for name, top in tops.items()]


def opening(*seats):
    return [Open(seat, Card("red", 1)) for seat in seats]


@pytest.mark.parametrize(
    ("kind", "events", "reason"),
    [
        (PANCAKE, [Seating((1, 2))], "3 to 5 players, not 2"),
        (KOTATSU, [Seating((1, 2, 3, 4, 5, 6))], "3 to 5 players, not 6"),
        (PAD, [Seating(())], "1 to 8 players, not 0"),
        (PAD, [Seating((1, 7))], "no seat 7"),
        (PAD, [Seating((0, 1))], "no seat 0"),
        (PAD, [Seating((1, 2, 1))], "listed twice"),
        (PANCAKE, [Point(1)], "seating of 3 to 5 players, not 6"),
        (KOTATSU, [Offer(1, 1)], "seating of 3 to 5 players, not 6"),
        (PAD, [Score(1, 0), Seating((1, 2))], "only between rounds"),
        (PANCAKE, [Seating((1, 2, 3)), Point(1), Seating((1, 2, 4))], "only between rounds"),
        (KOTATSU, [Seating((1, 2, 3)), Offer(1, 0), Seating((1, 2, 4))], "only between rounds"),
        (PANCAKE, [Seating((1, 2, 3)), *tallies(Dai=1)], "seat 4 is not playing"),
        (KOTATSU, [Seating((1, 2, 3)), Offer(4, 0)], "seat 4 is not playing"),
        (KOTATSU, [Seating((1, 2, 3)), Offer(1, 0), Choose((4,))], "seat 4 is not playing"),
        (PAD, [Seating((1, 2)), Score(3, 1)], "seat 3 is not playing"),
        (PAD, [End(), Seating((1, 2))], "The game is over"),
    ],
)
def test_what_the_seating_forbids(kind, events, reason):
    with pytest.raises(IllegalEvent, match=f"event {len(events)}: .*{reason}"):
        game(kind, 6, *events)


def test_pancake_turns_stacking_and_opening_towers_follow_the_order():
    trick = [Play(1, Card("red", 9)), Play(2, Card("red", 2)), Play(4, Card("red", 3))]
    log = game(PANCAKE, 4, Seating((4, 1, 2)), *opening(1, 2, 4), *trick).log
    assert [state.turn for state in log.states[-4:]] == [None, 2, 4, 1]
    assert [(top.value, top.height) for top in log.state.round.tops(1)] == [(1, 3), (2, 3)]
    assert (log.state.tricks_a_round, public_view(log.state).order) == (3, (4, 1, 2))


def test_a_hand_may_be_put_right_after_the_seating_that_made_it_too_small():
    log = game(PANCAKE, 4, Seating((1, 2, 3)), rules=PancakeRules(hand=4)).log
    with pytest.raises(IllegalEvent, match="A hand of 4 leaves no trick"):
        log.change(log.appending(*opening(1)))
    log.change(log.appending(Set({"hand": 5}), *opening(1)))
    assert log.state.tricks_a_round == 1


def test_a_player_who_has_gone_home_gets_no_oranges_and_anyone_may_lead():
    first = chore(1, 8, (), 1)
    assert game(KOTATSU, 4, *first, Seating((1, 4, 3))).log.state.suggested_lead == 4
    assert game(KOTATSU, 4, *first, Seating((4, 3, 2))).log.state.suggested_lead == 2
    state = game(KOTATSU, 4, *first, Seating((1, 4, 3)), *chore(3, 9, (), 1)).log.state
    assert (state.rounds.last.scores, state.totals, state.lead) == ((3, 0, 3, 3), (5, 2, 5, 5), 1)


def test_a_leftover_is_dealt_clockwise_as_they_sit():
    match = game(KOTATSU, 4, Seating((2, 4, 1)), *chore(4, 2, (), 1), rules=KotatsuRules(9, "deal"))
    assert match.log.state.totals == (1, 0, 0, 1)


def test_whoever_has_left_keeps_their_total_but_cannot_win():
    events = [*tallies(Aki=50, Ben=3, Chie=2, Dai=1), Seating((2, 3, 4))]
    match = game(PANCAKE, 4, *events)
    assert match.ranks == [1, 2, 3, 4]
    match.change(match.log.appending(*tallies(Ben=1, Chie=2, Dai=1)))
    assert (match.log.state.totals, match.winners, match.ranks) == ((51, 6, 6, 4), [2, 3], [4, 1, 1, 3])
    assert match.result()["rounds"][1] == {
        "scores": [0, 2, 3, 2],
        "towers": [0, 1, 1, 1],
        "moves": [0, 0, 0, 0],
        "bonus": [0, 1, 2, 1],
    }
    assert game(PANCAKE, 4, *events, End()).winners == [1]


def test_whoever_never_played_comes_last_even_where_nothing_is_the_best_score():
    match = game(PAD, 3, Seating((1, 2)), Score(1, 5), Score(2, 9), Seating((1, 2, 3)), End())
    assert (match.ranks, match.winners, match.took_part) == ([1, 2, 3], [1], [1, 2])


def test_only_an_end_before_the_rules_own_is_early():
    assert game(PANCAKE, 3, End()).ended_early and game(KOTATSU, 3, End()).ended_early
    assert not game(PANCAKE, 3, *tallies(Aki=1, Ben=1, Chie=1), Set({"rounds": 1})).ended_early
    assert not game(KOTATSU, 3, Count(0, 0, (1, 2, 3))).ended_early


def join(match, name, *order):
    change = match.log.joining([name], Seating(order))
    match.change(change)
    return change


@pytest.fixture
def counted():
    return game(KOTATSU, 3, *chore(1, 6, (), 1), Count(44, 0, (1, 2, 3)))


def test_a_newcomer_is_exported_as_left_out_of_the_rounds_before(counted):
    join(counted, " Dai ", 1, 4, 2, 3)
    file = json.loads(gamefile.write(counted))
    assert (file["format"], file["players"]) == (2, ["Aki", "Ben", "Chie", "Dai"])
    assert file["events"][0] == {"type": "seating", "order": [1, 2, 3]}
    assert file["events"][4]["oranges"] == [1, 2, 3, 0]
    assert gamefile.read(json.dumps(file).encode()).log.states == counted.log.states


def test_undoing_a_join_leaves_no_trace_and_redo_brings_back_the_latest_name(counted):
    before = gamefile.write(counted)
    join(counted, "Dia", 1, 2, 3, 4)
    counted.players = (*counted.players[:3], "Dai")
    after = gamefile.write(counted)
    counted.change(Undo())
    assert gamefile.write(counted) == before
    counted.change(Redo())
    assert gamefile.write(counted) == after


def test_joins_and_corrections_are_stored_with_all_that_undo_and_redo_reach(counted):
    join(counted, "Dai", 1, 2, 3, 4)
    counted.change(Edit(3, 1, (Reveal(2),)))
    join(counted, "Emi", 5, 1, 2)
    counted.change(Undo())
    stored = changes.decode(KOTATSU, changes.encode(counted.log.history()))
    twin = Match("id", counted.players, Log(KOTATSU, 4, RULES["kotatsu"], changes=stored))
    seen = []
    for change in (Redo(), Undo(), Undo(), Undo(), Undo(), Redo(), Redo()):
        counted.change(change)
        twin.change(change)
        assert (twin.players, twin.log.states) == (counted.players, counted.log.states)
        seen.append(len(twin.players))
    assert seen == [5, 4, 4, 3, 3, 3, 4]


@pytest.mark.parametrize(
    ("players", "name", "order", "reason"),
    [
        (3, "b\u200ben", (1, 4), "the same name"),
        (3, "", (1, 4), "cannot be empty"),
        (3, "Dai", (1, 5), "no seat 5"),
        (8, "Ivy", (1, 9), "At most 8 players"),
    ],
)
def test_a_join_that_is_refused_changes_nothing(players, name, order, reason):
    match = game(PAD, players, Seating((1, 2)))
    before = gamefile.write(match), list(match.log.states)
    with pytest.raises(IllegalEvent, match=reason):
        join(match, name, *order)
    assert (gamefile.write(match), match.log.states) == before


def test_a_refusal_names_the_player_at_the_table():
    with pytest.raises(Refused) as caught:
        PAD.apply(game(PAD, 3, Seating((1, 2))).log.state, Score(3, 1))
    assert caught.value.values(EIGHT) == {"seat": "Chie"}


@pytest.mark.soak
@pytest.mark.parametrize("name", ["pancake", "kotatsu", "pad"])
def test_games_with_changing_line_ups_hold_the_invariants(name, sized):
    for seed in range(sized(30, 3000)):
        leftover = ("carry", "supply", "deal")[seed % 3]
        rules = {"kotatsu": KotatsuRules(60, leftover), "pancake": PancakeRules(hand=7)}.get(name)
        match = changing(name, 3 + seed // 3 % 6, seed, rules)
        log, state = match.log, match.log.state
        seats, rounds = range(1, len(match.players) + 1), list(state.rounds)
        assert state.finished and not match.ended_early
        for done in rounds:
            assert len(done.order) in log.game.seats
            assert all(done.scores[seat - 1] == 0 for seat in seats if seat not in done.order)
        assert state.totals == tuple(map(sum, zip(*(done.scores for done in rounds), strict=True)))
        best = (min if match.lowest_wins else max)(state.totals[seat - 1] for seat in rounds[-1].order)
        assert match.winners == sorted(seat for seat in rounds[-1].order if state.totals[seat - 1] == best)
        assert all(seat in match.took_part for one in highlights(match) for seat in one.seats)
        again = gamefile.read(gamefile.write(match).encode())
        assert (again.log.events, again.result()) == (log.events, match.result())
        if name == "kotatsu":
            assert {one.supply + one.on_kotatsu + sum(one.totals) for one in log.states} == {60}
        if name == "pancake":
            assert not state.revokes
            assert all(
                sum(top.height for own in done.tops for top in own) == 7 * len(done.order) for done in rounds
            )
            for one in log.states:
                assert list(map(len, one.round.towers)) == list(map(len, one.round.tower_ids))
