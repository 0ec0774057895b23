"""The ways in which a log changes, and the JSON in which they are stored."""

from collections.abc import Iterable
from functools import cache, reduce
from operator import or_
from typing import Any, Literal, NamedTuple, get_type_hints

import msgspec
from msgspec import Raw, Struct, json

from companion.events import Event
from companion.protocol import Game


class Edit(NamedTuple):
    """Replaces `remove` events from index `at` with `insert`: an ordinary entry, or a correction."""

    at: int
    remove: int
    insert: tuple[Event, ...]


class Join(Struct):
    """Adds players to a running game, from `seat` on, and appends the events that seat them."""

    seat: int
    names: tuple[str, ...]
    events: tuple[Event, ...]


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
    for plain in _STORED.decode(text):
        if isinstance(plain, str):
            changes.append(Undo() if plain == "undo" else Redo())
        elif isinstance(plain, _StoredJoin):
            changes.append(Join(plain.seat, plain.names, _events(game.events, plain.events)))
        else:
            changes.append(Edit(plain[0], plain[1], _events(game.events, plain[2])))
    return changes


class _StoredJoin(Struct):
    seat: int
    names: tuple[str, ...]
    events: Raw


_STORED = json.Decoder(list[Literal["undo", "redo"] | _StoredJoin | tuple[int, int, Raw]])


@cache
def _decoder(kinds: tuple[type[Event], ...]) -> json.Decoder[tuple[Event, ...]]:
    return json.Decoder(tuple[reduce(or_, kinds), ...])  # type: ignore[misc]


def _events(kinds: tuple[type[Event], ...], text: Raw) -> tuple[Event, ...]:
    try:
        return _decoder(kinds).decode(text)
    except msgspec.ValidationError:
        # Release 1.0 stored numbers that no file may hold, and those games were really played.
        return tuple(_without_bounds(kinds, plain) for plain in json.decode(text, type=list[dict[str, Any]]))


def _without_bounds(kinds: tuple[type[Event], ...], plain: dict[str, Any]) -> Event:
    for kind in kinds:
        fields, types = msgspec.structs.fields(kind), get_type_hints(kind)
        keys = {"type", *(field.encode_name for field in fields)}
        if plain.keys() == keys and plain["type"] == kind.__struct_config__.tag:
            return kind(*(msgspec.convert(plain[field.encode_name], types[field.name]) for field in fields))
    raise msgspec.ValidationError("not an event of this game")
