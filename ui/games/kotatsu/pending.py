"""What is half entered in a game of Kotatsu. Secret choices are never part of it."""

from typing import Any

from companion.kotatsu.events import KotatsuEvent
from companion.kotatsu.state import Kotatsu
from ui.flow.game.entry_page import EntryPage
from ui.flow.game.pending import PendingInput, renamed


class KotatsuPending(PendingInput, frozen=True):
    seat: int | None = None
    """Who leads, while anyone may."""
    by_touch: tuple[int, ...] | None = None
    """The leavers so far, if the choices are being tapped in."""
    early: tuple[int, ...] = ()
    late: tuple[int, ...] = ()
    held: tuple[int, ...] = ()
    """These three stayed, although their buttons did something."""
    tile_turned: bool = False
    new_tag: str | None = None
    entered: int | None = None
    """At a past moment, the number that is being corrected."""
    corrected: bool = False
    """The latest thing done was a correction, so undo takes that back first."""
    to_move: tuple[int, ...] = ()
    """By seat, the real oranges to take or to return because of it."""
    moving: bool = False
    """Whether the game waits for those to be moved."""

    @classmethod
    def upgrade(cls, fields: dict[str, Any], version: int) -> dict[str, Any]:
        return renamed(
            super().upgrade(fields, version), touch="by_touch", locked="tile_turned", teach="new_tag"
        )


KotatsuPage = EntryPage[Kotatsu, KotatsuEvent, KotatsuPending]
