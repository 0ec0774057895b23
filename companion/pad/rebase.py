"""How the pad's later events read once an earlier one has been corrected."""

from companion.errors import N_
from companion.events import AnotherRound, End, Result
from companion.pad.events import PadEvent
from companion.pad.rules import ranks
from companion.pad.state import Pad
from companion.rebasing import Implied


def rebase(was: Pad, state: Pad, event: PadEvent) -> PadEvent | None:
    match event:
        case AnotherRound():
            return event if state.ended_by == "round" else None
        case End():
            return None if state.finished else event
        case Result():
            # Breaking a tie has lost its point once the scores no longer end in it.
            return None if _breaks_tie(was, event) and not _breaks_tie(state, event) else event
    if state.ended_by == "round":
        raise Implied(N_("The table played on"), AnotherRound())
    return event


def _breaks_tie(state: Pad, result: Result) -> bool:
    first = {seat for seat, rank in enumerate(ranks(state), 1) if rank == 1}
    return state.finished and bool(result.winners) and set(result.winners) < first
