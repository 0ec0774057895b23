"""Cards that arrive from the reader."""

from collections import deque
from collections.abc import Callable
from typing import Any

import msgspec

from companion.pancake.events import Card
from companion.pancake.state import PancakePhase
from hardware.signals import Tag
from ui.flow.services.tags import JustLearnt
from ui.games.pancake.pending import PancakePage
from ui.games.pancake.secrets import on_show_from
from ui.games.pancake.tags.meanings import CARD, card_of, learn_card
from ui.i18n import _

COUNTED = "counted tags"
"""The note that keeps a card of this trick from counting again after a restart."""


def _stored_counts(notes: dict[str, Any]) -> dict[str, tuple[int, Card]]:
    try:
        return msgspec.convert(notes.get(COUNTED, {}), dict[str, tuple[int, Card]])
    except msgspec.ValidationError:
        return {}


class CardQueue:
    def __init__(
        self, page: PancakePage, wants_a_card: Callable[[], bool], enter_card: Callable[[Card], None]
    ) -> None:
        self._page, self._wants_a_card, self._enter_card = page, wants_a_card, enter_card
        self._tags, self._feedback = page.context.tags, page.context.feedback
        self.waiting: deque[str] = deque()
        self._counted = _stored_counts(page.match.notes)
        """Which event each tag became. Once that is undone, the tag counts again."""
        self._learnt = JustLearnt(page.match.log, self._tags, self._feedback)

    def on_tag(self, tag: Tag) -> None:
        uid = tag.uid
        if not self._tags.accepts(tag, CARD):
            return
        if self.has_counted(uid):
            self._feedback.say(lambda: _("That card is in already"))
        elif not self._wants_a_card():
            self._feedback.refuse(lambda: _("No card is needed just now"))
        elif self._is_busy():
            if uid not in self.waiting and uid != self._page.pending.new_tag:
                self.waiting.append(uid)
                self._feedback.cue("accept")
            self._feedback.say(lambda: _("That card waits its turn"))
        else:
            self._take(uid)

    def catch_up(self) -> None:
        """Enters what was waiting. It is the next card played, so never the one that a move uncovered."""
        if not self._page.pending.last_card:
            self._learnt.forget_if_undone()
        while self.waiting and not self._is_busy() and self._page.state.phase is not PancakePhase.UNCOVER:
            if self._wants_a_card():
                self._take(self.waiting[0])
            else:
                self.waiting.clear()
                self._feedback.refuse(lambda: _("No card is needed just now"))

    def on_key(self, card: Card) -> None:
        """A card from the keypad, which may be the answer to "which card is this?"."""
        if uid := self._page.pending.new_tag:
            learn_card(self._tags, uid, card)
            self._learnt.note(uid)
            self._enter(uid, card)
        else:
            self._enter_card(card)

    def has_counted(self, uid: str) -> bool:
        if uid not in self._counted:
            return False
        (index, card), log = self._counted[uid], self._page.match.log
        if index == len(log.events):
            return self._page.pending.last_card == card
        in_this_trick = on_show_from(log, stacked_showing=True) <= index < len(log.events)
        return in_this_trick and getattr(log.events[index], "card", None) == card

    def brought(self, index: int) -> bool:
        """Whether the reader entered this event, so that it cannot have been a finger's slip."""
        return any(at == index for at, _card in self._counted.values())

    def _is_busy(self) -> bool:
        page = self._page
        return page.state.phase is PancakePhase.CHANCE or bool(page.pending.last_card or page.pending.new_tag)

    def _take(self, uid: str) -> None:
        if uid in self.waiting:
            self.waiting.remove(uid)
        self._feedback.cue("accept")
        if card := card_of(self._tags, uid):
            self._enter(uid, card)
        else:
            self._page.update_pending(new_tag=uid)

    def _enter(self, uid: str, card: Card) -> None:
        log = self._page.match.log
        recent = range(on_show_from(log, stacked_showing=True), len(log.events))
        self._counted = {other: made for other, made in self._counted.items() if made[0] in recent}
        self._counted[uid] = len(log.events), card
        self._page.match.notes[COUNTED] = msgspec.to_builtins(self._counted)  # Stored along with the card.
        self._enter_card(card)
