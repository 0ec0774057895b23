"""What is half entered on the score pad."""

from companion.pad.events import PadEvent
from companion.pad.state import Pad
from ui.flow.game.entry_page import EntryPage
from ui.flow.game.pending import PendingInput


class PadPending(PendingInput, frozen=True):
    seat: int | None = None
    """Whose score is being typed, if it is not simply the next that is missing."""
    typed: tuple[tuple[int, str], ...] = ()
    """Each seat's own typing, so that picking another player neither loses it nor gives it to them."""


PadPage = EntryPage[Pad, PadEvent, PadPending]
