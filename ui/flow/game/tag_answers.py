"""Answers from the card reader. A tag names no seat, so it answers what the table's screen is asking."""

from functools import partial
from typing import Generic

from msgspec.structs import replace

from hardware.signals import Tag
from ui.flow.asks import repeats
from ui.flow.asks.answers import READER, TABLE, Answer
from ui.flow.asks.kinds import A, AnyAsk, AskId, Objection, Reply
from ui.flow.game.controller import AnyController
from ui.flow.game.game_ui import TagKind
from ui.flow.game.gate import HeldAnswer, in_already
from ui.flow.game.pending import LearntTag, PendingInput, Waiting
from ui.i18n import _, speaking


class TagAnswers(Generic[A]):
    def __init__(self, controller: AnyController, kind: TagKind[A]) -> None:
        self._controller, self._game, self._kind = controller, controller.game, kind
        self._gate, self._context = controller.gate, controller.context
        self._gate.reader = self
        self.save_learnt_tag()  # The power may have gone just after the event was stored.

    def on_tag(self, tag: Tag) -> None:
        uid, pending = tag.uid, self._game.pending
        if not self._context.tags.accepts(tag, self._kind.name):
            return
        if uid == pending.new_tag or (Waiting(None, uid) in pending.queue and not self._ask()):
            self._context.feedback.say(lambda: _("That card waits its turn"))
        elif (answered := pending.tags.get(uid)) and self._is_used(answered):
            again = Objection(
                in_already(lambda: _("That card")), Reply("overrule", lambda: _("Count it again"))
            )
            if not (asked := self._ask()):  # With nothing to count it for, the offer would never go away.
                self._context.feedback.refuse(again.text)
            else:
                self._gate.hold(HeldAnswer(READER, asked.id, again, partial(self._arrive, uid, True)))
        else:
            self._arrive(uid)

    def forget_if_undone(self) -> None:
        """Undoing the answer to "what is this tag?" means that it was wrong, so the tag must ask again."""
        if (learnt := self._game.pending.learnt_tag) and self._is_asked_again(learnt.ask):
            self._game.update_pending(learnt_tag=None)
            self._context.tags.forget(learnt.uid)
            self._context.feedback.say(lambda: _("That tag is forgotten again"))

    def _arrive(self, uid: str, is_sure: bool = False) -> None:
        self._context.feedback.cue("accept")
        if ask := self._ask():
            self._answer(ask, uid, is_sure=is_sure)
        elif (value := self._meaning(uid)) is None:  # Asked later what it is, nobody would know which tag.
            self._context.feedback.refuse(lambda: _("That tag is new. Hold it up again at its turn"))
        elif self._may_be_a_repeat(value):  # By its turn, the reader may have gone past the first one.
            what = partial(self._kind.piece_name, value)
            self._context.feedback.refuse(
                lambda: _("{what} is in already. If this is another, hold it up at its turn", what=what())
            )
        else:
            self._game.update_pending(queue=(*self._game.pending.queue, Waiting(None, uid)))
            self._context.feedback.say(lambda: _("That card waits its turn"))

    def _may_be_a_repeat(self, value: A) -> bool:
        with speaking("en"):
            key = self._kind.piece_name(value)
        return any(one.key == key and READER not in one.known_to for one in self._game.pending.recent)

    def _answer(self, ask: AnyAsk, uid: str, **more: bool) -> None:
        pending, value = self._game.pending, self._meaning(uid)
        queue = tuple(one for one in pending.queue if one != Waiting(None, uid))
        self._game.update_pending(queue=queue, new_tag=uid if value is None else None)
        if value is not None:
            self._gate.give(ask, value, READER, tag=uid, **more)

    # For the gate

    def take_waiting(self, uid: str) -> bool:
        """Says whether its turn had come."""
        if not ((ask := self._ask()) and self._kind.takes_waiting(ask)):
            return False
        self._answer(ask, uid, has_waited=True)
        return True

    def with_tag(self, pending: PendingInput, ask: AnyAsk, answer: Answer) -> PendingInput:
        """Notes which tag gave the answer, or has just been told what it stands for."""
        is_a_repeat_elsewhere = answer.ask != ask.id and answer.enterer.screen != TABLE
        if is_a_repeat_elsewhere or ask.id.step not in self._kind.steps:
            return pending
        tag, learnt = answer.tag, None
        if pending.new_tag and (asked := self._controller.asked_at_table()) and asked.id == ask.id:
            if self._is_about_the_new_tag(ask, answer):
                tag = pending.new_tag
                learnt = LearntTag(tag, self._kind.write(answer.value), answer.ask)
            pending = replace(pending, new_tag=None)
        others = {uid: one for uid, one in pending.tags.items() if one != ask.id}
        return replace(pending, tags=others | {tag: answer.ask} if tag else others, learnt_tag=learnt)

    def save_learnt_tag(self) -> None:
        if (learnt := self._game.pending.learnt_tag) and self._meaning(learnt.uid) is None:
            self._context.tags.learn(learnt.uid, self._kind.name, learnt.meaning)

    def _is_about_the_new_tag(self, ask: AnyAsk, answer: Answer) -> bool:
        """A phone has not been shown the tag, so its player's piece must be the only one that it can be."""
        if answer.enterer.screen == TABLE:
            return True
        pending = self._game.pending
        is_alone = pending.seat == ask.seat or sum(one.due for one in self._controller.asks()) == 1
        unread = repeats.unknown_to(READER, pending.recent, ask.id)
        may_be_read = (
            one.ask.step in self._kind.steps and one.ask not in pending.tags.values() for one in unread
        )
        return is_alone and not any(may_be_read)

    def _ask(self) -> AnyAsk | None:
        """While the table has a question to reply to, nobody knows whose the next piece is."""
        ask = None if self._game.pending.new_tag else self._controller.asked_at_table()
        return ask if ask and ask.id.step in self._kind.steps and not self._gate.is_held_up(TABLE) else None

    def _is_used(self, answered: AskId) -> bool:
        is_back = answered.round < self._game.round and self._kind.is_dealt_again
        return not (is_back or self._is_asked_again(answered))

    def _is_asked_again(self, id: AskId) -> bool:
        return id.round > self._game.round or any(ask.id == id for ask in self._controller.asks())

    def _meaning(self, uid: str) -> A | None:
        return self._kind.read(self._context.tags.meanings(self._kind.name).get(uid))
