"""What is half entered on the score pad."""

from typing import Any

from companion.match import Match
from companion.pad.events import PadEvent
from companion.pad.state import Pad
from ui.flow.asks import sums
from ui.flow.asks.kinds import AskId
from ui.flow.game.open_game import OpenGame
from ui.flow.game.pending import PendingInput, TypedSoFar


def score_ask_id(state: Pad, seat: int) -> AskId:
    return AskId("score" if seat in state.waiting_for else "change", seat, len(state.rounds))


class PadPending(PendingInput, frozen=True):
    winners: tuple[int, ...] | None = None
    """Those tapped so far, once the table has begun to say who won."""
    total_of: int | None = None
    """Whose total is being asked for again."""

    @classmethod
    def upgrade(cls, fields: dict[str, Any], match: Match[Pad, PadEvent]) -> dict[str, Any]:
        typed = [
            TypedSoFar(
                score_ask_id(match.log.state, seat), text if seat == fields.get("seat") else sums.closed(text)
            )
            for seat, text in fields.get("typed", ())
        ]
        return fields | {"typed": typed}


PadGame = OpenGame[Pad, PadEvent, PadPending]
