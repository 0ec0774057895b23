"""What is half entered. It is stored with the game, so it outlasts a restart."""

from typing import Any, Final, Literal, NamedTuple, Self

import msgspec
from msgspec.structs import replace

from companion.match import Match
from ui.flow.asks import sums
from ui.flow.asks.answers import READER, TABLE, Enterer
from ui.flow.asks.kinds import AskId, Tower, TypedTops
from ui.flow.asks.repeats import Entered

VERSION = 4
OUTCOME: Final = "outcome"
"""What the latest event led to, such as a round's scores or a stacked trick."""
NEXT_STEP: Final = "next step"


class Draft(msgspec.Struct, frozen=True, omit_defaults=True):
    enterer: Enterer
    ask: AskId
    replaces: str = ""
    """The key of the answer that the ask had when the draft was begun."""
    text: str = ""
    tower: Tower | None = None
    tops: tuple[TypedTops, ...] = ()
    """After each change, for undo."""


class Waiting(NamedTuple):
    """A card's key that came before its turn; or with no ask, a tag that has no seat yet."""

    ask: AskId | None
    key: str
    is_sure: bool = False

    @property
    def enterer(self) -> Enterer:
        return Enterer("phone", self.ask.seat) if self.ask else READER


class LearntTag(NamedTuple):
    uid: str
    meaning: Any
    ask: AskId


class PendingInput(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Each game adds its own fields, every one with a default. Those last for the round at most."""

    round: int | None = None
    showing: Literal["outcome", "next step"] = OUTCOME
    """Which of the two the table's screen shows."""
    seat: int | None = None
    """Whom the table's screen asks, where there is a choice."""
    drafts: tuple[Draft, ...] = ()
    """The one that was changed last comes last."""
    recent: tuple[Entered, ...] = ()
    """The latest answers, which someone else may yet repeat."""
    queue: tuple[Waiting, ...] = ()
    new_tag: str | None = None
    """The next answer says what it stands for."""
    learnt_tag: LearntTag | None = None
    """If the latest answer did that."""
    tags: dict[str, AskId] = {}
    """What each tag has answered in this round and the last."""
    dropped: tuple[dict[str, Any], ...] = ()
    """The input of each round that was dropped, for undo to bring back with it."""

    @property
    def shows_outcome(self) -> bool:
        return self.showing == OUTCOME

    def draft(self, ask: AskId, enterer: Enterer) -> Draft | None:
        return next((one for one in self.drafts if (one.ask, one.enterer) == (ask, enterer)), None)

    def without_draft(self, ask: AskId, enterer: Enterer) -> Self:
        return replace(self, drafts=tuple(one for one in self.drafts if one is not self.draft(ask, enterer)))

    def with_draft(self, draft: Draft, **typed: object) -> Self:
        """One that has nothing left in it goes."""
        rest, new = self.without_draft(draft.ask, draft.enterer), replace(draft, **typed)
        return replace(rest, drafts=(*rest.drafts, new)) if new.text or new.tower or new.tops else rest

    def with_draft_closed(self, ask: AskId, enterer: Enterer) -> Self:
        """So that the digits of another number cannot join it."""
        draft = self.draft(ask, enterer)
        return self.with_draft(draft, text=sums.closed(draft.text)) if draft else self

    def afresh(self, **fields: Any) -> Self:
        """Without the game's own fields and the table's pick. What each enterer has begun stays."""
        names = "drafts", "recent", "queue", "learnt_tag", "tags", "dropped"
        return type(self)(**{name: getattr(self, name) for name in names} | fields)

    def emptied(self) -> Self:
        return type(self)(showing=NEXT_STEP, recent=self.recent, dropped=self.dropped)

    def in_round(self, number: int) -> Self:
        """A later round's input stays, since a round can be reopened while the next is being entered."""
        if self.round in (None, number):
            return self if self.round == number else replace(self, round=number)
        return self.afresh(
            round=number,
            showing=self.showing,
            drafts=tuple(one for one in self.drafts if one.ask.round >= number or sums.is_begun(one.text)),
            queue=tuple(one for one in self.queue if one.ask and one.ask.round >= number),
            tags={uid: ask for uid, ask in self.tags.items() if ask.round >= number - 1},
        )

    @classmethod
    def upgrade_cursor(cls, fields: dict[str, Any], match: Match[Any, Any]) -> dict[str, Any]:
        """Turns the fields of versions 1 and 2, which described one cursor, into those of version 3."""
        return fields

    @classmethod
    def upgrade(cls, fields: dict[str, Any], match: Match[Any, Any]) -> dict[str, Any]:
        """Turns the fields of version 3, whose drafts all enterers shared, into today's."""
        fields = {name: one for name, one in fields.items() if name != "still_reading"}
        drafts = [
            {"enterer": Enterer("phone", ask[1]) if any(on_a_phone) else TABLE, "ask": ask, "text": text}
            for ask, text, *on_a_phone in fields.pop("typed", ())
        ]
        showing = NEXT_STEP if fields.pop("moved_on", False) else OUTCOME
        dropped = [cls.upgrade(one, match) for one in fields.get("dropped", ())]
        return fields | {"drafts": drafts, "showing": showing, "dropped": dropped}

    @classmethod
    def read(cls, match: Match[Any, Any]) -> Self:
        """What cannot be read is asked for again, at the next step, so that nothing covered shows."""
        try:
            fields = dict(match.notes.get("pending", match.notes.get("mark", {})))
            if (version := fields.pop("version", 1)) < 3:
                names = {"passed": "moved_on", "teach": "new_tag"}
                fields = cls.upgrade_cursor(
                    {names.get(name, name): one for name, one in fields.items()}, match
                )
            pending = msgspec.convert(
                cls.upgrade(fields, match) if version < 4 else fields, cls, str_keys=True
            )
        except (TypeError, ValueError, LookupError, AttributeError):
            pending = cls(showing=NEXT_STEP)
        return pending.in_round(len(match.log.state.rounds))

    def write(self, notes: dict[str, Any]) -> None:
        for earlier in ("mark", "counted tags"):  # Where earlier versions kept theirs.
            notes.pop(earlier, None)
        notes["pending"] = {"version": VERSION, **msgspec.to_builtins(self)}
