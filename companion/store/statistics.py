"""Wins, averages, records and head-to-head, from an index that holds all they need."""

import sqlite3
from typing import Literal, NamedTuple

Kind = Literal["best_game", "best_round", "widest_win"]
_RECORD_COLUMNS: dict[Kind, str] = {"best_game": "total", "best_round": "best_round", "widest_win": "margin"}


class PlayerStats(NamedTuple):
    name: str
    games: int
    wins: int
    average: float
    best: int


class Record(NamedTuple):
    kind: Kind
    name: str
    value: int
    date: str | None


class Statistics(NamedTuple):
    games: int
    players: list[PlayerStats]
    records: list[Record]


class Rivalry(NamedTuple):
    """How often a player finished ahead of, behind and level with the one called `name`."""

    name: str
    ahead: int
    behind: int
    level: int


def statistics(connection: sqlite3.Connection, game: str) -> Statistics:
    rows = connection.execute(
        "SELECT players.name, count(*), sum(won), avg(total), max(total), max(best_round), max(margin), "
        "sum(seat = 1), id FROM players CROSS JOIN seats ON player = id AND counts_for = ? GROUP BY id",
        (game,),
    ).fetchall()
    players = sorted(
        (PlayerStats(*row[:5]) for row in rows), key=lambda one: (-one.wins, -one.average, one.name)
    )
    records = []
    for index, kind in enumerate(_RECORD_COLUMNS if rows else (), 4):
        value = max(row[index] for row in rows)
        if value > 0 or kind != "widest_win":
            # A record belongs to whoever set it first.
            _, name, date = min(
                _first(connection, game, row[-1], kind, value) for row in rows if row[index] == value
            )
            records.append(Record(kind, name, value, date))
    return Statistics(sum(row[-2] for row in rows), players, records)


def head_to_head(connection: sqlite3.Connection, game: str, player: int) -> list[Rivalry]:
    rows = connection.execute(
        "SELECT (SELECT name FROM players WHERE id = other.player), "
        "sum(own.total > other.total), sum(own.total < other.total), sum(own.total = other.total) "
        "FROM seats AS own CROSS JOIN seats AS other ON other.game = own.game AND other.seat != own.seat "
        "WHERE own.player = ? AND own.counts_for = ? GROUP BY other.player ORDER BY count(*) DESC, 1",
        (player, game),
    )
    return [Rivalry(*row) for row in rows]


def has_games(connection: sqlite3.Connection, player: int) -> bool:
    return bool(connection.execute("SELECT 1 FROM seats WHERE player = ?", (player,)).fetchone())


def _first(
    connection: sqlite3.Connection, game: str, player: int, kind: Kind, value: int
) -> tuple[int, str, str | None]:
    column = _RECORD_COLUMNS[kind]
    number, name, date = connection.execute(
        "SELECT number, (SELECT name FROM players WHERE id = ?1), ended FROM games WHERE number = "
        f"(SELECT min(+game) FROM seats WHERE player = ?1 AND counts_for = ?2 AND {column} = ?3)",
        (player, game, value),
    ).fetchone()
    return number, name, date
