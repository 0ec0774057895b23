"""How Pancake's later events read once an earlier one has been corrected.

A forgotten tap puts every later card on the wrong seat. It makes up chances, and hides real ones.
"""

from msgspec.structs import replace

from companion.errors import N_, Refused
from companion.events import Set
from companion.pancake.events import Give, Last, PancakeEvent, Play, Skip, Take, Tally, Uncover
from companion.pancake.state import Pancake, PancakePhase
from companion.pancake.view import public_view
from companion.rebasing import Implied, Missing, Unsure


def rebase(was: Pancake, state: Pancake, event: PancakeEvent) -> PancakeEvent | None:
    phase, now = state.phase, state.round
    match event:
        case Skip() if event.other not in now.matched or event.seat != now.trick[-1].seat:
            return None
        case Uncover() if not (now.unseen or now.matched):
            return None
        case Play() | Take() | Give() | Skip() | Last() if now.unseen:
            raise Missing(
                N_("The move uncovered a card of {seat}, which was never entered"), seat=now.unseen[0]
            )
        case Play() | Uncover() | Last() if phase is PancakePhase.CHANCE:
            skip, missing = Skip(now.trick[-1].seat, now.matched[0]), Missing if _sources(state) else Implied
            raise missing(N_("{seat} had a pancake chance just before"), skip, seat=skip.seat)
        case Uncover() if now.unseen and now.unseen[0] == event.seat:
            return _check_uncover(was, state, event)
        case Play() if phase is PancakePhase.PLAY:
            return _rebase_play(was, state, event)
        case Skip():
            return _rebase_skip(was, state, event)
        case Take() | Give() if phase is PancakePhase.CHANCE:
            return _rebase_move(was, state, event)
        case Take() | Give() if phase in (PancakePhase.PLAY, PancakePhase.LAST):
            raise Refused(N_("With the right cards, {seat} had no pancake chance here"), seat=event.seat)
        case Last() if phase is PancakePhase.LAST:
            return _rebase_last(was, state, event)
        case Tally():
            return _check_tally(was, state, event)
    return event


def make_room(last: Pancake) -> tuple[Set, ...]:
    is_full = len(last.rounds) + last.round.begun >= last.rules.rounds
    return (Set({"rounds": last.rules.rounds + 1}),) if is_full else ()


def _check_tally(was: Pancake, state: Pancake, tally: Tally) -> Tally:
    """Tops are read off the table, so they stand. Chance points may only have been taken on trust."""
    before, now = was.round.moves[tally.seat - 1], state.round.moves[tally.seat - 1]
    if tally.moves == before != now:
        template = N_("The entries now give {seat} {points} for chances. Which is right?")
        raise Unsure(template, replace(tally, moves=now), tally, seat=tally.seat, points=now)
    return tally


def _rebase_play(was: Pancake, state: Pancake, play: Play) -> Play:
    if was.turn and not state.turn:
        readings = (replace(play, seat=seat) for seat in state.order)
        raise Unsure(N_("Anyone may have led this round now. Who did?"), *readings)
    return replace(play, seat=state.turn or play.seat)


def _check_uncover(was: Pancake, state: Pancake, uncover: Uncover) -> Uncover:
    """Asked about a move that never was, the table may have answered with any card."""
    old, now = was.round, state.round
    if (old.trick[-1].seat, old.matched) != (now.trick[-1].seat, now.matched):
        raise Unsure(N_("This card was entered after another move. Was it the one that showed?"), uncover)
    return uncover


def _rebase_last(was: Pancake, state: Pancake, last: Last) -> Last:
    if not was.round.laid_last <= state.round.laid_last:
        raise Unsure(N_("The screen was not asking everyone for a last card. Whose was this one?"))
    return replace(last, tower=_same_tower(was, state, last.seat, last.tower))


def _rebase_skip(was: Pancake, state: Pancake, skip: Skip) -> Skip:
    if _sources(state) and not _offered_every_move(was, state):
        raise Unsure(N_("The towers were not as the screen showed, so there may have been a move"), skip)
    if not {*state.round.matched} <= {*was.round.matched}:
        raise Missing(N_("This chance of {seat} was not as the screen showed"), seat=skip.seat)
    return skip


def _rebase_move(was: Pancake, state: Pancake, move: Take | Give) -> Take | Give:
    mover = state.round.trick[-1].seat
    if move.seat != mover or move.other not in state.round.matched or not _offered_every_move(was, state):
        raise Unsure(N_("This chance of {seat} was not as the screen showed"), seat=mover)
    source = _same_tower(was, state, move.giver, move.source)
    return replace(move, source=source, target=_same_tower(was, state, move.receiver, move.target))


def _offered_every_move(was: Pancake, state: Pancake) -> bool:
    """Whether the screen offered each move that could really be made in this chance."""
    now = state.round
    all_towers = not any(_unseen_towers(was, state, seat) for seat in (now.trick[-1].seat, *now.matched))
    return all_towers and {*now.matched} <= {*was.round.matched} and _sources(state) <= _sources(was)


def _sources(state: Pancake) -> set[tuple[int, int]]:
    """The seat and identity of each tower from which a card may move."""
    chance, ids = public_view(state).chance, state.round.tower_ids
    return {(seat, ids[seat - 1][number - 1]) for seat, number in (chance.sources if chance else ())}


def _unseen_towers(was: Pancake, state: Pancake, seat: int) -> set[int]:
    return {*state.round.tower_ids[seat - 1]} - {*was.round.tower_ids[seat - 1]}


def _same_tower(was: Pancake, state: Pancake, seat: int, number: int) -> int:
    """The number that the tapped tower has now. People know one by its top card, or else its position."""
    old_ids, ids = was.round.tower_ids[seat - 1], state.round.tower_ids[seat - 1]
    if len(ids) == 1:
        return 1
    if _unseen_towers(was, state, seat) or old_ids[number - 1] not in ids:
        raise _which_tower(seat)
    index = ids.index(old_ids[number - 1])
    shown, tops = (
        was.round.towers[seat - 1][number - 1][-1],
        [tower[-1] for tower in state.round.towers[seat - 1]],
    )
    if tops[index] != shown and (shown in tops or ids != old_ids):
        raise _which_tower(seat)
    return index + 1


def _which_tower(seat: int) -> Unsure:
    return Unsure(N_("The towers of {seat} were not as the screen showed. Which one was it?"), seat=seat)
