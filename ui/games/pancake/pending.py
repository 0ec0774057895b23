"""What is half entered in a game of Pancake."""

from typing import Any

from companion.pancake.events import Card, PancakeEvent
from companion.pancake.state import Pancake
from ui.flow.game.entry_page import EntryPage
from ui.flow.game.pending import PendingInput, renamed
from ui.games.pancake.draft import Draft

POINTS_ONLY = "light"
"""The option of counting chance points instead of following every card, under the name that is stored."""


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
    behind: tuple[int, ...] | None = None
    """Set once the table has fallen behind: the seat of each chance point since.
    A game file has no place for a point in a round with cards, so these wait here for the tally."""

    @classmethod
    def upgrade(cls, fields: dict[str, Any], version: int) -> dict[str, Any]:
        fields = renamed(super().upgrade(fields, version), teach="new_tag", tally="drafts")
        if card := fields.pop("last", None):
            fields["last_card"] = dict(zip(("colour", "value"), card, strict=True))
        return fields


PancakePage = EntryPage[Pancake, PancakeEvent, PancakePending]
