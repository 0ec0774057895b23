"""How Pancake's later events read once an earlier one has been corrected.

A forgotten tap puts every later card on the wrong seat, and makes up chances that get skipped.
"""

from msgspec.structs import replace

from companion.errors import N_, Refused
from companion.events import End, Set
from companion.pancake.events import Give, PancakeEvent, Play, Skip, Take, Tally, Uncover
from companion.pancake.state import Pancake, Phase


def refit(was: Pancake, state: Pancake, event: PancakeEvent) -> PancakeEvent | None:
    if isinstance(event, Set | End):
        return event
    _check_round(was, state)
    now = state.round
    match event:
        case Play() if state.phase is Phase.PLAY and state.turn:
            return replace(event, seat=state.turn)
        case Skip() if state.phase is Phase.CHANCE:
            return Skip(now.trick[-1].seat, event.other if event.other in now.matched else now.matched[0])
        case Skip():
            return None
        case Take() | Give() if state.phase is Phase.CHANCE:
            return _refit_move(state, event)
        case Uncover() if now.unseen:
            return replace(event, seat=now.unseen[0])
        case Tally():
            return refit_tally(was, state, event)
    return event


def refit_tally(was: Pancake, state: Pancake, tally: Tally) -> Tally:
    """A tally starts from what was tracked, so it follows a change in that. Tops that were typed stay."""
    seat = tally.seat
    old_tops, tops = was.round.top_values(seat), state.round.top_values(seat)
    gained = state.round.moves[seat - 1] - was.round.moves[seat - 1]
    return Tally(seat, tops if tops and tally.tops == old_tops else tally.tops, max(0, tally.moves + gained))


def _check_round(was: Pancake, state: Pancake) -> None:
    """A tally fits anywhere, so without this it could end up scoring another round than its own."""
    if len(state.rounds) < len(was.rounds):
        raise Refused(N_("Round {number} is not complete yet"), number=len(state.rounds) + 1)
    if len(state.rounds) > len(was.rounds):
        raise Refused(N_("Round {number} is already over"), number=len(was.rounds) + 1)


def _refit_move(state: Pancake, move: Take | Give) -> Take | Give:
    """Moves to the right seats only if there is just one way to read it. Otherwise the table must say."""
    now = state.round
    mover, other = now.trick[-1].seat, now.matched[0]
    if len(now.matched) == len(now.towers[mover - 1]) == len(now.towers[other - 1]) == 1:
        return type(move)(mover, other, 1, 1)
    return move
