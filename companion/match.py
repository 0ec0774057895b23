"""One playing of a game: who sat where, when, and its log."""

import os
from collections.abc import Callable
from datetime import datetime
from typing import Any, Generic

from msgspec import Struct

from companion.changes import Change, Undo
from companion.errors import Refused
from companion.log import IllegalEvent, Log
from companion.protocol import E, S
from companion.standings import rounds_played
from companion.text import clean_names


def new_id() -> str:
    return os.urandom(6).hex()


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


class Match(Struct, Generic[S, E]):
    id: str
    players: tuple[str, ...]
    """Everyone who has taken part, by seat."""
    log: Log[S, E]
    started: str | None = None
    ended: str | None = None
    """Both ISO 8601. `ended` is None while the game is unfinished."""
    notes: dict[str, Any] = {}
    """What the table needs to come back to the same prompt. Stored, but no part of a game file."""
    computer: tuple[int, ...] = ()
    """The seats that the companion plays, in rising order."""

    def change(self, change: Change) -> None:
        """Changes the log, and the players with it if someone joins. Raises IllegalEvent, as the log does."""
        join, players, computer = self.log.join_in(change), self.players, self.computer
        if join and isinstance(change, Undo):
            # They may have been renamed since, and redo should bring back the new names.
            players, join.names = players[: join.seat - 1], players[join.seat - 1 :]
            computer = tuple(seat for seat in computer if seat < join.seat)
        elif join:
            computer += tuple(sorted(join.computer))
            try:
                players += clean_names(join.names, beside=players)
            except Refused as reason:
                raise IllegalEvent(len(self.log.events), reason) from None
        self.log.change(change)
        self.players, self.computer = players, computer

    @property
    def own_title(self) -> str | None:
        """What the table typed as the game's name. It is never translated, nor used as a template."""
        return self.log.game.own_title(self.log.state)

    @property
    def title(self) -> str:
        """For files and terminals. Screens use `title_in`."""
        return self.own_title or self.log.game.title

    def title_in(self, translate: Callable[[str], str]) -> str:
        return self.own_title or translate(self.log.game.title)

    @property
    def ended_early(self) -> bool:
        return self.log.state.ended_early

    @property
    def lowest_wins(self) -> bool:
        return self.log.game.lowest_wins(self.log.state)

    @property
    def starter(self) -> int | None:
        return self.log.game.starter(self.log.events)

    @property
    def rounds_played(self) -> list[int]:
        return rounds_played(self.log.state)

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
