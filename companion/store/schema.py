"""The tables, and the steps from each schema version to the next."""

import sqlite3
from collections.abc import Iterable
from typing import Any

Statement = tuple[str, tuple[Any, ...]]

# A released step never changes: a new release adds one, and a database to tests/fixtures.
MIGRATIONS = [
    """
    CREATE TABLE games (
        number INTEGER PRIMARY KEY,  -- the order of insertion, since an offline Pi's dates are wrong
        id TEXT NOT NULL UNIQUE,
        game TEXT NOT NULL,
        rules TEXT NOT NULL,
        notes TEXT NOT NULL,
        started TEXT,
        ended TEXT,
        finished INTEGER NOT NULL,
        rounds INTEGER NOT NULL
    );
    CREATE INDEX games_by_finished ON games (finished);
    CREATE TABLE changes (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        position INTEGER NOT NULL,
        changes TEXT NOT NULL,
        PRIMARY KEY (game, position)
    );
    CREATE TABLE seats (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        player INTEGER NOT NULL,
        name TEXT NOT NULL,
        total INTEGER NOT NULL,
        won INTEGER NOT NULL,
        counts_for TEXT,  -- the game's name, once it counts in that game's statistics
        best_round INTEGER,
        margin INTEGER,
        PRIMARY KEY (game, seat)
    ) WITHOUT ROWID;
    CREATE INDEX seats_by_player ON seats (player, counts_for, total, won, best_round, margin, name);
    CREATE TABLE players (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        listed INTEGER NOT NULL,
        played INTEGER NOT NULL
    );
    CREATE TABLE entries (
        scope TEXT NOT NULL,
        key TEXT NOT NULL,
        value TEXT NOT NULL,
        PRIMARY KEY (scope, key)
    ) WITHOUT ROWID;
    """,
]


class TooNew(Exception):
    """The database was written by a later release."""


def version(connection: sqlite3.Connection) -> int:
    found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if found > len(MIGRATIONS):
        raise TooNew
    return found


def migrate(connection: sqlite3.Connection) -> None:
    found = version(connection)
    for number, script in enumerate(MIGRATIONS[found:], found + 1):
        connection.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")
    connection.execute("PRAGMA foreign_keys = ON")


def transact(connection: sqlite3.Connection, statements: Iterable[Statement]) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for sql, values in statements:
            connection.execute(sql, values)
