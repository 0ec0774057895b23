"""Whole games through the real window. What is stored is scored again here, from the events alone."""

import pytest

from companion.kotatsu.events import Choose, Offer
from companion.pancake.events import Last, Move, Open, Play, Uncover
from tests.flow.computer.dealer import Dealer, play_kotatsu, start_kotatsu, start_pancake

SEATS = (1, 2, 3)


def pancake_totals(events):
    totals, towers, trick = dict.fromkeys(SEATS, 0), {}, []
    for event in events:
        if len(trick) == len(SEATS) and isinstance(event, Play | Last):
            following = [play for play in trick if play.card.colour == trick[0].card.colour]
            won = trick.index(best := max(following, key=lambda play: play.card.value))
            towers[best.seat].append([play.card.value for play in trick[won + 1 :] + trick[: won + 1]])
            trick = []
        if isinstance(event, Open):
            towers[event.seat] = [[event.card.value, None, None]]
        elif isinstance(event, Play):
            trick.append(event)
        elif isinstance(event, Move):
            towers[event.receiver][event.target - 1].insert(0, towers[event.giver][event.source - 1].pop(0))
            towers[event.giver] = [tower for tower in towers[event.giver] if tower]
            totals[event.seat] += 1
        elif isinstance(event, Uncover):
            towers[event.seat][0][0] = event.card.value
        elif isinstance(event, Last):
            towers[event.seat][event.tower - 1].insert(0, event.card.value)
            totals[event.seat] += sum(1 + tower[0] for tower in towers[event.seat])
    return tuple(totals.values())


def kotatsu_totals(events):
    totals, pot = dict.fromkeys(SEATS, 0), 0
    for event in events:
        if isinstance(event, Offer):
            pot += event.oranges
        elif isinstance(event, Choose):
            leavers, stayers = event.leavers, [seat for seat in SEATS if seat not in event.leavers]
        else:
            for seats, most in (leavers, event.value), (stayers, pot):
                each = min(pot, most) // max(1, len(seats))
                totals |= {seat: totals[seat] + each for seat in seats}
                pot -= each * len(seats)
    return tuple(totals.values())


@pytest.mark.parametrize("tagged", [False, True])
def test_two_people_and_bear_play_pancake(evening, tagged):
    table = start_pancake(evening(), hand=7, rounds=4, sharp=True)
    Dealer(table, tagged=tagged).play()
    stored = table.store.load(table.game.match.id)
    state = stored.log.state
    assert stored.computer == (3,) and len(state.rounds) == 4 and not state.revokes
    assert state.totals == pancake_totals(stored.log.events)
    assert set(map(str, state.totals)) <= set(table.texts())


def test_two_people_and_bear_play_kotatsu(evening):
    table = start_kotatsu(evening(), 30)
    play_kotatsu(table)
    stored = table.store.load(table.game.match.id)
    state = stored.log.state
    assert stored.computer == (3,) and state.finished and state.totals == kotatsu_totals(stored.log.events)
    assert set(map(str, state.totals)) <= set(table.texts())
