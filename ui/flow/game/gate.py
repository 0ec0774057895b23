"""The one way from an answer to an event, so that every enterer is checked alike and hears the same."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple, Protocol

from msgspec.structs import replace

from ui.flow.asks import repeats
from ui.flow.asks.answers import COMPUTER, READER, TABLE, Answer, Enterer
from ui.flow.asks.kinds import A, AnyAsk, Ask, AskId, ButtonAsk, CardAsk, NumberAsk, Objection, Reply
from ui.flow.asks.repeats import Entered
from ui.flow.game.open_game import AnyGame, OpenGame
from ui.flow.game.pending import PendingInput, Waiting
from ui.flow.toolkit.controls import Action, Controls, TapRefused
from ui.flow.toolkit.timing import DOUBLE_TAP_SECONDS
from ui.flow.toolkit.views import Control
from ui.i18n import N_, Phrase, _

IN_ALREADY = N_("That has been entered already, so this tap did not count")
MOVED_ON = N_("The game had moved on, so that tap did not count")


class Asker(Protocol):
    """What the gate needs of a game's controller."""

    def asks(self) -> Sequence[AnyAsk]: ...

    def answered_ask(self, id: AskId) -> AnyAsk | None: ...

    def on_late_answer(self, answer: Answer) -> None: ...


class TagReader(Protocol):
    def with_tag(self, pending: PendingInput, ask: AnyAsk, answer: Answer) -> PendingInput: ...

    def save_learnt_tag(self) -> None: ...

    def take_waiting(self, uid: str) -> bool: ...


class HeldAnswer(NamedTuple):
    enterer: Enterer
    ask: AskId
    objection: Objection
    go_on: Action
    """What overruling the objection does."""


