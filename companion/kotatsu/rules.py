"""The rules of Kotatsu: a state and an event in, the next state or a refusal out."""

from collections.abc import Sequence
from typing import Any

from companion.chain import Chain
from companion.errors import N_, Refused
from companion.events import End, Seating, Set
from companion.kotatsu.events import SEATS, Choose, Count, KotatsuEvent, KotatsuRules, Offer, Reveal
from companion.kotatsu.split import split
from companion.kotatsu.state import Chore, Kotatsu, KotatsuPhase
from companion.seats import check_seated, check_table_size, clockwise, everyone, left_of

_WAITING_FOR = {
    KotatsuPhase.OFFER: N_("The lead's offer of oranges comes next"),
    KotatsuPhase.CHOOSE: N_("The choices to stay or leave come next"),
    KotatsuPhase.REVEAL: N_("The tile's value comes next"),
}


def start(seats: int, rules: KotatsuRules) -> Kotatsu:
    return Kotatsu(rules, (0,) * seats, everyone(seats), rules.supply, Chain())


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
        case Seating():
            event.check(state.seats, SEATS, between_rounds=state.between_rounds)
            return state._replace(order=event.order, lead=None)
        case Set():
            if "supply" in event.rules:
                raise Refused(N_("The supply cannot be set in mid-game; count the oranges instead"))
            return state._replace(rules=event.applied_to(state.rules))
        case End():
            return state._replace(finished=True, ended_early=True)


def report(state: Kotatsu) -> dict[str, Any]:
    return {
        "rounds": [
            {"scores": list(chore.scores), "pot": chore.split.pot, "leftover": chore.split.leftover}
            for chore in state.rounds
        ],
        "supply": state.supply,
        "on_kotatsu": state.on_kotatsu,
    }


def remarks(state: Kotatsu, names: Sequence[str]) -> list[str]:
    return [f"Supply: {state.supply}. On the kotatsu: {state.on_kotatsu}."]


def _expect(state: Kotatsu, phase: KotatsuPhase) -> None:
    if state.phase is not phase:
        raise Refused(_WAITING_FOR[state.phase])


def _offer(state: Kotatsu, event: Offer) -> Kotatsu:
    _expect(state, KotatsuPhase.OFFER)
    check_table_size(state.order, SEATS)
    check_seated(event.seat, state.seats, state.order)
    if state.lead not in (None, event.seat):
        raise Refused(N_("It is the turn of {turn}, not {seat}"), turn=state.lead, seat=event.seat)
    if event.oranges > state.supply:
        raise Refused(N_("The supply has only {supply} left"), supply=state.supply)
    supply, pot = state.supply - event.oranges, state.on_kotatsu + event.oranges
    return state._replace(offer=event, lead=event.seat, supply=supply, on_kotatsu=pot)


def _choose(state: Kotatsu, event: Choose) -> Kotatsu:
    _expect(state, KotatsuPhase.CHOOSE)
    for seat in event.leavers:
        check_seated(seat, state.seats, state.order)
    if len(set(event.leavers)) < len(event.leavers):
        raise Refused(N_("A seat is listed twice among the leavers"))
    return state._replace(leavers=tuple(sorted(event.leavers)))


def _reveal(state: Kotatsu, event: Reveal) -> Kotatsu:
    _expect(state, KotatsuPhase.REVEAL)
    assert state.offer is not None and state.leavers is not None
    stayers = [seat for seat in clockwise(state.offer.seat, state.order) if seat not in state.leavers]
    shares = split(state.on_kotatsu, event.value, len(state.leavers), len(stayers))
    last_round = state.supply == 0
    returned = shares.leftover if state.rules.leftover == "supply" and not last_round else 0
    dealt: list[int] = []
    if state.rules.leftover == "deal":
        # The sort is stable, so equals stay clockwise from the lead.
        dealt = sorted(stayers, key=lambda seat: state.totals[seat - 1])[: shares.leftover]
    gains = {seat: shares.each_stayer + (seat in dealt) for seat in stayers}
    gains |= dict.fromkeys(state.leavers, shares.each_leaver)
    scores = tuple(gains.get(seat, 0) for seat in everyone(state.seats))
    totals = tuple(total + score for total, score in zip(state.totals, scores, strict=True))
    chore = Chore(state.order, state.offer, state.leavers, shares, tuple(dealt), returned, scores, totals)
    return state._replace(
        totals=totals,
        supply=state.supply + returned,
        on_kotatsu=shares.leftover - returned - len(dealt),
        rounds=state.rounds.plus(chore),
        lead=left_of(state.offer.seat, state.order),
        offer=None,
        leavers=None,
        finished=last_round,
    )


def _count(state: Kotatsu, event: Count) -> Kotatsu:
    if state.phase is not KotatsuPhase.OFFER:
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
