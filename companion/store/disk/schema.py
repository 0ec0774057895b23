"""The tables, and their version."""

import sqlite3

from companion.store.items.item import Damaged

VERSION = 3
READ_AS_THEY_ARE = (2, VERSION)
"""Schema 3 adds only fields with defaults and a kind of item, which an earlier release would drop."""

# `items` is all that is stored. The other two are worked out from the games' heads, for quick queries.
_TABLES = """
    CREATE TABLE items (
        revision INTEGER PRIMARY KEY,
        kind TEXT NOT NULL,
        key TEXT NOT NULL,
        part INTEGER NOT NULL,
        sealed BLOB NOT NULL
    );
    CREATE UNIQUE INDEX items_by_name ON items (kind, key, part);
    CREATE TABLE games (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL,
        finished INTEGER NOT NULL,
        counts_for TEXT,
        sitting TEXT
    );
    CREATE INDEX games_by_finished ON games (finished);
    CREATE INDEX games_by_category ON games (counts_for);
    CREATE TABLE seats (
        game INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        player INTEGER NOT NULL,
        counts_for TEXT,
        won INTEGER,
        rank INTEGER,
        total INTEGER,
        best_round INTEGER,
        margin INTEGER,
        PRIMARY KEY (game, seat)
    ) WITHOUT ROWID;
    CREATE INDEX seats_by_category ON seats (counts_for, player, won, total, best_round, margin, rank);
"""


class TooNew(Exception):
    """The database was written by a later release."""


def version(connection: sqlite3.Connection) -> int:
    found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    # No checksum covers this number, but one flipped bit is likelier than a hundred releases.
    if found < 0 or (found > 100 and any((found ^ own).bit_count() == 1 for own in READ_AS_THEY_ARE)):
        raise Damaged(f"there is no schema {found}")
    if found > VERSION:
        raise TooNew
    return found


def create(connection: sqlite3.Connection) -> None:
    """Gives an empty database its tables, and an earlier one its new number."""
    if not (found := version(connection)):
        connection.executescript(f"BEGIN; {_TABLES} PRAGMA user_version = {VERSION}; COMMIT;")
    elif found in READ_AS_THEY_ARE[:-1]:
        connection.execute(f"PRAGMA user_version = {VERSION}")
