"""The rules of the score pad: a state and an event in, the next state or a refusal out."""

from typing import Any

from msgspec.structs import replace

from companion.chain import Chain
from companion.errors import N_, Refused
from companion.events import End, Seating, Set
from companion.pad.events import SEATS, PadEvent, PadRules, Score, clean_title
from companion.pad.state import Pad, PadRound
from companion.seats import check_seated, everyone


def start(seats: int, rules: PadRules) -> Pad:
    return Pad(_with_clean_title(rules), (0,) * seats, everyone(seats), Chain())


def apply(state: Pad, event: PadEvent) -> Pad:
    if state.finished:
        raise Refused(N_("The game is over"))
    match event:
        case Score():
            return _score(state, event)
        case Seating():
            event.check(len(state.totals), SEATS, between_rounds=state.between_rounds)
            return state._replace(order=event.order)
        case Set():
            return _set_rules(state, _with_clean_title(event.applied_to(state.rules)))
        case End():
            return state._replace(finished=True, ended_early=not (state.rules.open_ended and state.rounds))


def report(state: Pad) -> dict[str, Any]:
    return {"rounds": [{"scores": list(done.scores)} for done in state.rounds]}


def _with_clean_title(rules: PadRules) -> PadRules:
    return replace(rules, title=clean_title(rules.title))


def _set_rules(state: Pad, rules: PadRules) -> Pad:
    if rules.rounds is not None and rules.rounds < (begun := len(state.rounds) + bool(state.entered)):
        raise Refused(N_("{begun} rounds have begun, so there cannot be fewer"), begun=begun)
    return state._replace(rules=rules, finished=len(state.rounds) == rules.rounds)


def _score(state: Pad, event: Score) -> Pad:
    check_seated(event.seat, len(state.totals), state.order)
    if event.seat not in state.waiting_for:
        raise Refused(N_("{seat} has already been scored this round"), seat=event.seat)
    state = state._replace(entered=(*state.entered, event))
    return state if state.waiting_for else _finish_round(state)


def _finish_round(state: Pad) -> Pad:
    points = {score.seat: score.points for score in state.entered}
    scores = tuple(points.get(seat, 0) for seat in everyone(len(state.totals)))
    totals = tuple(total + score for total, score in zip(state.totals, scores, strict=True))
    rounds, target = state.rounds.plus(PadRound(state.order, scores, totals)), state.rules.target
    finished = len(rounds) == state.rules.rounds or (target is not None and max(totals) >= target)
    return state._replace(totals=totals, rounds=rounds, entered=(), finished=finished)
