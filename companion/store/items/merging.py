"""The best that can be made of items from several copies, any of which may be old or have gaps."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from itertools import count, takewhile
from typing import NamedTuple

from msgspec.structs import replace

from companion.errors import BadInput
from companion.store.items import games
from companion.store.items.games import Head, Part, StoredGame
from companion.store.items.item import DELETED, Item, Kind
from companion.store.items.roster import StoredPlayer

_Parts = dict[str, dict[int, Item]]
"""One game's parts, by edition and number."""


class Merged(NamedTuple):
    games: list[StoredGame]
    """Oldest first."""
    others: list[Item]
    """All that is not a game, and what has been deleted."""
    shortened: set[str]
    """Games that may lack their latest changes."""
    lost: set[str]
    """Games of which nothing usable is left."""

    def items(self) -> list[Item]:
        return [*self.others, *(item for game in self.games for item in game.items())]


def merge(items: Iterable[Item]) -> Merged:
    """The highest revision wins, and among equals the first. Raises Damaged for a malformed item."""
    others: dict[tuple[Kind, str], Item] = {}
    heads: defaultdict[str, list[Item]] = defaultdict(list)
    parts: defaultdict[str, _Parts] = defaultdict(dict)
    for item in sorted(items, key=lambda item: -item.revision):
        if item.kind == "changes":
            parts[item.key].setdefault(item.value(Part).edition, {}).setdefault(item.part, item)
        elif item.kind == "game" and (item.key in heads or not item.deleted):
            heads[item.key].append(item)
        else:
            others.setdefault((item.kind, item.key), item)
    merged = Merged([], [], set(), {key for key in parts if key not in heads and ("game", key) not in others})
    for key, versions in heads.items():
        if ("game", key) not in others:
            game, is_whole = _best([item for item in versions if not item.deleted], parts[key])
            merged.games.append(game)
            if not is_whole:
                merged.shortened.add(key)
    merged.games.sort(key=lambda game: (game.head.number is None, game.head.number))
    for seat in (seat for game in reversed(merged.games) for seat in game.head.people):
        if not (known := others.get(("player", str(seat.player)))) or known.deleted:
            others["player", str(seat.player)] = StoredPlayer(seat.player, seat.name).item()
    if (last := others.get(("store", "last"))) and (key := last.value(tuple[str])[0]) not in heads:
        others.setdefault(("game", key), Item("game", key, DELETED))
    merged.others.extend(others.values())
    return merged


def _best(versions: list[Item], parts: _Parts) -> tuple[StoredGame, bool]:
    """From a game's heads, newest first. Also says whether it is known to be as it was last stored."""
    newest = _with_parts(versions[0], parts)
    head = newest.head
    if len(newest.parts) == head.parts:
        return newest, True
    if len(newest.parts) > head.parts:  # It was played on, and the newer head is lost.
        return _summed_up_again(newest) or newest._replace(parts=newest.parts[: head.parts]), False
    older = (_with_parts(version, parts) for version in versions[1:])
    whole = [game for game in older if len(game.parts) >= game.head.parts and not game.head.result_only]
    same = [newest._replace(parts=game.parts) for game in whole]
    candidates = [game for game in map(_summed_up_again, [newest, *same]) if game]
    if head.finished:
        # The result is known, so only entries that lead to it will do.
        candidates = [game for game in candidates if game.head.finished and game.head.seats == head.seats]
    if not candidates:
        return StoredGame(replace(head, parts=0, result_only=True), ()), False
    return max(candidates, key=lambda game: len(games.load(game).log.events)), False


def _with_parts(item: Item, parts: _Parts) -> StoredGame:
    """Its parts as far as the first gap, with any that were added after this head."""
    head = item.value(Head)
    found = parts.get(head.edition, {})

    def belongs(number: int) -> bool:
        return number in found and (number <= head.parts or found[number].revision > item.revision)

    return StoredGame(head, tuple(found[number] for number in takewhile(belongs, count(1))))


def _summed_up_again(game: StoredGame) -> StoredGame | None:
    with suppress(BadInput):
        match = games.load(game)
        match.ended = match.ended or match.started
        match.notes = {}  # What was half entered belongs to another moment of the game.
        # Its ancestry would claim changes that it lacks, and so push out a whole copy on a stick.
        return games.stored(match, game.head.players, game.head).with_head(ancestry=None)
    return None
