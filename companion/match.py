"""One playing of a game: who sat where, when, and its log."""

import os
from datetime import datetime
from typing import Any

from msgspec import Struct

from companion.log import Log
from companion.protocol import State
from companion.seats import leaders


def new_id() -> str:
    return os.urandom(6).hex()


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


class Match(Struct):
    id: str
    players: tuple[str, ...]
    log: Log
    started: str | None = None
    ended: str | None = None
    """Both ISO 8601. `ended` is None while the game is unfinished."""
    notes: dict[str, Any] = {}
    """What the table needs to come back to the same prompt. Stored, but no part of a game file."""

    @property
    def winners(self) -> list[int]:
        state: State = self.log.state
        return leaders(state.totals) if state.finished else []

    def result(self) -> dict[str, Any]:
        state: State = self.log.state
        return {
            "game": self.log.game.name,
            "finished": state.finished,
            "totals": list(state.totals),
            "winners": self.winners,
            **self.log.game.report(state),
        }
