"""Databases of schema 1, as items.

They have no checksums, so a game is trusted if it replays to the totals that were stored beside it.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import Raw, json

from companion.changes import Change, decode
from companion.errors import N_
from companion.games import GAMES
from companion.match import Match
from companion.store.disk import schema
from companion.store.disk.files import FAULTS, check, read_only
from companion.store.items import games
from companion.store.items.games import REPLAY_FAULTS, Ending, Head, SeatResult, StoredGame
from companion.store.items.item import Item, Kind
from companion.store.items.roster import StoredPlayer
from companion.store.items.settings import setting_item
from companion.store.repair.notices import Notice
from companion.text import distinct_names, is_printable, name_key

T = TypeVar("T")


class Converted(NamedTuple):
    items: list[Item]
    was_sound: bool
    shortened: set[str]
    lost: set[str]
    notices: list[Notice]


class _GameRow(NamedTuple):
    number: int
    id: str
    game: str | None
    rules: str | None
    notes: str | None
    started: str | None
    ended: str | None
    finished: int
    rounds: int


class _SeatRow(NamedTuple):
    game: int
    seat: int
    player: int
    name: str
    total: int
    won: int


class _Version(NamedTuple):
    """One copy's idea of a game."""

    game: StoredGame
    scores_agree: bool
    is_sound: bool
    """Its dates, names and notes are in order too."""
    events: int
    """How many could be replayed."""


class _Copy:
    """The rows that can be read in one file."""

    def __init__(self, path: Path) -> None:
        self._path, self.is_intact = path, False
        with suppress(*FAULTS), closing(read_only(path)) as connection:
            check(connection)
            self.is_intact = True
        self.games = {row.id: row for row in self._rows("games", "*", _GameRow)}
        self.seats: defaultdict[int, list[_SeatRow]] = defaultdict(list)
        for seat in self._rows("seats", "game, seat, player, name, total, won", _SeatRow):
            self.seats[seat.game].append(seat)
        self.changes: defaultdict[int, dict[int, str]] = defaultdict(dict)
        for game, position, text in self._rows("changes", "*", tuple[int, int, str]):
            self.changes[game][position] = text
        players = self._rows("players", "*", tuple[int, str, int, int])
        self.players = {
            id: StoredPlayer(id, name, bool(listed), played) for id, name, listed, played in players
        }
        self.settings: dict[tuple[Kind, str], Any] = {}
        for kind, key, text in self._rows("entries", "*", tuple[Kind, str, str]):
            try:
                self.settings[kind, key] = json.decode(text)
            except msgspec.DecodeError:
                self.is_intact = False

    def _rows(self, table: str, columns: str, shape: type[T]) -> list[T]:
        """If a page is broken, those on each side of it."""
        rows: dict[tuple[Any, ...], None] = {}
        for order in ("1", "1 DESC"):
            with suppress(*FAULTS), closing(read_only(self._path)) as connection:
                connection.text_factory = _text
                for row in connection.execute(f"SELECT {columns} FROM {table} ORDER BY {order}"):
                    rows[row] = None
                break
            self.is_intact = False
        typed = []
        for row in rows:
            try:
                typed.append(msgspec.convert(row, shape))
            except msgspec.ValidationError:
                self.is_intact = False
        return typed


