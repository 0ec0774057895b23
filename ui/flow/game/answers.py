"""The one way from input to an event, so that every source is checked alike and hears the same."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, Protocol

from msgspec.structs import replace

from ui.flow.asks import sums
from ui.flow.asks.kinds import A, AnyAsk, Ask, AskId, ButtonAsk, CardAsk, NumberAsk, Objection, Source
from ui.flow.asks.repeats import Arrival, Repeats
from ui.flow.asks.typists import Hand, Typists, hand_of
from ui.flow.game.open_game import AnyGame, OpenGame
from ui.flow.game.pending import PendingInput, TypedSoFar, Waiting
from ui.flow.toolkit.controls import Action, Controls, TapRefused
from ui.flow.toolkit.views import Control
from ui.i18n import Phrase, _


class TagSource(Protocol):
    """The reader's side, in a game that has one."""

    def learn(self, ask: AnyAsk, value: Any, source: Source) -> tuple[str, float] | None: ...

    def take_waiting(self, uid: str) -> bool: ...

    def on_entry(self, ask: AnyAsk, value: Any, tag: str | None) -> None: ...


class Doubt(NamedTuple):
    """An answer that is being held back."""

    objection: Objection
    overrule: Action
    withdraw: Action
    ask: AskId | None

    def replies(self, controls: Controls, hand: Hand) -> tuple[Control, ...]:
        objection, seat = self.objection, hand or ""
        replies = (
            ("overrule", self.overrule, objection.overrule),
            ("withdraw", self.withdraw, objection.withdraw),
        )
        return tuple(
            controls.add(f"{id}{seat}", action, label(), style="alert")
            for id, action, label in replies
            if label
        )


def in_already(name: Phrase) -> Objection:
    return Objection(lambda: _("{what} is in already", what=name()), lambda: _("Count it again"))


