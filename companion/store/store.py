"""What the app keeps. No method raises on a disk fault, and none but `close` waits for the disk."""

import logging
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from companion.errors import N_, Refused
from companion.log import Change, Log
from companion.match import Match, new_id, now
from companion.protocol import Game, State
from companion.seats import with_item
from companion.store import games, statistics
from companion.store.database import Database, Notice
from companion.store.entries import Entries
from companion.store.files import Files
from companion.store.games import Summary
from companion.store.roster import Player, Roster
from companion.store.schema import Statement
from companion.store.statistics import Rivalry, Statistics
from companion.store.upkeep import Upkeep
from companion.text import clean_name, fold

RESUME_ATTEMPTS = 2


class Store:
    def __init__(self, files: Files | None) -> None:
        self.on_change: Callable[[], None] = lambda: None
        """Called, from any thread, when `unsaved` or `notices` changes. It must not block."""
        self._database = database = Database(files)
        self._entries, self._roster = database.read(lambda rows: (Entries(rows), Roster(rows)))
        self._current: Match | None = None
        """The match whose rows are known to equal it, so that a change can simply be appended."""
        database.essentials = self._essentials
        database.on_change = lambda: self.on_change()
        self._upkeep = Upkeep(database, files) if files else None

    @classmethod
    def open(cls, data_dir: Path) -> "Store":
        """Raises BadInput if another process is writing there."""
        return cls(Files(data_dir))

    @classmethod
    def in_memory(cls) -> "Store":
        return cls(None)

    def close(self) -> None:
        (self._upkeep or self._database).close()

    @property
    def notices(self) -> list[Notice]:
        """Things to tell the table once. Whoever shows one may take it off the list."""
        return self._database.notices

    @property
    def unsaved(self) -> bool:
        return self._database.unsaved

    # Games

    def start(self, game: Game, players: Sequence[str], rules: Any, notes: dict[str, Any]) -> Match:
        names = tuple(map(clean_name, players))
        if len(set(map(fold, names))) < len(names):
            raise Refused(N_("Two players cannot have the same name"))
        match = Match(new_id(), names, Log(game, len(names), rules), now(), notes=notes)
        self.add([match])
        return match

    def add(self, matches: Sequence[Match]) -> None:
        """Stores them all or none, each over any game with its id. The last becomes the current game."""
        with self._database.lock:
            statements: list[Statement] = []
            for match in matches:
                statements += self._roster.enlist(match.players, playing=True)
                statements += self._saving(match)
            statements += self._making_current(matches[-1])
            self._write([*statements, *self._entries.put("store", "aside", matches[-1].log.state.finished)])

    def record(self, match: Match, change: Change) -> None:
        """Makes the change and stores it, or raises IllegalEvent with nothing changed."""
        with self._database.lock:
            before: State = match.log.state
            match.log.change(change)
            after: State = match.log.state
            match.ended = (match.ended or now()) if after.finished else None
            if match is not self._current or before.finished or after.finished:
                statements = self._saving(match)
            else:
                statements = [games.appending(match, [change]), games.noting(match)]
                if after.totals != before.totals or len(after.rounds) != len(before.rounds):
                    statements += games.scoring(match)
            self._write([*statements, *self._making_current(match)])
        if after.finished and not before.finished and self._upkeep:
            self._upkeep.back_up_soon()

    def save_notes(self, match: Match) -> None:
        self._write([games.noting(match)])

    def resume(self) -> Match | None:
        """The game to go straight back to. Call `resumed` once it is on the screen."""
        with self._database.lock:
            match_id = self._entries.get("store", "last")
            if not match_id or self._entries.get("store", "aside"):
                return None
            if match_id not in self:
                return None
            # The first release did not set an imported, finished game aside.
            if not self._entries.get("store", "played") and self._database.read(
                lambda rows: games.was_only_imported(rows, match_id)
            ):
                return None
            attempts = self._entries.get("store", "attempts", 0)
            if attempts < RESUME_ATTEMPTS:
                self._write(self._entries.put("store", "attempts", attempts + 1))
                try:
                    self._current = self.load(match_id)
                    return self._current
                except Exception:  # Whatever the cause, the next start would meet it again.
                    logging.getLogger(__name__).exception("game %s would not resume", match_id)
            self._write(self._entries.put("store", "aside", True))
            self._database.tell(N_("The last game would not resume, so it has been set aside."))
            return None

    def resumed(self) -> None:
        with self._database.lock:
            if self._entries.get("store", "attempts"):
                self._write(self._entries.put("store", "attempts", 0))

    def load(self, id: str) -> Match:
        """Raises BadInput if there is no such game, or it cannot be replayed."""
        return self._database.read(lambda rows: games.load(rows, id))

    def __contains__(self, id: str) -> bool:
        return self._database.read(lambda rows: games.exists(rows, id))

    def take_up(self, match: Match) -> None:
        with self._database.lock:
            self._write([*self._saving(match), *self._making_current(match)])

    def set_aside(self, match: Match) -> None:
        """Only the game last played is ever resumed, so any other is aside already."""
        with self._database.lock:
            statements = [games.noting(match)]
            if match.id == self._entries.get("store", "last"):
                statements += self._entries.put("store", "aside", True)
            self._write(statements)
        if self._upkeep:
            self._upkeep.back_up_soon()

    def delete(self, id: str) -> None:
        with self._database.lock:
            if self._current and self._current.id == id:
                self._current = None
            self._write([games.deleting(id)])

    # Settings and tags

    def setting(self, key: str, default: Any = None) -> Any:
        return self._entries.get("setting", key, default)

    def put_setting(self, key: str, value: Any) -> None:
        with self._database.lock:
            self._write(self._entries.put("setting", key, value))

    def tags(self) -> dict[str, Any]:
        return self._entries.all("tag")

    def put_tag(self, uid: str, meaning: Any) -> None:
        with self._database.lock:
            self._write(self._entries.put("tag", uid, meaning))

    def forget_tag(self, uid: str) -> None:
        with self._database.lock:
            self._write(self._entries.remove("tag", uid))

    # Players

    def players(self) -> list[Player]:
        """Most recently played first."""
        return self._roster.listed()

    def add_player(self, name: str) -> Player:
        """A name that is known already gives that player. Raises Refused for a bad name."""
        name = clean_name(name)
        with self._database.lock:
            self._write(self._roster.enlist([name], playing=False))
        return self._roster[name]

    def rename_player(self, id: int, name: str) -> None:
        """Raises Refused for a bad name, or one that another player has."""
        name = clean_name(name)
        with self._database.lock:
            holder, match = self._roster.find(name), self._current
            taken = self._database.read(lambda rows: bool(holder and statistics.has_games(rows, holder.id)))
            seated = [self._roster[own].id for own in match.players] if match else []
            statements = self._roster.rename(id, name, has_games=taken)
            if match and id in seated:
                match.players = with_item(match.players, seated.index(id) + 1, name)
            self._write(statements)

    def delete_player(self, id: int) -> None:
        with self._database.lock:
            self._write(self._roster.unlist(id))

    # History and statistics

    def history(
        self, *, offset: int = 0, limit: int | None = None, unfinished_only: bool = False
    ) -> list[Summary]:
        """Newest first."""
        return self._database.read(lambda rows: games.history(rows, offset, limit, unfinished_only))

    def count(self, *, unfinished_only: bool = False) -> int:
        return self._database.read(lambda rows: games.count(rows, unfinished_only))

    def statistics(self, game: str) -> Statistics:
        """Over finished games with at least one round."""
        return self._database.read(lambda rows: statistics.statistics(rows, game))

    def head_to_head(self, game: str, name: str) -> list[Rivalry]:
        """Most games together first."""
        player = self._roster.find(name)
        return (
            self._database.read(lambda rows: statistics.head_to_head(rows, game, player.id)) if player else []
        )

    def _write(self, statements: Sequence[Statement]) -> None:
        if statements:
            self._database.write(statements)

    def _saving(self, match: Match) -> list[Statement]:
        strangers = [name for name in match.players if not self._roster.find(name)]
        joining = self._roster.enlist(strangers, playing=True)
        return [*joining, *games.saving(match, [self._roster[name].id for name in match.players])]

    def _making_current(self, match: Match) -> list[Statement]:
        put = self._entries.put
        fresh_start = put("store", "attempts", 0) if match is not self._current else []
        self._current = match
        return [
            *put("store", "last", match.id),
            *put("store", "aside", False),
            *put("store", "played", True),
            *fresh_start,
        ]

    def _essentials(self) -> list[Statement]:
        current = self._saving(self._current) if self._current else []
        return [*self._entries.statements(), *self._roster.statements(), *current]
