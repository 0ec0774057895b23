"""Adding a backup to what is stored."""

import zlib
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from companion.log import Log
from companion.store.backup.untrusted import BAD_DATA, CheckedBackup, empty_log
from companion.store.contents import Contents
from companion.store.disk import tables
from companion.store.items import games
from companion.store.items.games import Head, Part, StoredGame
from companion.store.items.item import Item, Kind
from companion.store.items.roster import Roster
from companion.text import name_key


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


def add(contents: Contents, backup: CheckedBackup) -> Restored:
    """In one transaction. Nothing that is stored is lost, and doing it twice adds nothing more."""
    new = [found for game in backup.games if (found := _to_add(contents, game))]
    shift = _shift(contents, backup) if new else 0
    merged_away = {item.key for item in _ever_stored(contents, "player") if item.deleted}
    roster, settings = contents.roster, contents.settings
    items: list[Item] = []
    for player in backup.players:
        if player.id not in roster and not roster.find(player.name) and str(player.id) not in merged_away:
            items += roster.put(player)
    players = len(items)
    for game in new:
        items += _with_own_players(game.with_head(number=(game.head.number or 0) + shift), roster)
    missing = [item for item in backup.settings if not settings.has(item.kind, item.key)]
    for item in missing:
        items += settings.put(item.kind, item.key, item.value(list)[0])
    contents.write(items)
    known, tags = len(backup.games) - len(new), sum(item.kind == "tag" for item in missing)
    return Restored(len(new), known, backup.unreadable, players, tags, len(missing) - tags)


def _ever_stored(contents: Contents, kind: Kind) -> list[Item]:
    return contents.read(lambda rows: list(tables.select(rows, "WHERE kind = ?", kind)))


def _shift(contents: Contents, backup: CheckedBackup) -> int:
    """Another machine's games go before this one's in the history, since this one has taken its place."""
    own = {item.key for item in _ever_stored(contents, "game")}
    first = contents.read(lambda rows: rows.execute("SELECT min(number) FROM games").fetchone()[0])
    if first is None or any(game.head.id in own for game in backup.games):
        return 0
    return int(first) - 1 - max(game.head.number or 0 for game in backup.games)


def _with_own_players(game: StoredGame, roster: Roster) -> list[Item]:
    """A player is known by their id, though renamed since, or else by their name."""
    names = [roster[seat.player].name if seat.player in roster else seat.name for seat in game.head.seats]
    if len(set(map(name_key, names))) < len(names):
        names = list(game.head.names)
    people = [name for number, name in enumerate(names, 1) if number not in game.head.computer]
    enlisted = roster.enlist([name for name in people if not roster.find(name)], playing=False)
    seats = []
    for seat, name in zip(game.head.seats, names, strict=True):
        spelling = seat.name if name_key(name) == name_key(seat.name) else name
        seats.append(replace(seat, player=roster.id_of(name), name=spelling) if name in people else seat)
    return [*enlisted, *game.with_head(seats=tuple(seats)).items()]


def _to_add(contents: Contents, game: StoredGame) -> StoredGame | None:
    """A stored game gives way only to one played on from it. If the two went apart, both are kept."""
    if not contents.head(game.head.id):
        return game
    own = contents.game(game.head.id)
    if _only_share_an_id(own.head, game.head):
        return _under_another_id(contents, game)
    if game.head.result_only or (own.head.result_only and own.head.finished and not game.head.finished):
        return None
    in_play = contents.game_to_resume() == game.head.id and contents.current is not None
    with suppress(*BAD_DATA):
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
    return _under_another_id(contents, game)


def _only_share_an_id(own: Head, other: Head) -> bool:
    """Files may choose their ids, and two short games can be entered alike."""
    is_anyone_in_both = any(
        one.player == two.player or name_key(one.name) == name_key(two.name)
        for one, two in product(own.seats, other.seats)
    )
    return own.started != other.started and not is_anyone_in_both


def _under_another_id(contents: Contents, game: StoredGame) -> StoredGame | None:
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
    earlier = empty_log(log.game.name, len(log.state.totals), log.states[0].rules, changes := log.history())
    for change in changes:
        earlier.change(change)
        if earlier.events == other.events:
            return True
    return False
