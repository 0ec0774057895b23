"""What a backup holds, checked as strictly as a game file, and added to what is stored."""

import re
import zlib
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw, json
from msgspec.structs import replace

from companion import gamefile
from companion.changes import Change, Edit, Join
from companion.errors import BadInput
from companion.games import GAMES
from companion.limits import MAX_EVENTS
from companion.log import IllegalEvent, Log
from companion.match import Match
from companion.seats import MOST_PLAYERS
from companion.store import games, tables
from companion.store.contents import Contents
from companion.store.games import REPLAY_FAULTS, Head, Part, StoredGame
from companion.store.items import Damaged, Item
from companion.store.merging import merge
from companion.store.roster import StoredPlayer
from companion.text import clean_name, clean_names, is_printable, name_key

MAX_VALUE_BYTES = 64 * 1024
MAX_SMALL_THINGS = 10_000
"""Players, tags and settings, all of which the app keeps in memory."""
_MAX_TEXT, _MAX_DEPTH, _MAX_NUMBER = 200, 16, 2**48
_MAX_REPLAYED = 20 * MAX_EVENTS
_FAULTS = (*REPLAY_FAULTS, BadInput, ValueError, RecursionError)


class Checked(NamedTuple):
    games: list[StoredGame]
    players: list[StoredPlayer]
    entries: list[Item]
    unreadable: int


class Restored(NamedTuple):
    """How many of each were added."""

    games: int
    known: int
    """Games that were there already."""
    unreadable: int
    """Things that were left out, or of which only a part could be read."""
    players: int
    tags: int
    settings: int


def check(items: Sequence[Item]) -> Checked:
    """Replays every game, so it takes no lock."""
    sound, malformed = [], set()
    for item in items:
        try:
            _check_item(item)
            sound.append(item)
        except _FAULTS:
            malformed.add((item.kind, item.key))
    merged = merge(sound)
    checked, failed = [], merged.lost | merged.shortened
    for game in merged.games:
        try:
            checked.append(_checked_game(game))
        except _FAULTS:
            if game.head.game in GAMES and not game.head.result_only:
                failed.add(game.head.id)
            if game.head.finished:
                checked.append(_result_only(game.head))
            else:
                failed.add(game.head.id)
    others = [item for item in merged.others if not item.deleted]
    players = [item.value(StoredPlayer) for item in others[:MAX_SMALL_THINGS] if item.kind == "player"]
    entries = [item for item in others[:MAX_SMALL_THINGS] if item.kind != "player"]
    malformed |= {("game", key) for key in failed}
    return Checked(checked, players, entries, len(malformed) + len(others[MAX_SMALL_THINGS:]))


def add(contents: Contents, checked: Checked) -> Restored:
    """In one transaction. Nothing that is stored is lost, and doing it twice adds nothing more."""
    stored = contents.read(
        lambda rows: {item.key: item for item in tables.select(rows, "WHERE kind = 'game'")}
    )
    gone = contents.read(
        lambda rows: {item.key for item in tables.select(rows, "WHERE kind = 'player'") if item.deleted}
    )
    new = [found for game in checked.games if (found := _to_add(contents, game))]
    shift = 0
    if new and not any(game.head.id in stored for game in checked.games):
        # They are from another machine, and were played before this one took its place.
        first = contents.read(lambda rows: rows.execute("SELECT min(number) FROM games").fetchone()[0])
        shift = 0 if first is None else first - 1 - max(game.head.number or 0 for game in new)
    roster, items = contents.roster, []
    for player in checked.players:
        if player.id not in roster and not roster.find(player.name) and str(player.id) not in gone:
            items += roster.put(player)
    players = len(items)
    for game in new:
        names = [roster[seat.player].name if seat.player in roster else seat.name for seat in game.head.seats]
        if len(set(map(name_key, names))) < len(names):
            names = list(game.head.names)
        items += roster.enlist([name for name in names if not roster.find(name)], playing=False)
        seats = tuple(
            replace(
                seat,
                player=roster.id_of(name),
                name=seat.name if name_key(name) == name_key(seat.name) else name,
            )
            for seat, name in zip(game.head.seats, names, strict=True)
        )
        items += game.with_head(seats=seats, number=(game.head.number or 0) + shift).items()
    missing = [item for item in checked.entries if not contents.entries.has(item.kind, item.key)]
    for item in missing:
        items += contents.entries.put(item.kind, item.key, item.value(list)[0])
    contents.write(items)
    tags = sum(item.kind == "tag" for item in missing)
    return Restored(
        len(new), len(checked.games) - len(new), checked.unreadable, players, tags, len(missing) - tags
    )


