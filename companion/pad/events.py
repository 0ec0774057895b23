"""The score pad's rules and events, as a game file spells them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from companion.errors import N_, Refused
from companion.events import End, Event, Seating, Set
from companion.text import clean_name

SEATS = range(2, 9)
MAX_TITLE = 40
MOST_POINTS = 99_999
MOST_ROUNDS = 99_999
MOST_TARGET = 99_999_999
Wins = Literal["highest", "lowest"]


def clean_title(text: str) -> str:
    try:
        return clean_name(text, MAX_TITLE)
    except Refused:
        raise Refused(N_("A game's title needs 1 to {most} printable characters"), most=MAX_TITLE) from None


class PadRules(Struct, frozen=True, forbid_unknown_fields=True):
    title: Annotated[str, Meta(extra={"clean": clean_title})]
    wins: Wins = "highest"
    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] | None = None
    target: Annotated[int, Meta(ge=-MOST_TARGET, le=MOST_TARGET)] | None = None

    @property
    def lowest_wins(self) -> bool:
        return self.wins == "lowest"

    @property
    def open_ended(self) -> bool:
        """With neither rounds nor a target, the table's word is the only end that a game has."""
        return self.rounds is None and self.target is None


class Score(Event, frozen=True):
    seat: int
    points: Annotated[int, Meta(ge=-MOST_POINTS, le=MOST_POINTS)]


PadEvent = Score | Seating | Set | End
