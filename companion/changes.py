"""The ways in which a log changes, and the JSON in which they are stored."""

from collections.abc import Iterable
from functools import cache, reduce
from operator import or_
from typing import Literal, NamedTuple

from msgspec import Raw, Struct, json

from companion.events import Event
from companion.protocol import Game


class Edit(NamedTuple):
    """Replaces `remove` events from index `at` with `insert`: an ordinary entry, or a correction."""

    at: int
    remove: int
    insert: tuple[Event, ...]


class Join(Struct, omit_defaults=True):
    """Adds players to a running game, from `seat` on, and appends the events that seat them."""

    seat: int
    names: tuple[str, ...]
    events: tuple[Event, ...]
    computer: tuple[int, ...] = ()
    """Which of the new seats the companion plays."""


class Undo:
    pass


class Redo:
    pass


Change = Edit | Join | Undo | Redo


def encode(changes: Iterable[Change]) -> str:
    plain = [type(one).__name__.lower() if isinstance(one, Undo | Redo) else one for one in changes]
    return json.encode(plain).decode()


def decode(game: Game, text: str | bytes) -> list[Change]:
    """Raises msgspec.DecodeError."""
    changes: list[Change] = []
    events = _decoder(game.events).decode
    for plain in _STORED.decode(text):
        if isinstance(plain, str):
            changes.append(Undo() if plain == "undo" else Redo())
        elif isinstance(plain, _StoredJoin):
            changes.append(Join(plain.seat, plain.names, events(plain.events), plain.computer))
        else:
            changes.append(Edit(plain[0], plain[1], events(plain[2])))
    return changes


class _StoredJoin(Struct):
    seat: int
    names: tuple[str, ...]
    events: Raw
    computer: tuple[int, ...] = ()


_STORED = json.Decoder(list[Literal["undo", "redo"] | _StoredJoin | tuple[int, int, Raw]])


@cache
def _decoder(kinds: tuple[type[Event], ...]) -> json.Decoder[tuple[Event, ...]]:
    return json.Decoder(tuple[reduce(or_, kinds), ...])  # type: ignore[misc]
