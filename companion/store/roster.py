"""Everyone who has played. It is small, so it is read once and then known by heart."""

import os
import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from companion.errors import N_, Refused
from companion.store.schema import Statement
from companion.text import clean_name, fold


class Player(NamedTuple):
    id: int
    name: str


class _Row(NamedTuple):
    id: int
    name: str
    listed: bool
    played: int
    """Counts up with each seating, so that the order does not depend on the clock."""


class Roster:
    """Each change returns the statements that store it."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        rows = connection.execute("SELECT id, CAST(name AS TEXT), listed, played + 0 FROM players")
        self._by_name = {fold(row.name): row for row in map(_Row._make, rows)}
        self._latest = max((row.played for row in self._by_name.values()), default=0)

    def listed(self) -> list[Player]:
        rows = sorted(self._by_name.values(), key=lambda row: (-row.played, fold(row.name)))
        return [Player(row.id, row.name) for row in rows if row.listed]

    def find(self, name: str) -> Player | None:
        row = self._by_name.get(fold(name))
        return Player(row.id, row.name) if row else None

    def __getitem__(self, name: str) -> Player:
        row = self._by_name[fold(name)]
        return Player(row.id, row.name)

    def enlist(self, names: Sequence[str], *, playing: bool) -> list[Statement]:
        """A name that was here before is the same player, with the same history."""
        statements = []
        for name in reversed(names):
            # Ids are random so that what was played in memory fits whatever database turns up later.
            row = self._by_name.get(fold(name)) or _Row(int.from_bytes(os.urandom(6)), name, True, 0)
            self._latest += 1
            statements.append(
                self._put(row._replace(listed=True, played=self._latest if playing else row.played))
            )
        return statements

    def rename(self, player: int, text: str, *, has_games: bool) -> list[Statement]:
        """`has_games` is about whoever holds the new name already."""
        name, row = clean_name(text), self._row(player)
        statements: list[Statement] = []
        if (holder := self._by_name.get(fold(name))) and holder.id != player:
            if holder.listed:
                raise Refused(N_("There is already a player called {name}"), name=holder.name)
            if has_games:
                raise Refused(N_("Past games have another player called {name}"), name=holder.name)
            statements.append(("DELETE FROM players WHERE id = ?", (holder.id,)))
        del self._by_name[fold(row.name)]
        return [
            *statements,
            self._put(row._replace(name=name)),
            ("UPDATE seats SET name = ? WHERE player = ?", (name, player)),
        ]

    def unlist(self, player: int) -> list[Statement]:
        return [
            self._put(row._replace(listed=False)) for row in list(self._by_name.values()) if row.id == player
        ]

    def statements(self) -> list[Statement]:
        return [_saving(row) for row in self._by_name.values()]

    def _row(self, player: int) -> _Row:
        for row in self._by_name.values():
            if row.id == player:
                return row
        raise Refused(N_("That player is no longer on the list"))

    def _put(self, row: _Row) -> Statement:
        self._by_name[fold(row.name)] = row
        return _saving(row)


def _saving(row: _Row) -> Statement:
    return "INSERT OR REPLACE INTO players VALUES (?, ?, ?, ?)", row
