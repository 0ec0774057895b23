"""Kotatsu's house rules and events, as a game file spells them."""

from typing import Annotated, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from companion.events import End, Event, Seating, Set, Value

SEATS = range(3, 6)
MOST_ORANGES = 999
Oranges = Annotated[int, Meta(ge=0, le=MOST_ORANGES)]
Leftover = Literal["carry", "supply", "deal"]


class KotatsuRules(Struct, frozen=True, forbid_unknown_fields=True):
    supply: Annotated[int, Meta(ge=1, le=MOST_ORANGES)]
    leftover: Leftover = "carry"


class Offer(Event, frozen=True):
    seat: int
    # A full supply and a full kotatsu can be counted, and the leftover then goes back to the supply.
    oranges: Annotated[int, Meta(ge=0, le=2 * MOST_ORANGES)]


class Choose(Event, frozen=True):
    leavers: tuple[int, ...]


class Reveal(Event, frozen=True):
    value: Value


class Count(Event, frozen=True):
    supply: Oranges
    on_kotatsu: Oranges
    oranges: tuple[Oranges, ...]

    def with_more_players(self, count: int) -> Self:
        return replace(self, oranges=self.oranges + (0,) * count)


KotatsuEvent = Offer | Choose | Reveal | Count | Seating | Set | End
