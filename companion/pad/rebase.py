"""How the pad's later events read once an earlier one has been corrected."""

from companion.pad.events import PadEvent
from companion.pad.state import Pad
from companion.rebasing import check_same_round


def rebase(was: Pad, state: Pad, event: PadEvent) -> PadEvent:
    check_same_round(was, state, event)
    return event
