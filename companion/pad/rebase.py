"""How the pad's later events read once an earlier one has been corrected."""

from companion.errors import N_, Refused
from companion.pad.events import PadEvent, Score
from companion.pad.state import Pad


def rebase(was: Pad, state: Pad, event: PadEvent) -> PadEvent:
    """A score fits any round, so without this it could slip into a gap in an earlier one."""
    if len(state.rounds) < len(was.rounds):
        raise Refused(N_("Round {number} is not complete yet"), number=len(state.rounds) + 1)
    if len(state.rounds) > len(was.rounds) and isinstance(event, Score):
        raise Refused(N_("Round {number} is already over"), number=len(was.rounds) + 1)
    return event
