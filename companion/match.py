"""One playing of a game: who sat where, when, and its log."""

import os
from datetime import datetime
from typing import Any, Generic

from msgspec import Struct

from companion.log import Log
from companion.protocol import E, S


def new_id() -> str:
    return os.urandom(6).hex()


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


class Match(Struct, Generic[S, E]):
    id: str
    players: tuple[str, ...]
    log: Log[S, E]
    started: str | None = None
    ended: str | None = None
    """Both ISO 8601. `ended` is None while the game is unfinished."""
    notes: dict[str, Any] = {}
    """What the table needs to come back to the same prompt. Stored, but no part of a game file."""

    @property
    def title(self) -> str:
        """In English, for `_` to translate."""
        return self.log.game.title

    @property
    def ranks(self) -> list[int]:
        return self.log.game.ranks(self.log.state)

    @property
    def winners(self) -> list[int]:
        best = [seat for seat, rank in enumerate(self.ranks, 1) if rank == 1]
        return best if self.log.state.finished else []

    def result(self) -> dict[str, Any]:
        state = self.log.state
        return {
            "game": self.log.game.name,
            "finished": state.finished,
            "totals": list(state.totals),
            "winners": self.winners,
            **self.log.game.report(state),
        }
