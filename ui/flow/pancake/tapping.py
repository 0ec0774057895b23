"""Cards that arrive from the reader."""

from collections import deque
from typing import TYPE_CHECKING

from companion.pancake.events import Card
from companion.pancake.state import Phase
from hardware.signals import Tag
from ui.flow.pancake.secrets import on_show_from
from ui.flow.reading import JustTaught, card_of, is_teachable, teach_card, tile_of
from ui.i18n import _

if TYPE_CHECKING:
    from ui.flow.pancake.prompts import PancakePrompts


class Tapping:
    def __init__(self, prompts: "PancakePrompts") -> None:
        self._prompts, self._desk, self._table = prompts, prompts.desk, prompts.table
        self.waiting: deque[str] = deque()
        self._counted: dict[str, tuple[int, Card]] = {}
        """Which event each tag became. Once that is undone, the tag counts again."""
        self._taught = JustTaught(self._desk)

    def on_tag(self, tag: Tag) -> None:
        table, uid = self._table, tag.uid
        if not is_teachable(table, tag):
            return
        if tile_of(table, uid) is not None:
            table.refuse(lambda: _("That is a chore tile from the other game"))
        elif self.has_counted(uid):
            table.say(lambda: _("That card is in already"))
        elif not self._prompts.follows_cards():
            table.refuse(lambda: _("No card is needed just now"))
        elif self._is_busy():
            if uid not in self.waiting and uid != self._desk.mark.get("teach"):
                self.waiting.append(uid)
                table.cue("accept")
            table.say(lambda: _("That card waits its turn"))
        else:
            self._take(uid)

    def catch_up(self) -> None:
        """Enters what was waiting. It is the next card played, so never the one that a move uncovered."""
        if not self._prompts.asks_which_tower():
            self._taught.forget_if_undone()
        while self.waiting and not self._is_busy() and self._desk.state.phase is not Phase.UNCOVER:
            if self._prompts.follows_cards():
                self._take(self.waiting[0])
            else:
                self.waiting.clear()
                self._table.refuse(lambda: _("No card is needed just now"))

    def on_key(self, card: Card) -> None:
        """A card from the keypad, which may be the answer to "which card is this?"."""
        if uid := self._desk.mark.get("teach"):
            teach_card(self._table, uid, card)
            self._taught.note(uid)
            self._enter(uid, card)
        else:
            self._prompts.enter_card(card)

    def has_counted(self, uid: str) -> bool:
        if uid not in self._counted:
            return False
        (index, card), log = self._counted[uid], self._desk.match.log
        if index == len(log.events):
            return bool(self._desk.mark.get("last") == [card.colour, card.value])
        in_this_trick = on_show_from(log, stacked_showing=True) <= index < len(log.events)
        return in_this_trick and getattr(log.events[index], "card", None) == card

    def brought(self, index: int) -> bool:
        """Whether the reader entered this event, so that it cannot have been a finger's slip."""
        return any(at == index for at, _card in self._counted.values())

    def _is_busy(self) -> bool:
        desk = self._desk
        return desk.state.phase is Phase.CHANCE or self._prompts.asks_which_tower() or "teach" in desk.mark

    def _take(self, uid: str) -> None:
        if uid in self.waiting:
            self.waiting.remove(uid)
        self._table.cue("accept")
        if card := card_of(self._table, uid):
            self._enter(uid, card)
        else:
            self._desk.remark(teach=uid)

    def _enter(self, uid: str, card: Card) -> None:
        index = len(self._desk.match.log.events)
        self._counted = {other: made for other, made in self._counted.items() if made[0] < index}
        self._counted[uid] = index, card
        self._prompts.enter_card(card)
