"""What a tag stands for: a card of Pancake or a tile of Kotatsu."""

from typing import TYPE_CHECKING

from companion.log import Step
from companion.pancake.events import Card
from hardware.signals import Tag
from ui.i18n import _

if TYPE_CHECKING:
    from ui.flow.protocol import Desk
    from ui.flow.table import Table


def is_teachable(table: "Table", tag: Tag) -> bool:
    if tag.random:
        table.refuse(lambda: _("That looks like a phone or a bank card. Try one with a sticker"))
    return not tag.random


def card_of(table: "Table", uid: str) -> Card | None:
    meaning = table.store.tags().get(uid, {})
    return Card(*meaning["card"]) if "card" in meaning else None


def tile_of(table: "Table", uid: str) -> int | None:
    tile: int | None = table.store.tags().get(uid, {}).get("tile")
    return tile


def teach_card(table: "Table", uid: str, card: Card) -> None:
    table.store.put_tag(uid, {"card": [card.colour, card.value]})


def teach_tile(table: "Table", uid: str, value: int) -> None:
    table.store.put_tag(uid, {"tile": value})


class JustTaught:
    """Undoing the answer to "what is this tag?" means that it was wrong, so the tag must ask again."""

    def __init__(self, desk: "Desk") -> None:
        self._desk = desk
        self._uid = ""
        self._before: Step | None = None
        self._answer: Step | None = None

    def note(self, uid: str) -> None:
        """Call it just before the answer is entered."""
        self._uid, self._before, self._answer = uid, self._desk.match.log.to_undo, None

    def forget_if_undone(self) -> None:
        latest = self._desk.match.log.to_undo
        if self._uid and latest is self._before:
            self._desk.table.store.forget_tag(self._uid)
            self._desk.table.say(lambda: _("That tag is forgotten again"))
        self._answer = self._answer or latest
        if latest is self._before or latest is not self._answer:
            self._uid = ""
