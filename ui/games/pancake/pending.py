"""What is half entered in a game of Pancake."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from companion.pancake.events import Card, PancakeEvent, Tally
from companion.pancake.state import Pancake, RoundScore
from companion.seats import with_item
from ui.flow.entry_page import EntryPage
from ui.flow.pending import PendingInput, renamed

POINTS_ONLY = "light"
"""The option of counting chance points instead of following every card, under the name that is stored."""


class Draft(NamedTuple):
    """A tally being typed, and whose part of it is showing."""

    seat: int
    tops: tuple[tuple[int, ...], ...]
    moves: tuple[int, ...]

    @classmethod
    def scored(cls, done: RoundScore) -> "Draft":
        return cls(
            done.order[0], tuple(tuple(top.value or 0 for top in own) for own in done.tops), done.moves
        )

    @classmethod
    def tracked(cls, state: Pancake) -> "Draft":
        """It starts with whoever has a top that was never entered."""
        now = state.round
        tops = tuple(now.top_values(seat + 1) for seat in range(state.seats))
        return cls(now.unseen[0] if now.unseen else state.order[0], tops, now.moves).with_tallies(now.tallies)

    def with_tallies(self, tallies: Sequence[Tally]) -> "Draft":
        tops, moves = self.tops, self.moves
        for tally in tallies:
            tops, moves = with_item(tops, tally.seat, tally.tops), with_item(moves, tally.seat, tally.moves)
        return Draft(self.seat, tops, moves)

    def tallies(self, order: Sequence[int]) -> list[Tally]:
        return [Tally(seat, self.tops[seat - 1], self.moves[seat - 1]) for seat in order]


class PancakePending(PendingInput, frozen=True):
    seat: int | None = None
    """Who enters the next card, where there is a choice."""
    colour: str | None = None
    """The first of a card's two taps, in a big deck."""
    new_tag: str | None = None
    source: tuple[int, int] | None = None
    """The seat and tower that a moving card has left."""
    last_card: Card | None = None
    """It waits to be told its tower."""
    drafts: tuple[Draft, ...] = ()
    """A tally after each change to it, for undo."""

    @classmethod
    def upgrade(cls, fields: dict[str, Any], version: int) -> dict[str, Any]:
        fields = renamed(super().upgrade(fields, version), teach="new_tag", tally="drafts")
        if card := fields.pop("last", None):
            fields["last_card"] = dict(zip(("colour", "value"), card, strict=True))
        return fields


PancakePage = EntryPage[Pancake, PancakeEvent, PancakePending]
