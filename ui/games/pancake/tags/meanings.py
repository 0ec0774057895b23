"""Which card a tag stands for."""

from companion.pancake.events import Card
from ui.flow.tags import TagBook

CARD = "card"


def card_of(tags: TagBook, uid: str) -> Card | None:
    meaning = tags.meanings(CARD).get(uid)
    return Card(*meaning) if meaning else None


def learn_card(tags: TagBook, uid: str, card: Card) -> None:
    tags.learn(uid, CARD, [card.colour, card.value])
