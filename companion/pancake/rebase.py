"""How Pancake's later events read once an earlier one has been corrected.

A forgotten tap puts every later card on the wrong seat, and makes up chances that get skipped.
"""

from msgspec.structs import replace

from companion.errors import N_, Refused
from companion.events import End, Set
from companion.pancake.events import Give, Last, PancakeEvent, Play, Skip, Take, Tally, Uncover
from companion.pancake.state import Pancake, PancakePhase


def rebase(was: Pancake, state: Pancake, event: PancakeEvent) -> PancakeEvent | None:
    _check_round(was, state, event)
    now = state.round
    match event:
        case Play() if state.phase is PancakePhase.PLAY and state.turn:
            return replace(event, seat=state.turn)
        case Skip() if state.phase is PancakePhase.CHANCE:
            return Skip(now.trick[-1].seat, event.other if event.other in now.matched else now.matched[0])
        case Skip():
            return None
        case Take() | Give() if state.phase is PancakePhase.CHANCE:
            return _rebase_move(was, state, event)
        case Uncover() if now.unseen:
            mover, old_mover = now.trick[-1].seat, was.round.trick[-1].seat
            shifted = mover != old_mover and (now.unseen[0] == mover) == (event.seat == old_mover)
            return replace(event, seat=now.unseen[0]) if shifted else event
        case Last() if state.phase is PancakePhase.LAST:
            return replace(event, tower=_tower(was, state, event.seat, event.tower))
        case Tally():
            return rebase_tally(was, state, event)
    return event


def rebase_tally(was: Pancake, state: Pancake, tally: Tally) -> Tally:
    """A tally starts from what was tracked, so it follows a change in that. What was typed over it stays."""
    seat, old, now = tally.seat, was.round, state.round
    tops = now.top_values(seat) if tally.tops == old.top_values(seat) else tally.tops
    moves = now.moves[seat - 1] if tally.moves == old.moves[seat - 1] else tally.moves
    return Tally(seat, tops or tally.tops, moves)


def _check_round(was: Pancake, state: Pancake, event: PancakeEvent) -> None:
    """A tally, a rule change and the end fit anywhere, so without this they could hit the wrong round."""
    if len(state.rounds) < len(was.rounds):
        raise Refused(N_("Round {number} is not complete yet"), number=len(state.rounds) + 1)
    if len(state.rounds) > len(was.rounds) and not isinstance(event, Set | End):
        raise Refused(N_("Round {number} is already over"), number=len(was.rounds) + 1)


def _rebase_move(was: Pancake, state: Pancake, move: Take | Give) -> Take | Give:
    """Moves to other seats only if there is just one way to read it. Otherwise the table must say."""
    now = state.round
    mover, other = now.trick[-1].seat, now.matched[0]
    if mover == move.seat:
        return replace(move, target=_tower(was, state, move.receiver, move.target))
    if len(now.matched) == len(now.towers[mover - 1]) == len(now.towers[other - 1]) == 1:
        return type(move)(mover, other, 1, 1)
    return move


def _tower(was: Pancake, state: Pancake, seat: int, number: int) -> int:
    """The tower that a card goes onto. Nobody was asked while there was only one."""
    before, now = len(was.round.towers[seat - 1]), len(state.round.towers[seat - 1])
    if before == 1 < now:
        raise Refused(N_("{seat} now has several towers, so one must be picked"), seat=seat)
    return 1 if now == 1 else number
