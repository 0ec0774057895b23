"""The rules of the score pad: a state and an event in, the next state or a refusal out."""

from msgspec.structs import replace

from companion.chain import Chain
from companion.errors import N_, Refused
from companion.events import AnotherRound, End, Result, Seating, Set
from companion.pad.events import SEATS, PadEvent, PadRules, Score, Total, clean_round_name, clean_title
from companion.pad.state import Pad, PadRound
from companion.seats import check_seat, check_seated, everyone, with_item
from companion.standings import rank_by_totals


def start(seats: int, rules: PadRules) -> Pad:
    return Pad(_checked(rules, seats), (rules.start or 0,) * seats, everyone(seats), Chain())


def apply(state: Pad, event: PadEvent) -> Pad:
    if state.ended_by == "result" or (state.finished and not isinstance(event, Result | AnotherRound)):
        raise Refused(N_("The game is over"))
    match event:
        case Score():
            return _score(state, event)
        case Total():
            return _total(state, event)
        case Seating():
            event.check(len(state.totals), SEATS, between_rounds=state.between_rounds)
            return state._replace(order=event.order)
        case Set():
            return _set_rules(state, _checked(event.applied_to(state.rules), len(state.totals)))
        case AnotherRound():
            if state.ended_by != "round":
                raise Refused(N_("Another round can only follow a round that ended the game"))
            return state._replace(ended_by=None, played_on=True)
        case Result():
            return _result(state, event)
        case End():
            nothing_left = state.rules.open_ended or (state.played_on and state.at_limit)
            return state._replace(ended_by="end", ended_early=not (nothing_left and state.rounds))


def ranks(state: Pad) -> list[int]:
    """A team takes up one place, so the losers of two teams come second."""
    own = rank_by_totals(state, lowest_wins=state.rules.lowest_wins, winners=state.winners)
    teams = ([own[seat - 1] for seat in team] for team in state.rules.teams)
    partners = [rank for team in teams for at, rank in enumerate(team) if rank in team[:at]]
    return [rank - sum(other < rank for other in partners) for rank in own]


def _checked(rules: PadRules, seats: int) -> PadRules:
    if not all(rules.teams):
        raise Refused(N_("A team needs at least one player"))
    _check_seats(
        [seat for team in rules.teams for seat in team], seats, N_("A seat is listed twice in the teams")
    )
    names = tuple(map(clean_round_name, rules.round_names))
    return replace(rules, title=clean_title(rules.title), round_names=names)


def _check_seats(listed: list[int], seats: int, if_twice: str) -> None:
    for seat in listed:
        check_seat(seat, seats)
    if len(set(listed)) < len(listed):
        raise Refused(if_twice)


def _set_rules(state: Pad, rules: PadRules) -> Pad:
    old = state.rules
    if rules.teams != old.teams and state.entered:
        raise Refused(N_("The teams can change only between rounds"))
    if (rules.start or 0) != (old.start or 0):
        if state.rounds:
            raise Refused(N_("A round has been played, so the starting total cannot change"))
        state = state._replace(totals=(rules.start or 0,) * len(state.totals))
    if rules.rounds not in (None, old.rounds):
        assert rules.rounds
        if rules.rounds < (begun := len(state.rounds) + bool(state.entered)):
            raise Refused(N_("{begun} rounds have begun, so there cannot be fewer"), begun=begun)
        state = state._replace(ended_by="set" if len(state.rounds) == rules.rounds else None)
    return state._replace(rules=rules)


def _total(state: Pad, event: Total) -> Pad:
    check_seat(event.seat, len(state.totals))
    if state.entered:
        raise Refused(N_("A total can be set only between rounds"))
    return state._replace(totals=with_item(state.totals, event.seat, event.points))


def _result(state: Pad, event: Result) -> Pad:
    if state.entered and not state.finished:
        raise Refused(N_("Round {number} is not complete yet"), number=len(state.rounds) + 1)
    _check_seats(list(event.winners), len(state.totals), N_("A seat is listed twice among the winners"))
    return state._replace(ended_by="result", ended_early=False, winners=event.winners)


def _score(state: Pad, event: Score) -> Pad:
    check_seated(event.seat, len(state.totals), state.order)
    if event.seat not in state.waiting_for:
        raise Refused(N_("{seat} has already been scored this round"), seat=event.seat)
    state = state._replace(entered=(*state.entered, event))
    return state if state.waiting_for else _finish_round(state)


def _finish_round(state: Pad) -> Pad:
    points = state.points
    scores = tuple(points.get(seat, 0) for seat in everyone(len(state.totals)))
    totals = tuple(total + score for total, score in zip(state.totals, scores, strict=True))
    state = state._replace(
        totals=totals, rounds=state.rounds.plus(PadRound(state.order, scores, totals)), entered=()
    )
    return state._replace(ended_by="round") if state.at_limit else state


def rules_again(state: Pad) -> PadRules:
    teams = (tuple(state.order.index(seat) + 1 for seat in side) for side in state.sides if len(side) > 1)
    return replace(state.rules, teams=tuple(teams))
