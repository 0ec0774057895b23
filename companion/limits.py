"""What a game file can hold. The log takes in nothing beyond it, so whatever is played can be read back."""

from collections.abc import Sequence

import msgspec
from msgspec import Struct, inspect

from companion.errors import N_, Refused
from companion.events import Event
from companion.seats import MOST_PLAYERS

MAX_BYTES = 5 * 1024 * 1024
MAX_EVENTS = 50_000


def check_fields(value: Struct) -> None:
    """msgspec holds an event or rules to the bounds in their annotations only when it reads them."""
    try:
        msgspec.convert(msgspec.to_builtins(value), type(value))
    except msgspec.ValidationError as error:
        _check_bounds(value, inspect.type_info(type(value)))
        raise Refused(N_("That cannot be saved: {why}"), why=error) from None


def _check_bounds(value: object, kind: inspect.Type) -> None:
    """Names the bound that is passed, in words for the table."""
    match kind, value:
        case inspect.IntType(le=int(most)), int(number) if number > most:
            raise Refused(N_("The most that can be saved is {most}"), most=most)
        case inspect.IntType(ge=int(least)), int(number) if number < least:
            raise Refused(N_("The least that can be saved is {least}"), least=least)
        case inspect.VarTupleType(item_type=item, max_length=longest), tuple(items):
            _check_bounds(len(items), inspect.IntType(le=longest))
            for one in items:
                _check_bounds(one, item)
        case inspect.StructType(fields=fields), Struct():
            for field in fields:
                _check_bounds(getattr(value, field.name), field.type)
        case inspect.UnionType(types=(first, *_)), _:
            _check_bounds(value, first)


def size(events: Sequence[Event]) -> int:
    """Their bytes in the tightest file, each with the comma or bracket after it."""
    return len(msgspec.json.encode(events)) - 1 if events else 0


def check_totals(players: int, events: int, size: int) -> None:
    if players > MOST_PLAYERS:
        raise Refused(N_("At most {most} players can take part in one game"), most=MOST_PLAYERS)
    if events > MAX_EVENTS:
        raise Refused(N_("A game can have at most {most} entries"), most=MAX_EVENTS)
    if size >= MAX_BYTES:
        raise Refused(N_("A game's file can be at most {most} MB"), most=MAX_BYTES // 1024 // 1024)
