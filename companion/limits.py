"""What a game file can hold. The log takes in nothing beyond it, so whatever is played can be read back."""

import re
from collections.abc import Sequence

import msgspec
from msgspec import Struct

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
        if bound := re.search(r"<= (-?\d+)", str(error)):
            raise Refused(N_("The most that can be saved is {most}"), most=int(bound[1])) from None
        if bound := re.search(r">= (-?\d+)", str(error)):
            raise Refused(N_("The least that can be saved is {least}"), least=int(bound[1])) from None
        raise Refused(N_("That cannot be saved: {why}"), why=error) from None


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
