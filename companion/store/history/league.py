"""Who has won most, over games of any kind: one evening's, or all."""

import sqlite3
from collections.abc import Mapping
from typing import NamedTuple

from companion.store.history.statistics import checked, name_of

# A seat has a rank only if it stayed to the end of a game against other people. Who left ranks below it.
_QUERY = """
    SELECT player, count(*), sum(won), sum((
        SELECT count(*) FROM seats AS other WHERE other.game = own.game AND other.counts_for NOT NULL
        AND own.rank NOT NULL AND (other.rank IS NULL OR other.rank > own.rank)
    )) FROM games CROSS JOIN seats AS own ON own.game = number
    WHERE own.counts_for NOT NULL AND (:sitting IS NULL OR sitting = :sitting)
    AND EXISTS (SELECT 1 FROM seats WHERE game = number AND rank NOT NULL) GROUP BY player
"""


class LeaguePlayer(NamedTuple):
    name: str
    rank: int
    games: int
    wins: int
    beaten: int
    """How many others they finished ahead of in all, since points of different games do not add up."""


def league(
    connection: sqlite3.Connection, names: Mapping[int, str], sitting: str | None = None
) -> list[LeaguePlayer]:
    """Best first, over the games that count and in which people played against each other."""
    rows = checked(
        connection.execute(_QUERY, {"sitting": sitting}).fetchall(), list[tuple[int, int, int, int]]
    )
    merits = [row[2:] for row in rows]
    players = (
        LeaguePlayer(
            name_of(names, player), 1 + sum(merit > (wins, beaten) for merit in merits), games, wins, beaten
        )
        for player, games, wins, beaten in rows
    )
    return sorted(players, key=lambda player: (player.rank, player.name))


def champions(players: list[LeaguePlayer]) -> list[str]:
    """Nobody, where nobody has won or all are level."""
    best = [player.name for player in players if player.rank == 1 and player.wins]
    return best if len(best) < len(players) else []
