"""What an enterer has typed towards an answer. Each draft is that enterer's alone, on every screen alike."""

from typing import NamedTuple

from ui.flow.asks import sums
from ui.flow.asks.answers import Enterer
from ui.flow.asks.kinds import A, AnyAsk, NumberAsk, Tops, TopsAsk, Tower, TowerAsk, TypedTops
from ui.flow.game.gate import MOVED_ON, Gate
from ui.flow.game.pending import Draft
from ui.flow.toolkit.controls import TapRefused
from ui.i18n import _

UNDOABLE_CHANGES = 40
MOST_TOPS, CHANCE_POINTS = 999, range(100_000)


class Drafts(NamedTuple):
    gate: Gate
    enterer: Enterer

    def of(self, ask: AnyAsk) -> Draft | None:
        return self.gate.game.pending.draft(ask.id, self.enterer)

    def text(self, ask: AnyAsk) -> str:
        """A number so far, or the colour of a card that takes two taps."""
        return draft.text if (draft := self.of(ask)) else ""

    def put(self, ask: AnyAsk, **typed: object) -> None:
        self.gate.check_may_enter(self.enterer)
        draft = self.of(ask) or Draft(self.enterer, ask.id, ask.answer_key)
        self.gate.game.put_pending(self.gate.game.pending.with_draft(draft, **typed))

    def cancel(self, ask: AnyAsk) -> None:
        self.gate.cancel(ask.id, self.enterer)

    def meanwhile(self, ask: AnyAsk) -> str:
        """Tells of an answer that someone else has given since the draft was begun."""
        if (draft := self.of(ask)) and ask.answer_key not in ("", draft.replaces):
            return _("{what} was entered meanwhile. Finish yours, or cancel", what=ask.name(ask.answer))
        return ""

    # Numbers

    def answered_number(self) -> NumberAsk | None:
        """The ask that this enterer is typing for, if it has an answer. They stay on it until they finish."""
        latest = next(
            (one for one in reversed(self.gate.game.pending.drafts) if one.enterer == self.enterer), None
        )
        ask = latest and latest.text and self.gate.find(latest.ask)
        return ask if isinstance(ask, NumberAsk) and ask.answer is not None else None

    def press(self, ask: NumberAsk, key: str) -> None:
        ask = self.answered_number() or ask
        typed, current = self.text(ask), self.gate.find(ask.id)
        self.gate.check_may_enter(self.enterer)
        if key == sums.ENTER and not typed and (not current or current.answer != ask.answer):
            return  # The second half of a double tap on Enter, which has arrived late.
        if not current:  # No screen would show the key, and it would join whatever is typed later.
            raise TapRefused(lambda: _(MOVED_ON))
        if key != sums.ENTER:
            self.put(ask, text=sums.after_key(typed, key, ask.allowed[-1], keeps_plus=ask.subtracts))
        elif fault := sums.fault(typed, ask.allowed):
            raise TapRefused(fault)
        else:
            self.gate.give(ask, sums.value(typed, subtracts=ask.subtracts), self.enterer)

    # Towers

    def picked_tower(self, ask: AnyAsk) -> Tower | None:
        return draft.tower if (draft := self.of(ask)) else None

    def tap_tower(self, ask: TowerAsk[A], tower: Tower) -> None:
        picked = self.picked_tower(ask)
        if (value := ask.value_of(picked, tower)) is not None:
            self.gate.give(ask, value, self.enterer)
        else:
            self.put(ask, tower=None if tower == picked else tower)


class TopsEditor(NamedTuple):
    """The number on top of each of a seat's towers, and its chance points."""

    drafts: Drafts
    ask: TopsAsk

    @property
    def changes(self) -> tuple[TypedTops, ...]:
        return draft.tops if (draft := self.drafts.of(self.ask)) else ()

    @property
    def typed(self) -> TypedTops:
        return self.changes[-1] if self.changes else TypedTops()

    @property
    def shown(self) -> Tops:
        (values, points), known = self.typed, self.ask.answer or self.ask.tracked
        return Tops(known.values if values is None else values, known.points if points is None else points)

    @property
    def is_old(self) -> bool:
        """Whether the tops on show are only as they were last tracked."""
        return self.ask.is_old and self.typed.values is None

    def add(self, value: int) -> None:
        """The first number replaces old tops, and also those that came in from another screen."""
        entries = (one for one in self.drafts.gate.game.pending.recent if one.ask == self.ask.id)
        is_anothers = self.ask.answer and any(one.known_to[0] != self.drafts.enterer for one in entries)
        kept = () if self.typed.values is None and (self.is_old or is_anothers) else self.shown.values
        if len(kept) >= MOST_TOPS:
            raise TapRefused(lambda: _("Nobody can have more than {most} towers", most=MOST_TOPS))
        self.change(values=(*kept, value))

    def remove(self, index: int) -> None:
        self.change(values=self.shown.values[:index] + self.shown.values[index + 1 :])

    def change(self, **typed: object) -> None:
        changed = self.typed._replace(**typed)  # type: ignore[arg-type]
        self.drafts.put(self.ask, tops=(*self.changes[-UNDOABLE_CHANGES:], changed))

    def undo(self) -> None:
        self.drafts.put(self.ask, tops=self.changes[:-1])

    def hand_in(self) -> bool:
        """Says whether the tops are in, and have raised no question."""
        gate, enterer = self.drafts
        gate.check_may_enter(enterer)
        if self.ask.key(self.shown) == self.ask.answer_key:
            self.drafts.cancel(self.ask)
        else:
            gate.give(self.ask, self.shown, enterer)
        return not gate.is_held_up(enterer)