def _to_add(contents: Contents, game: StoredGame) -> StoredGame | None:
    """A stored game gives way only to one played on from it. If the two went apart, both are kept."""
    if not contents.head(game.head.id):
        return game
    own = contents.game(game.head.id)
    if game.head.result_only or (own.head.result_only and own.head.finished and not game.head.finished):
        return None
    in_play = contents.game_to_resume() == game.head.id and contents.current is not None
    with suppress(*_FAULTS):
        if own.head.result_only and not in_play:
            return game
        if _texts(own) == _texts(game):
            return None
        saved, kept = games.load(game).log, games.load(own).log
        if _has_been(kept, saved):
            return None
        if _has_been(saved, kept) and not in_play:
            contents.let_go_of(game.head.id)
            return game
    twin = f"{game.head.id[:48]}-{zlib.crc32(_texts(game)):08x}"
    parts = tuple(part._replace(key=twin) for part in game.parts)
    return None if contents.head(twin) else StoredGame(replace(game.head, id=twin), parts)


def _texts(game: StoredGame) -> bytes:
    return b"".join([bytes(game.head.rules), *(bytes(part.value(Part).changes) for part in game.parts)])


def _has_been(log: Log, other: Log) -> bool:
    """Whether the log holds the other's events, now or at some point that undo or redo reaches."""
    if log.game is not other.game or log.states[0].rules != other.states[0].rules:
        return False
    if log.events[: len(other.events)] == other.events:
        return True
    earlier = _empty_log(log.game.name, len(log.state.totals), log.states[0].rules, changes := log.history())
    for change in changes:
        earlier.change(change)
        if earlier.events == other.events:
            return True
    return False


def _empty_log(game: str, players: int, rules: Any, changes: Sequence[Change]) -> Log:
    joins = (change.seat - 1 for change in changes if isinstance(change, Join))
    return Log(GAMES[game], min([players, *joins]), rules)


def _checked_game(game: StoredGame) -> StoredGame:
    """With a summary of its own in place of the saved one."""
    try:
        match = _replayed(game)
    except IllegalEvent:
        # The first release stored a few numbers beyond a file's limits. Such a game comes without its undo.
        if len(_texts(game)) > MAX_VALUE_BYTES:
            raise
        match = games.load(game)
        log = match.log
        _check_plain(msgspec.to_builtins(log.events), below=10_000)
        match.log = Log(log.game, len(match.players), log.states[0].rules, log.events)
    return games.stored(match, game.head.players, game.head)


def _replayed(game: StoredGame) -> Match:
    """Made again a change at a time, as at the table."""
    head, changes = game.head, games.changes(game)
    if head.result_only:
        raise BadInput("only its result was saved")
    log = _empty_log(
        head.game, len(head.seats), json.decode(head.rules, type=GAMES[head.game].rules), changes
    )
    replayed = 0
    for change in changes:
        if isinstance(change, Edit) and not 0 <= change.at <= change.at + change.remove <= len(log.events):
            raise BadInput("a change lies outside the game")
        if isinstance(change, Join) and change.seat != len(log.state.totals) + 1:
            raise BadInput("a player joins at another's seat")
        is_entry = isinstance(change, Edit) and change.at == len(log.events)
        if (replayed := replayed + (1 if is_entry else len(log.events))) > _MAX_REPLAYED:
            raise BadInput("it would take too long to replay")
        log.change(change)
    match = Match(head.id, head.names, log, head.started, head.ended, json.decode(head.notes, type=dict))
    gamefile.read(gamefile.write(match).encode())
    return match


def _result_only(head: Head) -> StoredGame:
    """Nothing bears its figures out, so it stays out of the statistics."""
    seats = tuple(replace(seat, rounds=0, best_round=None) for seat in head.seats)
    return StoredGame(
        replace(head, seats=seats, rules=Raw(b"{}"), notes=Raw(b"{}"), parts=0, result_only=True), ()
    )


def _check_item(item: Item) -> None:
    _check_plain(item.key)
    if item.kind == "changes":
        _check_plain(json.decode(item.value(Part).changes))
        return
    if len(item.body) > MAX_VALUE_BYTES:
        raise Damaged("too large")
    _check_plain(json.decode(item.body))
    if item.deleted:
        return
    if item.kind == "game":
        head = item.value(Head)
        for date in filter(None, (head.started, head.ending.date if head.ending else None)):
            datetime.fromisoformat(date)
        is_sound = head.id == item.key and clean_names(head.names) == head.names
        is_sound &= (
            re.fullmatch(r"\S(.{0,62}\S)?", head.id) is not None and 2 <= len(head.seats) <= MOST_PLAYERS
        )
    elif item.kind == "player":
        player = item.value(StoredPlayer)
        is_sound = str(player.id) == item.key and clean_name(player.name) == player.name
    else:
        is_sound = len(item.value(list)) == 1
    if not is_sound:
        raise Damaged("not as this app writes it")


def _check_plain(value: Any, depth: int = 0, below: int = _MAX_NUMBER) -> None:
    """Short, printable text, and numbers that the database can hold."""
    if isinstance(value, list | tuple | dict):
        is_plain = depth < _MAX_DEPTH
        for inner in [*value, *value.values()] if isinstance(value, dict) else value:
            _check_plain(inner, depth + 1, below)
    elif isinstance(value, str):
        is_plain = len(value) <= _MAX_TEXT and (value.isprintable() or all(map(is_printable, value)))
    else:
        is_plain = value is None or abs(value) < below
    if not is_plain:
        raise Damaged("not plain data")
