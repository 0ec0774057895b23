"""Which card a tag stands for."""

import msgspec

from companion.events import Value
from companion.pancake.events import Card
from companion.pancake.file import MAX_COLOUR
from companion.text import is_printable
from ui.flow.services.tags import TagBook

CARD = "card"


def card_from(meaning: object) -> Card | None:
    """What is stored may have come from any stick, so a meaning that is no card is unknown."""
    try:
        colour, value = msgspec.convert(meaning, tuple[str, Value])
    except msgspec.ValidationError:
        return None
    is_colour = colour.strip() and len(colour) <= MAX_COLOUR and all(map(is_printable, colour))
    return Card(colour, value) if is_colour else None


def card_of(tags: TagBook, uid: str) -> Card | None:
    return card_from(tags.meanings(CARD).get(uid))


def learn_card(tags: TagBook, uid: str, card: Card) -> None:
    tags.learn(uid, CARD, [card.colour, card.value])
