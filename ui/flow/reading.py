"""What a tag stands for: a card of Pancake or a tile of Kotatsu."""

from typing import TYPE_CHECKING

from companion.pancake.events import Card
from hardware.signals import Tag
from ui.i18n import _

if TYPE_CHECKING:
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
