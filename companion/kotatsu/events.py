"""Kotatsu's house rules and events, as a game file spells them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from companion.events import End, Event, Set, Value

MOST_ORANGES = 999
Oranges = Annotated[int, Meta(ge=0, le=MOST_ORANGES)]
Leftover = Literal["carry", "supply", "deal"]


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    supply: Annotated[int, Meta(ge=1, le=MOST_ORANGES)]
    leftover: Leftover = "carry"


class Offer(Event, frozen=True):
    seat: int
    oranges: Oranges


class Choose(Event, frozen=True):
    leavers: tuple[int, ...]


class Reveal(Event, frozen=True):
    value: Value


class Count(Event, frozen=True):
    supply: Oranges
    on_kotatsu: Oranges
    oranges: tuple[Oranges, ...]


KotatsuEvent = Offer | Choose | Reveal | Count | Set | End
