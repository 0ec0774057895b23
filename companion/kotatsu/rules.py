"""The rules of Kotatsu: a state and an event in, the next state or a refusal out."""

from typing import Any

from companion.chain import Chain
from companion.errors import N_, Refused
from companion.events import End, Set
from companion.kotatsu.events import Choose, Count, KotatsuEvent, Offer, Reveal, Rules
from companion.kotatsu.split import split
from companion.kotatsu.state import Chore, Kotatsu, Phase
from companion.seats import check_seat, clockwise, left_of

_WAITING_FOR = {
    Phase.OFFER: N_("The lead's offer of oranges comes next"),
    Phase.CHOOSE: N_("The choices to stay or leave come next"),
    Phase.REVEAL: N_("The tile's value comes next"),
}


def start(seats: int, rules: Rules) -> Kotatsu:
    return Kotatsu(rules, (0,) * seats, rules.supply, Chain())


def apply(state: Kotatsu, event: KotatsuEvent) -> Kotatsu:
    if state.finished:
        raise Refused(N_("The game is over"))
    match event:
        case Offer():
            return _offer(state, event)
        case Choose():
            return _choose(state, event)
        case Reveal():
            return _reveal(state, event)
        case Count():
            return _count(state, event)
        case Set():
            if "supply" in event.rules:
                raise Refused(N_("The supply cannot be set in mid-game; count the oranges instead"))
            return state._replace(rules=event.applied_to(state.rules))
        case End():
            return state._replace(finished=True)


def report(state: Kotatsu) -> dict[str, Any]:
    return {
        "rounds": [
            {"scores": list(chore.scores), "pot": chore.split.pot, "leftover": chore.split.leftover}
            for chore in state.rounds
        ],
        "supply": state.supply,
        "on_kotatsu": state.on_kotatsu,
    }


def _expect(state: Kotatsu, phase: Phase) -> None:
    if state.phase is not phase:
        raise Refused(_WAITING_FOR[state.phase])


def _offer(state: Kotatsu, event: Offer) -> Kotatsu:
    _expect(state, Phase.OFFER)
    check_seat(event.seat, state.seats)
    if state.lead not in (None, event.seat):
        raise Refused(N_("It is the turn of {turn}, not {seat}"), turn=state.lead, seat=event.seat)
    if event.oranges > state.supply:
        raise Refused(N_("The supply has only {supply} left"), supply=state.supply)
    supply, pot = state.supply - event.oranges, state.on_kotatsu + event.oranges
    return state._replace(offer=event, lead=event.seat, supply=supply, on_kotatsu=pot)


def _choose(state: Kotatsu, event: Choose) -> Kotatsu:
    _expect(state, Phase.CHOOSE)
    for seat in event.leavers:
        check_seat(seat, state.seats)
    if len(set(event.leavers)) < len(event.leavers):
        raise Refused(N_("A seat is listed twice among the leavers"))
    return state._replace(leavers=tuple(sorted(event.leavers)))


def _reveal(state: Kotatsu, event: Reveal) -> Kotatsu:
    _expect(state, Phase.REVEAL)
    assert state.offer is not None and state.leavers is not None
    stayers = [seat for seat in clockwise(state.offer.seat, state.seats) if seat not in state.leavers]
    shares = split(state.on_kotatsu, event.value, len(state.leavers), len(stayers))
    last_round = state.supply == 0
    returned = shares.leftover if state.rules.leftover == "supply" and not last_round else 0
    dealt: list[int] = []
    if state.rules.leftover == "deal":
        # The sort is stable, so equals stay clockwise from the lead.
        dealt = sorted(stayers, key=lambda seat: state.totals[seat - 1])[: shares.leftover]
    scores = tuple(
        shares.each_leaver if seat in state.leavers else shares.each_stayer + (seat in dealt)
        for seat in range(1, state.seats + 1)
    )
    totals = tuple(total + score for total, score in zip(state.totals, scores, strict=True))
    chore = Chore(state.offer, state.leavers, shares, tuple(dealt), returned, scores, totals)
    return state._replace(
        totals=totals,
        supply=state.supply + returned,
        on_kotatsu=shares.leftover - returned - len(dealt),
        rounds=state.rounds.plus(chore),
        lead=left_of(state.offer.seat, state.seats),
        offer=None,
        leavers=None,
        finished=last_round,
    )


def _count(state: Kotatsu, event: Count) -> Kotatsu:
    if state.phase is not Phase.OFFER:
        raise Refused(N_("Oranges can be counted only between rounds"))
    if len(event.oranges) != state.seats:
        raise Refused(N_("The oranges need one number for each of the {seats} seats"), seats=state.seats)
    return state._replace(
        totals=event.oranges,
        supply=event.supply,
        on_kotatsu=event.on_kotatsu,
        lead=None,
        finished=event.supply == 0,
    )
