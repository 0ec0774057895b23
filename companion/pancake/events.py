"""Pancake's cards, house rules and events, as a game file spells them."""

from typing import Annotated

from msgspec import Meta, Struct, field

from companion.events import End, Event, Seating, Set, Value

SEATS = range(3, 6)
Points = Annotated[int, Meta(ge=-999, le=999)]


class Card(Struct, frozen=True, forbid_unknown_fields=True):
    colour: str
    value: Value


class PancakeRules(Struct, frozen=True, forbid_unknown_fields=True):
    hand: Annotated[int, Meta(ge=1, le=999)] | None = None
    rounds: Annotated[int, Meta(ge=1, le=99_999)] = 4
    take_last_card: bool = False
    give_last_card: bool = True
    top_bonus: dict[Value, Points] = {}

    def bonus(self, value: int) -> int:
        return self.top_bonus.get(value, value)


class Open(Event, frozen=True):
    seat: int
    card: Card


class Play(Event, frozen=True):
    seat: int
    card: Card


class Move(Event, frozen=True):
    seat: int
    other: int
    source: int = field(name="from")
    target: int = field(name="to")

    @property
    def giver(self) -> int:
        """Whose tower the card leaves."""
        return self.other if isinstance(self, Take) else self.seat

    @property
    def receiver(self) -> int:
        return self.seat if isinstance(self, Take) else self.other


class Take(Move, frozen=True):
    pass


class Give(Move, frozen=True):
    pass


class Skip(Event, frozen=True):
    seat: int
    other: int


class Uncover(Event, frozen=True):
    seat: int
    card: Card


class Last(Event, frozen=True):
    seat: int
    card: Card
    tower: int


class Point(Event, frozen=True):
    seat: int


class Tally(Event, frozen=True):
    seat: int
    tops: Annotated[tuple[Value, ...], Meta(max_length=999)]
    moves: Annotated[int, Meta(ge=0, le=99_999)]


PancakeEvent = Open | Play | Take | Give | Skip | Uncover | Last | Point | Tally | Seating | Set | End
