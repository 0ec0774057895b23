"""What anyone at the table may see of a game of Pancake. It lists, so it cannot leak."""

from typing import NamedTuple

from companion.errors import Refused
from companion.pancake.events import Give, PancakeRules, Play, Take, Tally
from companion.pancake.rules import apply
from companion.pancake.state import (
    Pancake,
    PancakePhase,
    Revoke,
    RoundScore,
    Top,
    round_score,
    stacking_order,
    winner,
)


class Chance(NamedTuple):
    mover: int
    matched: tuple[int, ...]
    value: int
    sources: frozenset[tuple[int, int]]
    """Each seat and tower whose top may move. Any tower on the other side may receive it."""


class PancakeView(NamedTuple):
    rules: PancakeRules
    phase: PancakePhase
    round_number: int
    order: tuple[int, ...]
    """The seats that are playing, clockwise. The tuples below are by seat, and have everyone."""
    begun: bool
    tricks_done: int
    tricks_a_round: int
    totals: tuple[int, ...]
    tops: tuple[tuple[Top, ...], ...]
    moves: tuple[int, ...]
    scores: tuple[int, ...]
    """What the round would score, were it to end now."""
    turn: int | None
    suggested_leader: int
    trick: tuple[Play, ...]
    winning: int | None
    stacked: tuple[Play, ...]
    """The trick just won, from the top down, until the next card is played."""
    chance: Chance | None
    unseen: tuple[int, int] | None
    laid_last: frozenset[int]
    tallies: tuple[Tally, ...]
    revoke: Revoke | None
    """The revoke that the latest event proved."""
    scored: RoundScore | None
    """The latest finished round."""


def public_view(state: Pancake) -> PancakeView:
    now = state.round
    just_revoked = state.revokes and state.revokes.last.event == state.events
    tops = tuple(now.tops(seat) for seat in range(1, state.seats + 1))
    return PancakeView(
        rules=state.rules,
        phase=state.phase,
        round_number=len(state.rounds) + 1,
        order=state.order,
        begun=now.begun,
        tricks_done=now.tricks,
        tricks_a_round=state.tricks_a_round,
        totals=state.totals,
        tops=tops,
        moves=now.moves,
        scores=tuple(
            round_score(state.rules, own, moved) for own, moved in zip(tops, now.moves, strict=True)
        ),
        turn=state.turn,
        suggested_leader=state.suggested_leader,
        trick=now.trick,
        winning=winner(now.trick) if now.trick else None,
        stacked=stacking_order(now.won) if now.won else (),
        chance=_chance(state) if state.phase is PancakePhase.CHANCE else None,
        unseen=now.unseen,
        laid_last=now.laid_last,
        tallies=now.tallies,
        revoke=state.revokes.last if just_revoked else None,
        scored=state.rounds.last if state.rounds else None,
    )


def _chance(state: Pancake) -> Chance:
    now = state.round
    mover = now.trick[-1].seat
    moves: list[Take | Give] = [
        Give(mover, now.matched[0], tower + 1, 1) for tower in range(len(now.towers[mover - 1]))
    ]
    for other in now.matched:
        moves += [Take(mover, other, tower + 1, 1) for tower in range(len(now.towers[other - 1]))]
    sources = frozenset((move.giver, move.source) for move in moves if _is_legal(state, move))
    return Chance(mover, now.matched, now.trick[-1].card.value, sources)


def _is_legal(state: Pancake, move: Take | Give) -> bool:
    try:
        apply(state, move)
    except Refused:
        return False
    return True