class Gate:
    def __init__(self, game: AnyGame, asker: Asker) -> None:
        self.game: OpenGame = game
        self.reader: TagReader | None = None
        self._asker = asker
        self._questions: dict[Enterer, HeldAnswer] = {}
        self._picked: tuple[int, int] | None = None
        """A seat and a round. Unlike the pending seat, this is only ever one that somebody named."""
        self._latest: dict[Enterer, tuple[Answer, float]] = {}

    def give(self, ask: Ask[A], value: A, enterer: Enterer, **more: Any) -> None:
        """Answers the ask as the enterer's screen shows it, or as it did when their draft was begun."""
        draft = self.game.pending.draft(ask.id, enterer)
        replaces = draft.replaces if draft else ask.answer_key
        self.submit(Answer(ask.id, value, enterer, ask.about, replaces, ask.count, **more))

    def submit(self, answer: Answer) -> None:
        """Enters the answer, or holds it back behind a question. Raises TapRefused, or what `put` does."""
        self.check_may_enter(answer.enterer)
        asks = self._asker.asks()
        ask = self.find(answer.ask, asks)
        is_late = not ask or (ask.answer is None and ask.about != answer.about)
        if (is_twice := self._is_tapped_twice(answer, ask)) and is_late:
            return
        if not ask or is_late:
            self._asker.on_late_answer(answer)
            is_in = any(entry.ask == answer.ask for entry in self.game.pending.recent)
            raise TapRefused(partial(_, IN_ALREADY if is_in else MOVED_ON))
        entries = repeats.standing(self.game.pending.recent, asks, self.game.round)
        if ask.answer is not None and ask.key(answer.value) == ask.answer_key:
            self.game.put_pending(self._closed(ask, answer.enterer))
            raise TapRefused(in_already(partial(ask.name, answer.value)))
        if question := self._question_about(ask, answer, entries, is_twice=is_twice):
            self.game.put_pending(self.game.pending.with_draft_closed(ask.id, answer.enterer))
            self.hold(question)
            return
        if isinstance(ask, CardAsk) and ask.early and answer.enterer.seat:
            rest = self._closed(ask, answer.enterer)
            waiting = Waiting(ask.id, ask.deck.key(answer.value), answer.is_sure)
            self.game.put_pending(replace(rest, queue=(*rest.queue, waiting)))
        else:
            self._commit(ask, answer, entries)
        if not answer.has_waited:
            self._latest[answer.enterer] = answer, self.game.context.clock()
            self.catch_up()

    def find(self, id: AskId, asks: Sequence[AnyAsk] | None = None) -> AnyAsk | None:
        """The ask if it is open, or else if its answer can be replaced."""
        open_asks = self._asker.asks() if asks is None else asks
        return next((ask for ask in open_asks if ask.id == id), None) or self._asker.answered_ask(id)

    def check_may_enter(self, enterer: Enterer) -> None:
        if why := self.game.waits_for():
            raise TapRefused(lambda: _("That did not count. {why}", why=_(why)))
        if (held := self._questions.get(enterer)) and held.objection.withdraw and self.find(held.ask):
            raise TapRefused(lambda: _("That did not count. First answer the question"))
        self._questions.pop(enterer, None)

    @property
    def at_the_table(self) -> Enterer:
        """Who enters what the table's keys give. They may only be saying what the reader has read."""
        return READER if self.game.pending.new_tag else TABLE

    def pick(self, seat: int) -> None:
        """Says whom the table's screen and the reader answer for next."""
        self._picked = seat, self.game.round
        self.game.update_pending(seat=seat)
        self.catch_up()

    def button(self, controls: Controls, ask: ButtonAsk, about: object = None) -> Control:
        """The ask as a control on the table's screen."""
        give = partial(self.give, ask, None, TABLE)
        return controls.add(ask.id.step, give, ask.label, detail=ask.detail, style=ask.style, about=about)

    def on_undo(self) -> None:
        self._questions.clear()
        self._latest.clear()
        self._picked = None
        self.drop_waiting(READER)

    # The checks

    def _question_about(
        self, ask: AnyAsk, answer: Answer, entries: list[Entered], *, is_twice: bool
    ) -> HeldAnswer | None:
        if ask.answer_key not in ("", answer.replaces):
            again = partial(self.submit, answer._replace(replaces=ask.answer_key))
            return HeldAnswer(answer.enterer, ask.id, _overtaken(ask, answer.value), again)
        if answer.is_sure or answer.enterer == COMPUTER:
            return None
        objection = (
            (self._counted_once(ask, answer) if is_twice else None)
            or self._if_repeated(ask, answer, entries)
            or ask.objection(answer.value)
        )
        if not objection:
            return None
        asked_about = self._entries_for(ask)

        def go_on() -> None:
            """The reply says nothing of an entry that has come in since the question was asked."""
            is_sure = self._entries_for(ask) <= asked_about
            self.submit(answer._replace(is_sure=is_sure, has_waited=False))

        return HeldAnswer(answer.enterer, ask.id, objection, go_on)

    def _entries_for(self, ask: AnyAsk) -> set[int]:
        return {entry.number for entry in self.game.pending.recent if entry.ask == ask.id}

    def _is_tapped_twice(self, answer: Answer, ask: AnyAsk | None) -> bool:
        """The only use of time here, and it judges one finger on one screen.

        Wi-Fi may hold a second tap up for any time, but that tap comes from a screen that lacks the first.
        """
        earlier, at = self._latest.get(answer.enterer, (None, 0))
        if (
            not earlier
            or earlier.value != answer.value
            or (answer.value is None and earlier.ask != answer.ask)
        ):
            return False
        if ask and ask.id == earlier.ask and answer.shown_count <= earlier.shown_count < ask.count:
            return True
        is_a_screen = answer.enterer.screen == answer.enterer
        return is_a_screen and not answer.has_waited and self.game.context.clock() - at < DOUBLE_TAP_SECONDS

    def _counted_once(self, ask: AnyAsk, answer: Answer) -> Objection | None:
        value, only_waits_again = answer.value, answer.enterer.seat and self.waiting(ask)
        if only_waits_again or not (isinstance(ask, CardAsk | ButtonAsk) and ask.name(value)):
            return None
        return Objection(
            lambda: _("{what} was tapped twice, and counted once", what=ask.name(value)),
            Reply("overrule", lambda: _("Count it again")),
        )

    def _if_repeated(self, ask: AnyAsk, answer: Answer, entries: list[Entered]) -> Objection | None:
        game, enterer, key = self.game, answer.enterer, ask.key(answer.value)
        # Who leads is often picked by one person while another is about to enter an earlier card.
        is_picked = isinstance(ask, NumberAsk) and self._is_picked(ask)
        names_side = enterer.seat or (isinstance(ask, ButtonAsk) and ask.names_its_seat) or is_picked
        waiting = (
            Entered(one.ask, key, (one.enterer,))
            for one in game.pending.queue
            if one.ask and one.ask != ask.id and isinstance(ask, CardAsk)
            if one.key == ask.deck.key(answer.value)
        )
        alike = [
            entry
            for entry in repeats.unknown_to(enterer, (*entries, *waiting), ask.id)
            if entry.key == key and (not names_side or self._may_be_one_side(entry.ask.seat, ask))
        ]
        if not alike:
            return None

        def is_the_same() -> None:
            # Of several, nobody has said which one was meant.
            told = tuple(one.told(enterer) if [one] == alike else one for one in game.pending.recent)
            self._store(replace(game.pending, recent=told), ask, answer._replace(ask=alike[-1].ask))

        return Objection(
            lambda: repeats.question(ask.name(answer.value), alike, ask.id.round, game.match.players),
            Reply("another", lambda: _("Another")),
            Reply("same", lambda: _("The same"), is_the_same),
        )

    def _is_picked(self, ask: AnyAsk) -> bool:
        return self._picked == (ask.seat, ask.id.round)

    def _may_be_one_side(self, seat: int, ask: AnyAsk) -> bool:
        """A team is asked under its first seat, which is another once the table has changed."""
        is_a_teams = isinstance(ask, NumberAsk) and ask.offered_to is not None
        return seat == ask.seat or (is_a_teams and (ask.is_offered_to(seat) or seat not in self.game.seats))

    # Questions

    def hold(self, held: HeldAnswer) -> None:
        self._questions[held.enterer] = held
        if held.enterer.screen == TABLE:
            self.game.context.feedback.forget_remark()
            self.game.context.feedback.cue("refuse")

    def question(self, screen: Enterer) -> HeldAnswer | None:
        """The one that this screen shows. One that holds an enterer up comes first."""
        own = [one for one in self._questions.values() if one.enterer.screen == screen and self.find(one.ask)]
        return min(own, key=lambda one: not one.objection.withdraw, default=None)

    def is_held_up(self, screen: Enterer) -> bool:
        return bool((held := self.question(screen)) and held.objection.withdraw)

    def replies(self, screen: Enterer, controls: Controls) -> tuple[str, tuple[Control, ...]]:
        """The screen's question in words, and its replies. Both are empty if it has none."""
        if not (held := self.question(screen)):
            return "", ()
        enterer, ask, (text, overrule, withdraw), go_on = held

        def control(reply: Reply, then: Action) -> Control:
            def act() -> None:
                del self._questions[enterer]
                reply.action()
                then()

            return controls.add(
                f"{reply.id}{screen.seat or ''}", act, reply.label(), style="alert", about=text()
            )

        withdrawing = [control(withdraw, partial(self.cancel, ask, enterer))] if withdraw else []
        return text(), (*withdrawing, control(overrule, go_on))

    def cancel(self, ask: AskId, enterer: Enterer) -> None:
        """Drops the enterer's draft, and any question about it."""
        self._questions.pop(enterer, None)
        self.game.put_pending(self.game.pending.without_draft(ask, enterer))

    # Answers that came before their turn

    def waiting(self, ask: AnyAsk) -> Any:
        """The card that waits for this ask's turn, or None."""
        key = next((one.key for one in self.game.pending.queue if one.ask == ask.id), None)
        try:
            return ask.deck.card(key) if key and isinstance(ask, CardAsk) else None
        except TapRefused:  # The box has been changed since.
            return None

    def drop_waiting(self, enterer: Enterer) -> None:
        queue = tuple(one for one in self.game.pending.queue if one.enterer != enterer)
        if queue != self.game.pending.queue:
            self.game.update_pending(queue=queue)

    def catch_up(self) -> None:
        """Enters whatever was waiting for its turn, the oldest first."""
        while any(map(self._take, self.game.pending.queue)):
            pass

    def _take(self, waiting: Waiting) -> bool:
        if not waiting.ask:
            return bool(self.reader and self.reader.take_waiting(waiting.key))
        ask, phone = self.find(waiting.ask), waiting.enterer
        if not (ask and ask.due and (card := self.waiting(ask))) or self.is_held_up(phone):
            return False
        self.game.update_pending(queue=tuple(one for one in self.game.pending.queue if one != waiting))
        self.give(ask, card, phone, is_sure=waiting.is_sure, has_waited=True)
        return True

    # Storing

    def _closed(self, ask: AnyAsk, enterer: Enterer) -> PendingInput:
        """The pending input without what was half entered for this ask. Others' typing stays."""
        pending = self.game.pending.without_draft(ask.id, enterer)
        return replace(
            pending,
            seat=None if pending.seat == ask.seat and (ask.due or not enterer.seat) else pending.seat,
            drafts=tuple(one for one in pending.drafts if one.ask != ask.id or ask.is_typed),
            queue=tuple(one for one in pending.queue if one.ask != ask.id),
        )

    def _commit(self, ask: AnyAsk, answer: Answer, entries: list[Entered]) -> None:
        game, enterer, key = self.game, answer.enterer, ask.key(answer.value)
        if key and enterer != COMPUTER:  # Otherwise one person playing with Bear would be asked.
            # A card that waits was given earlier, so it may repeat anything that has come in since.
            if not (answer.has_waited or any(one.enterer == enterer for one in game.pending.queue)):
                entries = repeats.passed_by(enterer, entries, ask, game.seats)
            entries = [
                entry
                for entry in entries
                if repeats.is_recent(entry.ask, ask.id) or entry.ask.round > ask.id.round
                if entry.ask != ask.id or ask.answer is None
            ]
            entries.append(Entered(ask.id, key, (enterer,), ask.count))
        pending = replace(self._closed(ask, enterer), recent=tuple(entries))
        self._store(pending, ask, answer, partial(ask.put, answer.value))
        if not enterer.seat or self._is_picked(ask):
            self._picked = None

    def _store(self, pending: PendingInput, ask: AnyAsk, answer: Answer, put: Action = lambda: None) -> None:
        """The pending input, with any tag that is learnt, goes to the store in one change with the event."""
        game, before, state = self.game, self.game.pending, self.game.state
        game.stage(self.reader.with_tag(pending, ask, answer) if self.reader else pending)
        try:
            put()
        except Exception:
            game.put_pending(before)
            raise
        if game.state is state:
            game.put_pending(game.pending)
        if self.reader:
            self.reader.save_learnt_tag()


def in_already(name: Phrase) -> Phrase:
    return lambda: _("{what} is in already", what=name())


def _overtaken(ask: AnyAsk, value: object) -> Objection:
    return Objection(
        lambda: _(
            "{what} was entered meanwhile. Replace it with {new}?",
            what=ask.name(ask.answer),
            new=ask.name(value),
        ),
        Reply("replace", lambda: _("Replace")),
        Reply("keep", lambda: _("Keep")),
    )
