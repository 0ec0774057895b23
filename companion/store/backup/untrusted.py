"""What a backup holds, checked as strictly as a game file. A checksum shows damage, but proves no origin."""

import re
from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from msgspec import Raw, json
from msgspec.structs import replace

from companion import gamefile
from companion.changes import Change, Edit, Join
from companion.errors import BadInput
from companion.games import GAMES
from companion.limits import MAX_EVENTS
from companion.log import Log
from companion.match import Match
from companion.seats import MOST_PLAYERS
from companion.store.items import games
from companion.store.items.games import REPLAY_FAULTS, Head, Part, StoredGame
from companion.store.items.item import Damaged, Item
from companion.store.items.merging import merge
from companion.store.items.roster import StoredPlayer
from companion.text import clean_name, clean_names, is_printable

MAX_VALUE_BYTES = 1024 * 1024
"""One setting holds all the score pad's titles."""
MAX_SMALL_THINGS = 10_000
"""Players, tags and settings, all of which the app keeps in memory."""
_MAX_TEXT = 2000  # A category holds a folded title, and one character can fold to 18.
_MAX_DEPTH, _MAX_NUMBER = 16, 2**48
_MAX_REPLAYED = 20 * MAX_EVENTS
BAD_DATA = (*REPLAY_FAULTS, BadInput, ValueError, RecursionError)


class CheckedBackup(NamedTuple):
    games: list[StoredGame]
    players: list[StoredPlayer]
    settings: list[Item]
    unreadable: int


def check_backup(items: Sequence[Item]) -> CheckedBackup:
    """Replays every game, so it takes no lock."""
    sound, malformed = [], set()
    for item in items:
        try:
            _check_item(item)
            sound.append(item)
        except BAD_DATA:
            malformed.add((item.kind, item.key))
    merged = merge(sound)
    checked, failed = [], merged.lost | merged.shortened
    for game in merged.games:
        try:
            checked.append(_checked_game(game))
        except BAD_DATA:
            if game.head.game in GAMES and not game.head.result_only:
                failed.add(game.head.id)
            if game.head.finished:
                checked.append(_result_only(game.head))
            else:
                failed.add(game.head.id)
    others = [item for item in merged.others if not item.deleted]
    players = [item.value(StoredPlayer) for item in others[:MAX_SMALL_THINGS] if item.kind == "player"]
    settings = [item for item in others[:MAX_SMALL_THINGS] if item.kind != "player"]
    malformed |= {("game", key) for key in failed}
    return CheckedBackup(checked, players, settings, len(malformed) + len(others[MAX_SMALL_THINGS:]))


def empty_log(game: str, players: int, rules: Any, changes: Sequence[Change]) -> Log:
    """Before any of the changes, and so before anyone joined."""
    joins = (change.seat - 1 for change in changes if isinstance(change, Join))
    return Log(GAMES[game], min([players, *joins]), rules)


def _checked_game(game: StoredGame) -> StoredGame:
    """With a summary of its own in place of the saved one."""
    return games.stored(_replayed(game), game.head.players, game.head)


def _replayed(game: StoredGame) -> Match:
    """Made again a change at a time, as at the table."""
    head, changes = game.head, games.changes(game)
    if head.result_only:
        raise BadInput("only its result was saved")
    log = empty_log(head.game, len(head.seats), json.decode(head.rules, type=GAMES[head.game].rules), changes)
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
    match = games.match_of(head, log)
    gamefile.read(gamefile.write(match).encode())
    return match


def _result_only(head: Head) -> StoredGame:
    """Nothing bears its figures out, so it stays out of the statistics."""
    seats = tuple(replace(seat, rounds=0, best_round=None, stayed=False) for seat in head.seats)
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
            re.fullmatch(r"\S(.{0,62}\S)?", head.id) is not None and 1 <= len(head.seats) <= MOST_PLAYERS
        )
    elif item.kind == "player":
        player = item.value(StoredPlayer)
        is_sound = str(player.id) == item.key and clean_name(player.name) == player.name
    else:
        is_sound = len(item.value(list)) == 1
    if not is_sound:
        raise Damaged("not as this app writes it")


def _check_plain(value: Any, depth: int = 0) -> None:
    """Short, printable text, and numbers that the database can hold."""
    if isinstance(value, list | tuple | dict):
        is_plain = depth < _MAX_DEPTH
        for inner in [*value, *value.values()] if isinstance(value, dict) else value:
            _check_plain(inner, depth + 1)
    elif isinstance(value, str):
        is_plain = len(value) <= _MAX_TEXT and (value.isprintable() or all(map(is_printable, value)))
    else:
        is_plain = value is None or abs(value) < _MAX_NUMBER
    if not is_plain:
        raise Damaged("not plain data")
