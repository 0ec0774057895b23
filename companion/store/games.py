"""A match as rows, and back."""

import sqlite3
from collections.abc import Iterable, Sequence
from functools import cache, reduce
from itertools import groupby
from operator import or_
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import json

from companion.errors import BadInput, Refused
from companion.games import GAMES
from companion.log import Change, Edit, IllegalEvent, Log, Redo, Undo
from companion.match import Match
from companion.protocol import State
from companion.store.schema import Statement
from companion.text import quoted

# Statements find a game by its id, so that they can be run later on another copy of the database.
_NUMBER = "(SELECT number FROM games WHERE id = ?1)"


class Summary(NamedTuple):
    id: str
    game: str
    players: tuple[str, ...]
    totals: tuple[int, ...]
    winners: tuple[int, ...]
    finished: bool
    rounds: int
    started: str | None
    ended: str | None


def saving(match: Match, players: Sequence[int]) -> list[Statement]:
    """Stores the whole match, over whatever is there under its id."""
    log, state = match.log, match.log.state
    rules, notes = _encode(log.states[0].rules), _encode(match.notes)
    return [
        (
            "INSERT INTO games VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT (id) DO UPDATE "
            "SET game = ?2, rules = ?3, notes = ?4, started = ?5, ended = ?6, finished = ?7, rounds = ?8",
            (
                match.id,
                log.game.name,
                rules,
                notes,
                match.started,
                match.ended,
                state.finished,
                len(state.rounds),
            ),
        ),
        (f"DELETE FROM changes WHERE game = {_NUMBER}", (match.id,)),
        appending(match, log.history()),
        (f"DELETE FROM seats WHERE game = {_NUMBER}", (match.id,)),
        *_seats(match, players),
    ]


def appending(match: Match, changes: Iterable[Change]) -> Statement:
    plain = [change if isinstance(change, Edit) else type(change).__name__.lower() for change in changes]
    return (
        "INSERT INTO changes SELECT number, "
        "(SELECT coalesce(max(position), 0) + 1 FROM changes WHERE changes.game = number), ?2 "
        "FROM games WHERE id = ?1",
        (match.id, _encode(plain)),
    )


def scoring(match: Match) -> list[Statement]:
    """Brings the summary of an unfinished match up to date."""
    state: State = match.log.state
    return [
        ("UPDATE games SET rounds = ? WHERE id = ?", (len(state.rounds), match.id)),
        *(
            (f"UPDATE seats SET total = ?3 WHERE game = {_NUMBER} AND seat = ?2", (match.id, seat, total))
            for seat, total in enumerate(state.totals, 1)
        ),
    ]


def noting(match: Match) -> Statement:
    return "UPDATE games SET notes = ? WHERE id = ?", (_encode(match.notes), match.id)


def deleting(match_id: str) -> Statement:
    return "DELETE FROM games WHERE id = ?", (match_id,)


def exists(connection: sqlite3.Connection, match_id: str) -> bool:
    return bool(connection.execute("SELECT 1 FROM games WHERE id = ?", (match_id,)).fetchone())


def was_only_imported(connection: sqlite3.Connection, match_id: str) -> bool:
    """Whether the game came from a file, finished, and has never been on the screen."""
    query = "SELECT 1 FROM games WHERE id = ? AND finished AND notes = '{}'"
    return bool(connection.execute(query, (match_id,)).fetchone())


def load(connection: sqlite3.Connection, match_id: str) -> Match:
    columns = "number, game, rules, notes, started, ended"
    row = connection.execute(f"SELECT {columns} FROM games WHERE id = ?", (match_id,)).fetchone()
    if not row:
        raise BadInput(f"no stored game has the id {quoted(match_id)}")
    number, name, rules, notes, started, ended = row
    names = connection.execute("SELECT name FROM seats WHERE game = ? ORDER BY seat", (number,))
    players = tuple(player for (player,) in names)
    rows = connection.execute(
        "SELECT changes FROM changes WHERE game = ? ORDER BY position", (number,)
    ).fetchall()
    try:
        game, decode = GAMES[name], _decoder(name).decode
        changes = [_change(plain) for (text,) in rows for plain in decode(text)]
        log = Log(game, len(players), json.decode(rules, type=game.rules), changes=changes)
        return Match(match_id, players, log, started, ended, json.decode(notes, type=dict))
    except (msgspec.DecodeError, LookupError, TypeError, IllegalEvent, Refused) as error:
        raise BadInput(f"the stored game {quoted(match_id)} cannot be replayed: {error}") from None


def history(
    connection: sqlite3.Connection, offset: int = 0, limit: int | None = None, unfinished_only: bool = False
) -> list[Summary]:
    rows = connection.execute(
        "SELECT id, page.game, finished, rounds, started, ended, name, total, won FROM "
        f"(SELECT * FROM games {_where(unfinished_only)} ORDER BY number DESC LIMIT ? OFFSET ?) AS page "
        "JOIN seats ON seats.game = number ORDER BY number DESC, seat",
        (-1 if limit is None else limit, offset),
    )
    summaries = []
    for (match_id, game, finished, rounds, started, ended), seats in groupby(rows, lambda row: row[:6]):
        players, totals, won = zip(*(seat[6:] for seat in seats), strict=True)
        winners = tuple(seat for seat, has_won in enumerate(won, 1) if has_won)
        summaries.append(
            Summary(match_id, game, players, totals, winners, bool(finished), rounds, started, ended)
        )
    return summaries


def count(connection: sqlite3.Connection, unfinished_only: bool) -> int:
    return int(connection.execute(f"SELECT count(*) FROM games {_where(unfinished_only)}").fetchone()[0])


def _where(unfinished_only: bool) -> str:
    return "WHERE finished = 0" if unfinished_only else ""


def _seats(match: Match, players: Sequence[int]) -> Iterable[Statement]:
    state: State = match.log.state
    counts_for = match.log.game.name if state.finished and state.rounds else None
    winners, runner_up = match.winners, sorted(state.totals)[-2]
    for seat, (player, name, total) in enumerate(zip(players, match.players, state.totals, strict=True), 1):
        best_round = max((done.scores[seat - 1] for done in state.rounds), default=None)
        yield (
            f"INSERT INTO seats VALUES ({_NUMBER}, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)",
            (match.id, seat, player, name, total, seat in winners, counts_for, best_round, total - runner_up),
        )


def _encode(value: object) -> str:
    return json.encode(value).decode()


@cache
def _decoder(name: str) -> json.Decoder[Any]:
    event = reduce(or_, GAMES[name].events)
    return json.Decoder(list[Literal["undo", "redo"] | tuple[int, int, tuple[event, ...]]])  # type: ignore[valid-type]


def _change(plain: Any) -> Change:
    if isinstance(plain, str):
        return Undo() if plain == "undo" else Redo()
    return Edit(*plain)