def wrote(path: Path) -> bool:
    with suppress(*FAULTS, schema.TooNew), closing(read_only(path)) as connection:
        return bool(connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'changes'").fetchone())
    return False


def convert(paths: Sequence[Path]) -> Converted:
    """The first file, mended where need be from the others, which are its backups from the newest on."""
    copy_of = cache(_Copy)
    first = copy_of(paths[0])
    sources = [first]
    while not sources[-1].is_intact and len(sources) < len(paths):
        sources.append(copy_of(paths[len(sources)]))
    ids = {match_id for copy in sources for match_id in copy.games}
    ahead = _only_in_backup(first, copy_of(paths[1])) if len(paths) > 1 else set()
    chosen, shortened, was_sound = {}, set(), first.is_intact and not ahead
    for match_id in ids | ahead:
        versions: list[_Version] = []
        for copy in map(copy_of, paths[1:] if match_id in ahead else paths):
            versions += _version(copy, match_id)
            if versions and versions[-1].is_sound:
                break
            was_sound = False
        if versions:
            best = max(versions, key=lambda one: (one.game.head.finished, one.events, one.is_sound))
            chosen[match_id] = best.game
            if not best.scores_agree or (not best.game.head.finished and best is not versions[0]):
                shortened.add(match_id)
    players = {id: player for copy in reversed(sources) for id, player in copy.players.items()}
    settings = {name: value for copy in reversed(sources) for name, value in copy.settings.items()}
    if last := chosen.get(str(settings.get(("store", "last")))):
        # That release's screen noted whether a finished game's result was on show.
        if last.head.finished and not json.decode(last.head.notes).get("showing"):
            settings["store", "aside"] = True
    else:
        settings.pop(("store", "last"), None)
    items, notices = _with_distinct_names(list(chosen.values()), players)
    items += [
        setting_item(kind, key, value)
        for (kind, key), value in settings.items()
        if kind in ("setting", "tag", "store")
    ]
    return Converted(items, was_sound, shortened, ids - chosen.keys(), notices)


def _only_in_backup(database: _Copy, backup: _Copy) -> set[str]:
    """Games whose last rounds were in a WAL that is lost. An earlier game that is missing was deleted."""
    latest = max((row.number for row in database.games.values()), default=0)

    def is_ahead(row: _GameRow) -> bool:
        if not (own := database.games.get(row.id)):
            return row.number > latest
        was_undone = any("undo" in text for text in database.changes[own.number].values())
        return row.rounds > own.rounds and not own.finished and not was_undone

    return {row.id for row in backup.games.values() if row.rounds and is_ahead(row)}


def _version(copy: _Copy, match_id: str) -> Iterator[_Version]:
    """Nothing, if this copy lacks even the game's result."""
    if not (row := copy.games.get(match_id)):
        return
    seats = sorted(copy.seats[row.number])
    if len(seats) < 3 or [seat.seat for seat in seats] != list(range(1, len(seats) + 1)):
        return
    names = tuple(seat.name for seat in seats)
    started, ended, notes = _date(row.started), _date(row.ended), None
    with suppress(msgspec.DecodeError):
        notes = json.decode(row.notes or "", type=dict)
    for changes, is_whole in _readable_changes(row, copy.changes[row.number]):
        with suppress(*REPLAY_FAULTS):
            log = games.replay(row.game or "", len(seats), (row.rules or "").encode(), changes)
            replayed = list(log.state.totals), log.state.finished, len(log.state.rounds)
            agrees = is_whole and replayed == ([seat.total for seat in seats], row.finished, row.rounds)
            if row.finished and not log.state.finished:
                break
            match = Match(match_id, names, log, started, ended, notes if is_whole and notes else {})
            game = games.stored(match, [seat.player for seat in seats]).with_head(number=row.number)
            details_agree = (started, ended) == (row.started, row.ended) and notes is not None
            is_named = all(
                _is_name(name, copy.players.get(seat.player)) for name, seat in zip(names, seats, strict=True)
            )
            yield _Version(game, agrees, agrees and details_agree and is_named, len(log.events))
            return
    yield _Version(_result_only(row, seats, started, ended), False, False, -1)


def _readable_changes(row: _GameRow, texts: dict[int, str]) -> Iterator[tuple[list[Change], bool]]:
    """All of them if they can be read, and then ever fewer."""
    batches: list[list[Change]] = []
    with suppress(*REPLAY_FAULTS):
        for position in range(1, len(texts) + 1):
            batches.append(decode(GAMES[row.game or ""], texts[position]))
    for count in range(len(batches), -1, -1):
        yield [change for batch in batches[:count] for change in batch], 0 < count == len(texts)


def _result_only(row: _GameRow, seats: list[_SeatRow], started: str | None, ended: str | None) -> StoredGame:
    """It stays in the history, but out of the statistics, since its rounds are unknown."""
    name = "".join(filter(is_printable, row.game or "?"))
    results = tuple(
        SeatResult(seat.player, seat.name, seat.total, 1 if seat.won else 2, 0, None, False) for seat in seats
    )
    title = GAMES[name].title if name in GAMES else name
    head = Head(row.id, name, title, "", Raw(b"{}"), Raw(b"{}"), results, row.rounds)
    ending = Ending(ended, row.rounds) if row.finished else None
    return StoredGame(head, ()).with_head(
        started=started, finished=bool(row.finished), ending=ending, number=row.number, result_only=True
    )


def _with_distinct_names(
    stored: list[StoredGame], players: dict[int, StoredPlayer]
) -> tuple[list[Item], list[Notice]]:
    """That release told apart names that look the same. They get a number, and the table may merge them."""
    for seat in (seat for game in stored for seat in game.head.seats):
        if seat.player not in players or not _is_name(players[seat.player].name):
            players[seat.player] = StoredPlayer(seat.player, "".join(filter(is_printable, seat.name)))
    # The plainest spelling keeps its name.
    ordered = sorted(players.values(), key=lambda player: (len(player.name), player.id))
    wanted = ["".join(filter(is_printable, player.name)) for player in ordered]
    names = dict(zip((player.id for player in ordered), distinct_names(wanted), strict=True))
    items = [msgspec.structs.replace(player, name=names[player.id]).item() for player in ordered]
    for game in stored:
        seats = tuple(
            seat
            if name_key(seat.name) == name_key(names[seat.player])
            and names[seat.player] == players[seat.player].name
            else msgspec.structs.replace(seat, name=names[seat.player])
            for seat in game.head.seats
        )
        items += game.with_head(seats=seats).items()
    numbered = sorted(name for id, name in names.items() if name_key(name) != name_key(players[id].name))
    template = N_("Names that looked like another, or like none, now have a number: {names}")
    return items, [Notice(template, {"names": ", ".join(numbered[:8])})] if numbered else []


def _is_name(name: str, player: StoredPlayer | None = None) -> bool:
    return all(map(is_printable, name)) and (not player or name_key(player.name) == name_key(name))


def _date(text: str | None) -> str | None:
    with suppress(ValueError):
        datetime.fromisoformat(text or "")
        return text if all(map(is_printable, text or "")) else None
    return None


def _text(data: bytes) -> str:
    """Whatever is not UTF-8 becomes a control character, which no check lets through."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode(errors="replace").replace("\ufffd", "\0")
