"""Wins, averages, records and head-to-head, from an index that holds all they need."""

import sqlite3
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeVar

import msgspec

from companion.store.disk import tables
from companion.store.items.games import Head
from companion.store.items.item import Damaged

RecordKind = Literal["best_game", "best_round", "widest_win"]
_RECORD_COLUMNS: dict[RecordKind, str] = {
    "best_game": "total",
    "best_round": "best_round",
    "widest_win": "margin",
}
T = TypeVar("T")


class Category(NamedTuple):
    """A game that has statistics. One that the table names has them by title, and by who wins."""

    key: str
    game: str
    title: str
    own_title: str | None
    lowest_wins: bool


class PlayerStats(NamedTuple):
    name: str
    games: int
    wins: int
    average: float | None
    best: int | None
    """Both are over the games in which they played every round, if there are any."""


class Record(NamedTuple):
    kind: RecordKind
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


class _Sums(NamedTuple):
    player: int
    games: int
    wins: int
    average: float | None
    total: int | None
    best_round: int | None
    margin: int | None


def categories(connection: sqlite3.Connection) -> list[Category]:
    """Most recently played first."""
    newest = "number IN (SELECT max(number) FROM games WHERE counts_for NOT NULL GROUP BY counts_for)"
    heads = tables.heads(connection, newest)
    return [
        Category(head.category, head.game, head.title, head.own_title, head.lowest_wins) for head in heads
    ]


def statistics(connection: sqlite3.Connection, category: str, names: Mapping[int, str]) -> Statistics:
    newest = tables.heads(connection, "counts_for = ?", category, limit=1)
    sign = -1 if newest and newest[0].lowest_wins else 1
    rows = connection.execute(
        "SELECT player, count(*), sum(won), avg(total), max(total), max(best_round), max(margin) "
        "FROM seats WHERE counts_for = ? GROUP BY player",
        (category,),
    )
    sums = checked(rows.fetchall(), list[_Sums])
    sums.sort(
        key=lambda one: (-one.wins, one.average is None, -(one.average or 0), name_of(names, one.player))
    )
    players = [
        PlayerStats(
            name_of(names, one.player),
            one.games,
            one.wins,
            one.average and sign * one.average,
            one.total and sign * one.total,
        )
        for one in sums
    ]
    records = []
    for kind, column in _RECORD_COLUMNS.items():
        bests = {one.player: best for one in sums if (best := getattr(one, column)) is not None}
        value = max(bests.values(), default=None)
        if value is not None and (value > 0 or kind != "widest_win"):
            # A record belongs to whoever set it first.
            holders = [player for player, best in bests.items() if best == value]
            firsts = {player: _first(connection, category, player, column, value) for player in holders}
            holder = min(holders, key=lambda player: (firsts[player].number, names[player]))
            shown = value if kind == "widest_win" else sign * value
            records.append(Record(kind, names[holder], shown, firsts[holder].ended))
    return Statistics(tables.count(connection, "counts_for = ?", category), players, records)


def head_to_head(
    connection: sqlite3.Connection, category: str, player: int, names: Mapping[int, str]
) -> list[Rivalry]:
    """Over the games in which both played the last round."""
    rows = connection.execute(
        "SELECT other.player, sum(own.rank < other.rank), sum(own.rank > other.rank), "
        "sum(own.rank = other.rank) FROM seats AS own CROSS JOIN seats AS other "
        "ON other.game = own.game AND other.seat != own.seat AND other.rank NOT NULL "
        "WHERE own.counts_for = ? AND own.player = ? AND own.rank NOT NULL GROUP BY other.player",
        (category, player),
    )
    counted = checked(rows.fetchall(), list[tuple[int, int, int, int]])
    rivals = (Rivalry(name_of(names, other), *counts) for other, *counts in counted)
    return sorted(rivals, key=lambda rival: (-rival.ahead - rival.behind - rival.level, rival.name))


def _first(connection: sqlite3.Connection, category: str, player: int, column: str, value: int) -> Head:
    first = f"number = (SELECT min(+game) FROM seats WHERE counts_for = ? AND player = ? AND {column} = ?)"
    if not (found := tables.heads(connection, first, category, player, value)):
        raise Damaged("a record has no game")
    return found[0]


def name_of(names: Mapping[int, str], player: int) -> str:
    if player not in names:
        raise Damaged("a player is missing")
    return names[player]


def checked(rows: Sequence[object], expected: type[T]) -> T:
    try:
        return msgspec.convert(rows, expected)
    except msgspec.ValidationError as error:
        raise Damaged(f"the statistics cannot be read: {error}") from None
