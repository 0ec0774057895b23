"""What is half entered in a game of Kotatsu. Secret choices are never part of it."""

from typing import Any, ClassVar

from companion.kotatsu.events import KotatsuEvent
from companion.kotatsu.state import Kotatsu
from companion.match import Match
from ui.flow.game.open_game import OpenGame
from ui.flow.game.pending import PendingInput


class KotatsuPending(PendingInput, frozen=True):
    RENAMED: ClassVar[dict[str, str]] = {"touch": "by_touch"}

    by_touch: tuple[int, ...] | None = None
    """The leavers so far, if the choices are being tapped in."""
    early: tuple[int, ...] = ()
    late: tuple[int, ...] = ()
    held: tuple[int, ...] = ()
    """These three stayed, although their buttons did something."""
    silent: tuple[int, ...] = ()
    """And these, because their phones sent nothing."""
    entered: int | None = None
    """At a past moment, the number that is being corrected."""
    corrected: bool = False
    """The latest thing done was a correction, so undo takes that back first."""
    to_move: tuple[int, ...] = ()
    """By seat, the real oranges to take or to return because of it."""
    moving: bool = False
    """Whether the game waits for those to be moved."""

    @classmethod
    def upgrade(cls, fields: dict[str, Any], match: Match[Any, Any]) -> dict[str, Any]:
        """Turning the tile used to be a step of its own."""
        return {name: one for name, one in fields.items() if name not in ("locked", "tile_turned")}


KotatsuGame = OpenGame[Kotatsu, KotatsuEvent, KotatsuPending]
