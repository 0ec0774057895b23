"""What is half entered, each part under its seat and its question. It is stored, so it outlasts a restart."""

from typing import Any, NamedTuple, Self

import msgspec
from msgspec.structs import replace

from companion.match import Match
from ui.flow.asks.kinds import AskId

VERSION = 3


class TypedSoFar(NamedTuple):
    """A number so far, or the colour of a card that takes two taps."""

    ask: AskId
    text: str
    on_a_phone: bool = False


class Waiting(NamedTuple):
    """A card's key that came before its turn; or with no ask, a tag that has no seat yet."""

    ask: AskId | None
    key: str


class PendingInput(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Each game adds its own fields, every one with a default. Those last for the round at most."""

    round: int | None = None
    moved_on: bool = False
    """The table has moved on from what the last event left on show: a round's scores, a stacked trick."""
    still_reading: bool = False
    """The table stays on the scores, though a phone has begun the next round."""
    seat: int | None = None
    """Whom the table's screen asks, where there is a choice."""
    typed: tuple[TypedSoFar, ...] = ()
    queue: tuple[Waiting, ...] = ()
    new_tag: str | None = None
    """The next answer says what it stands for."""
    tags: dict[str, AskId] = {}
    """What each tag has answered in this round."""
    dropped: tuple[dict[str, Any], ...] = ()
    """The input of each round that was dropped, for undo to bring back with it."""

    def afresh(self, **fields: Any) -> Self:
        """Without the game's own fields and the table's pick. What the other seats have begun stays."""
        kept = {name: getattr(self, name) for name in ("still_reading", "typed", "queue", "tags", "dropped")}
        return type(self)(**kept | fields)

    def emptied(self) -> Self:
        return type(self)(moved_on=True, dropped=self.dropped)

    def in_round(self, number: int) -> Self:
        """A later round's drafts stay, since a round can be reopened while the next is being typed."""
        if self.round in (None, number):
            return self if self.round == number else replace(self, round=number)
        return type(self)(
            number,
            self.moved_on,
            typed=tuple(one for one in self.typed if one.ask.round >= number),
            queue=tuple(one for one in self.queue if one.ask and one.ask.round >= number),
            dropped=self.dropped,
        )

    @classmethod
    def upgrade(cls, fields: dict[str, Any], match: Match[Any, Any]) -> dict[str, Any]:
        """Turns the fields of versions 1 and 2, which described one cursor, into today's."""
        return fields

    @classmethod
    def read(cls, match: Match[Any, Any]) -> Self:
        """What cannot be read is asked for again, having moved on so that nothing covered shows."""
        try:
            fields = dict(match.notes.get("pending", match.notes.get("mark", {})))
            if fields.pop("version", 1) < VERSION:
                names = {"passed": "moved_on", "teach": "new_tag"}
                fields = cls.upgrade({names.get(name, name): one for name, one in fields.items()}, match)
            pending = msgspec.convert(fields, cls, str_keys=True)
        except (TypeError, ValueError, LookupError, AttributeError):
            pending = cls(moved_on=True)
        return pending.in_round(len(match.log.state.rounds))

    def write(self, notes: dict[str, Any]) -> None:
        for earlier in ("mark", "counted tags"):  # Where earlier versions kept theirs.
            notes.pop(earlier, None)
        notes["pending"] = {"version": VERSION, **msgspec.to_builtins(self)}
