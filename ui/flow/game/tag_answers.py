"""Answers from the card reader. A tag names no seat, so it answers what the table's screen is asking."""

from functools import partial
from typing import Generic

from hardware.signals import Tag
from ui.flow.asks.kinds import A, AnyAsk, AskId, Objection, Source
from ui.flow.asks.repeats import Arrival
from ui.flow.game.answers import in_already
from ui.flow.game.controller import AnyController
from ui.flow.game.game_ui import TagKind
from ui.flow.game.pending import Waiting
from ui.i18n import _


class TagAnswers(Generic[A]):
    def __init__(self, controller: AnyController, kind: TagKind[A]) -> None:
        self._controller, self._game, self._kind = controller, controller.game, kind
        self._answers, self._context = controller.answers, controller.context
        self._answers.reader = self
        self._came_at = self._context.clock()
        self._may_be_a_repeat = False
        """Of the new tag: whether it came so soon after another hand's answer that it may be that piece."""
        self._taught = ""
        self._learnt: tuple[str, AskId] | None = None

    def on_tag(self, tag: Tag) -> None:
        uid, pending, answers = tag.uid, self._game.pending, self._answers
        if not self._context.tags.accepts(tag, self._kind.name):
            return
        if Waiting(None, uid) in pending.queue and self._ask():  # It was held up too early the first time.
            self._unqueue(uid)
            self._arrive(uid)
        elif uid == pending.new_tag or Waiting(None, uid) in pending.queue:
            self._context.feedback.say(lambda: _("That card waits its turn"))
        elif (answered := pending.tags.get(uid)) and not self._is_asked_again(answered):
            self._hold(uid, in_already(lambda: _("That card")))
        elif (
            not self._ask() and (value := self._meaning(uid)) and (twice := answers.repeated(self._of(value)))
        ):
            self._hold(uid, twice)
        else:
            self._arrive(uid, check=True)

    def forget_if_undone(self) -> None:
        """Undoing the answer to "what is this tag?" means that it was wrong, so the tag must ask again."""
        if self._learnt and self._is_asked_again(self._learnt[1]):
            self._context.tags.forget(self._learnt[0])
            self._context.feedback.say(lambda: _("That tag is forgotten again"))
            self._learnt = None

    def _arrive(self, uid: str, *, check: bool = False) -> None:
        self._context.feedback.cue("accept")
        if ask := self._ask():
            self._answer(ask, uid, check=check)
            return
        if value := self._meaning(uid):
            self._answers.repeats.note(self._of(value))
        self._game.update_pending(queue=(*self._game.pending.queue, Waiting(None, uid)))
        self._context.feedback.say(lambda: _("That card waits its turn"))

    def _hold(self, uid: str, objection: Objection) -> None:
        asked = self._controller.asked_at_table()
        self._answers.hold(None, objection, partial(self._arrive, uid), asked.id if asked else None)

    def _answer(self, ask: AnyAsk, uid: str, *, check: bool) -> None:
        if (value := self._meaning(uid)) is None:
            self._came_at = self._context.clock()
            self._may_be_a_repeat = self._answers.repeats.any_besides(Source.READER, self._came_at)
            self._game.update_pending(new_tag=uid)
        else:
            (self._answers.give if check else self._answers.accept)(ask, value, Source.READER, uid)

    # For `Answers`

    def take_waiting(self, uid: str) -> bool:
        """Says whether its turn had come."""
        if not ((ask := self._ask()) and self._kind.takes_waiting(ask)):
            return False
        self._unqueue(uid)
        if (value := self._meaning(uid)) and ask.objection and (objection := ask.objection(value)):
            self._hold(uid, objection)
        else:
            self._answer(ask, uid, check=False)
        return True

    def learn(self, ask: AnyAsk, value: A, source: Source) -> tuple[str, float] | None:
        """If this answer says what the new tag is: that tag, and when it came."""
        pending = self._game.pending
        asked = self._controller.asked_at_table() if pending.new_tag else None
        if not (pending.new_tag and asked and asked.id == ask.id and ask.thing == self._kind.name):
            return None
        self._game.update_pending(new_tag=None)
        # A phone has not been shown the tag, so its player's must be the only piece that it can be.
        alone = pending.seat == ask.seat or sum(one.due for one in self._controller.asks()) == 1
        if source is Source.PHONE and (self._may_be_a_repeat or not alone):
            return None
        self._context.tags.learn(pending.new_tag, self._kind.name, self._kind.write(value))
        self._taught = pending.new_tag
        return pending.new_tag, self._came_at

    def on_entry(self, ask: AnyAsk, value: A, tag: str | None) -> None:
        if ask.thing != self._kind.name:
            return
        self._learnt, self._taught = (tag, ask.id) if tag and tag == self._taught else None, ""
        for waiting in () if tag else self._game.pending.queue:
            if not waiting.ask and self._meaning(waiting.key) == value:
                self._unqueue(waiting.key)
                self._hold(waiting.key, in_already(partial(self._kind.piece_name, value)))

    def _ask(self) -> AnyAsk | None:
        ask = self._controller.asked_at_table()
        return ask if ask and ask.thing == self._kind.name and not self._game.pending.new_tag else None

    def _is_asked_again(self, id: AskId) -> bool:
        later = id.round > self._game.round
        return later or any(ask.id == id for ask in self._controller.asks())

    def _meaning(self, uid: str) -> A | None:
        return self._kind.read(self._context.tags.meanings(self._kind.name).get(uid))

    def _of(self, value: A) -> Arrival:
        name, now = partial(self._kind.piece_name, value), self._context.clock()
        return Arrival(self._kind.name, value, name, Source.READER, now, None)

    def _unqueue(self, uid: str) -> None:
        pending = self._game.pending
        self._game.update_pending(queue=tuple(one for one in pending.queue if one != (None, uid)))