class Answers:
    def __init__(
        self, game: AnyGame, asks: Callable[[], Sequence[AnyAsk]], on_scores: Callable[[], bool]
    ) -> None:
        self._game: OpenGame = game
        self._asks, self._on_scores = asks, on_scores
        self._feedback, self._clock = game.context.feedback, game.context.clock
        self.repeats, self._typists = Repeats(), Typists(self._clock)
        self._doubts: dict[Hand, Doubt] = {}
        self._overruled: dict[int, tuple[AskId, object]] = {}
        """Each seat's latest, so that a card which then waits for its turn is not questioned again."""
        self._picked: int | None = None
        """Unlike the pending seat, this is only ever one that somebody named."""
        self.reader: TagSource | None = None

    def pick(self, seat: int) -> None:
        """Whom the table's screen and the reader answer for next."""
        self._picked = seat
        self._doubts.pop(None, None)
        self.end_run()
        self._game.update_pending(seat=seat)
        self.catch_up()

    def give(self, ask: Ask[A], value: A, source: Source, tag: str | None = None) -> None:
        """Raises what the ask's `put` does, with nothing changed."""
        arrival = self._arrival(ask, value, source)
        if self.reader and (learnt := self.reader.learn(ask, value, source)):
            tag = learnt[0]
            if source is not Source.PHONE:
                source, arrival = Source.READER, arrival._replace(source=Source.READER, at=learnt[1])
        objection = self.repeated(arrival) if ask.name else None
        if objection := objection or (ask.objection(value) if ask.objection else None):
            self.put_typed(ask, "", source)
            overrule = partial(self._overrule, ask.id, value, source, tag)
            self.hold(hand_of(ask.seat, source), objection, overrule, ask.id)
        else:
            self.accept(ask, value, source, tag)

    def accept(self, ask: Ask[A], value: A, source: Source, tag: str | None = None) -> None:
        """For an answer that has passed its checks."""
        self._doubts.pop(hand_of(ask.seat, source), None)
        if isinstance(ask, CardAsk) and ask.early and source is Source.PHONE:
            self.repeats.note(self._arrival(ask, value, source))
            rest = self._without(ask.id)
            self._game.put_pending(replace(rest, queue=(*rest.queue, Waiting(ask.id, ask.deck.key(value)))))
        else:
            self._enter(ask, value, source, tag)
        self.catch_up()

    def button(self, controls: Controls, ask: ButtonAsk, about: object = None) -> Control:
        """The ask as a control on the table's screen."""
        give = partial(self.give, ask, None, Source.TOUCH)
        return controls.add(ask.id.step, give, ask.label, detail=ask.detail, style=ask.style, about=about)

    def catch_up(self) -> None:
        """Enters whatever was waiting for its turn, the oldest first."""
        while any(map(self._take, self._game.pending.queue)):
            pass

    # What is half entered

    def typed(self, ask: AskId) -> str:
        return next((one.text for one in self._game.pending.typed if one.ask == ask), "")

    def put_typed(self, ask: AnyAsk, text: str, source: Source) -> None:
        others = tuple(one for one in self._game.pending.typed if one.ask != ask.id)
        own = (TypedSoFar(ask.id, text, source is Source.PHONE),) if text else ()
        if not text:
            self._typists.release(ask.id)
        self._game.update_pending(typed=(*others, *own))

    def claim(self, ask: AnyAsk, source: Source, *, ends_run: bool = False) -> bool:
        """Before a key goes into a draft. See `Typists.claim`."""
        hand = hand_of(ask.seat, source)
        self._doubts.pop(hand, None)
        return self._typists.claim(ask.id, hand, self._game.name(ask.seat), ends_run=ends_run)

    def end_run(self) -> None:
        """The table has turned to another seat on purpose."""
        self._typists.end_run(None)

    def press(self, ask: NumberAsk, key: str, source: Source) -> None:
        typed = self.typed(ask.id)
        if self.claim(ask, source, ends_run=key == sums.ENTER):
            typed = sums.closed(typed)
        try:
            if key != sums.ENTER:
                typed = sums.after_key(typed, key, ask.allowed[-1], keeps_plus=ask.subtracts)
            elif fault := sums.fault(typed, ask.allowed):
                raise TapRefused(fault)
        finally:
            self.put_typed(ask, typed, source)
        if key == sums.ENTER:
            self.give(ask, sums.value(typed, subtracts=ask.subtracts), source)

    def waiting(self, ask: CardAsk[A]) -> A | None:
        """The card that was given for this ask before its turn."""
        try:
            return next(
                (ask.deck.card(one.key) for one in self._game.pending.queue if one.ask == ask.id), None
            )
        except TapRefused:  # The box has been changed since.
            return None

    def drop_waiting(self, seat: int | None) -> None:
        """That seat's cards, or else the tags."""
        queue = tuple(one for one in self._game.pending.queue if (one.ask and one.ask.seat) != seat)
        if queue != self._game.pending.queue:
            self._game.update_pending(queue=queue)

    # Doubts

    def repeated(self, arrival: Arrival) -> Objection | None:
        earlier = self.repeats.earlier(arrival)
        if not earlier:
            return None
        is_waiting = earlier.ask == arrival.ask and any(
            one.ask == earlier.ask for one in self._game.pending.queue
        )
        return None if is_waiting else in_already(earlier.name)

    def hold(self, hand: Hand, objection: Objection, overrule: Action, ask: AskId | None) -> None:
        """The doubt goes when that ask does."""

        def reply(*actions: Action) -> None:
            self._doubts.pop(hand, None)
            for action in actions:
                action()

        overruled = partial(reply, objection.on_overrule, overrule)
        self._doubts[hand] = Doubt(objection, overruled, partial(reply, objection.on_withdraw), ask)
        if hand is None:
            self._feedback.forget_remark()
            self._feedback.cue("refuse")

    def doubt(self, hand: Hand) -> Doubt | None:
        doubt = self._doubts.get(hand)
        return doubt if doubt and (not doubt.ask or self._open(doubt.ask)) else None

    def on_undo(self, seat: int | None) -> None:
        self.repeats.forget(seat)
        self._doubts.clear()
        self._picked = None
        self.drop_waiting(None)

    def _overrule(self, id: AskId, value: object, source: Source, tag: str | None) -> None:
        if ask := self._open(id):
            self._overruled[ask.seat] = id, value
            self.accept(ask, value, source, tag)

    def _open(self, id: AskId) -> AnyAsk | None:
        return next((ask for ask in self._asks() if ask.id == id), None)

    def _arrival(self, ask: Ask[A], value: A, source: Source) -> Arrival:
        # A pick may have been made for a card that turned out to be in, and so vouches only for a number.
        is_picked = isinstance(ask, NumberAsk) and self._picked == ask.seat
        return Arrival(
            ask.thing,
            value,
            partial(ask.name, value) if ask.name else str,
            source,
            self._typists.began(ask.id),
            ask.id,
            names_its_seat=source is Source.PHONE or isinstance(ask, ButtonAsk) or is_picked,
            is_one_key=isinstance(ask, CardAsk | ButtonAsk),
        )

    def _take(self, waiting: Waiting) -> bool:
        if not waiting.ask:
            return bool(self.reader and self.reader.take_waiting(waiting.key))
        ask = self._open(waiting.ask)
        if not (isinstance(ask, CardAsk) and ask.due and (card := self.waiting(ask))):
            return False
        is_settled = self._overruled.get(ask.seat) == (ask.id, card)
        if not is_settled and ask.objection and (objection := ask.objection(card)):
            self._game.put_pending(self._without(ask.id))
            self.hold(ask.seat, objection, partial(self._overrule, ask.id, card, Source.PHONE, None), ask.id)
            return True
        learnt = self.reader and self.reader.learn(ask, card, Source.PHONE)
        self._enter(ask, card, Source.PHONE, learnt[0] if learnt else None)
        return True

    def _without(self, ask: AskId) -> PendingInput:
        pending = self._game.pending
        typed = tuple(one for one in pending.typed if one.ask != ask)
        return replace(pending, typed=typed, queue=tuple(one for one in pending.queue if one.ask != ask))

    def _enter(self, ask: Ask[A], value: A, source: Source, tag: str | None) -> None:
        game, before, state = self._game, self._game.pending, self._game.state
        arrival = self._arrival(ask, value, source)._replace(at=self._clock())
        reading = source is Source.PHONE and self._on_scores() and ask.id.round == game.round
        tags = {uid: one for uid, one in before.tags.items() if one != ask.id}
        tags |= {tag: ask.id} if tag else {}
        seat = None if before.seat == ask.seat and ask.due else before.seat
        game.stage(replace(self._without(ask.id), tags=tags, seat=seat, still_reading=reading))
        try:
            ask.put(value)
        except Exception:
            game.put_pending(before)
            raise
        if game.state is state:
            game.put_pending(game.pending)
        if isinstance(ask, NumberAsk):
            self._typists.release(ask.id)
            if source is not Source.PHONE and ask.name:
                self._typists.refuse_run(ask.seat, in_already(arrival.name).text)
        if self.reader:
            self.reader.on_entry(ask, value, tag)
        self._doubts = {hand: doubt for hand, doubt in self._doubts.items() if doubt.ask != ask.id}
        if ask.name:
            self.repeats.note(arrival)
        if source is not Source.PHONE or self._picked == ask.seat:
            self._picked = None
