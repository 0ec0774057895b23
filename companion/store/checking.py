"""Whether a database holds what was written to it. This reads all of it, so it is never part of start-up."""

import sqlite3
from collections.abc import Callable
from contextlib import closing

from companion.store import schema, tables
from companion.store.entries import Entries
from companion.store.files import check, in_memory
from companion.store.items import Damaged

GAMES_PER_PAUSE = 20


def check_content(connection: sqlite3.Connection, pause: Callable[[], object] = lambda: None) -> None:
    """Raises one of FAULTS. `pause` is called often, to let other threads run."""
    with connection, closing(in_memory()) as fresh:
        if not connection.in_transaction:
            connection.execute("BEGIN")  # One snapshot, while the app writes on.
        if schema.version(connection) != schema.VERSION or _definitions(connection) != _definitions(fresh):
            raise Damaged("the tables are not as they were made")
        check(connection)
        others = list(tables.select(connection, "WHERE kind != 'changes' AND kind != 'game'"))
        players = {int(item.key) for item in others if item.kind == "player" and not item.deleted}
        if (last := Entries(connection).get("store", "last")) and not tables.find(connection, "game", last):
            raise Damaged("the last game is missing")
        games = seats = parts = 0
        for item in tables.select(connection, "WHERE kind = 'game'"):
            if item.deleted:
                continue
            head = tables.game(connection, item.key).head
            listed = connection.execute("SELECT * FROM games WHERE number = ?", (head.number,)).fetchone()
            seated = connection.execute("SELECT * FROM seats WHERE game = ?", (head.number,)).fetchall()
            if (listed, seated) != (tables.game_row(head), tables.seat_rows(head)):
                raise Damaged("the history does not agree with a game")
            if not players.issuperset(head.players):
                raise Damaged("a player is missing")
            games, seats, parts = games + 1, seats + len(seated), parts + head.parts
            if games % GAMES_PER_PAUSE == 0:
                pause()
        counts = (
            f"(SELECT count(*) FROM {rows})" for rows in ("games", "seats", "items WHERE kind = 'changes'")
        )
        if connection.execute(f"SELECT {', '.join(counts)}").fetchone() != (games, seats, parts):
            raise Damaged("a game is missing")


def _definitions(connection: sqlite3.Connection) -> set[tuple[str, ...]]:
    """Without SQLite's own tables, which appear when someone runs ANALYZE."""
    query = "SELECT type, name, tbl_name, sql FROM sqlite_master WHERE name NOT LIKE 'sqlite_stat%'"
    return set(connection.execute(query))
