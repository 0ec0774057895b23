"""Which card a tag stands for."""

import msgspec

from companion.events import Value
from companion.pancake.events import Card
from companion.pancake.file import MAX_COLOUR
from companion.text import is_printable
from ui.flow.game.tag_answers import TaggedPieces
from ui.games.pancake.deck import CARD, card_name


def card_from(meaning: object) -> Card | None:
    """What is stored may have come from any stick, so a meaning that is no card is unknown."""
    try:
        colour, value = msgspec.convert(meaning, tuple[str, Value])
    except msgspec.ValidationError:
        return None
    is_colour = colour.strip() and len(colour) <= MAX_COLOUR and all(map(is_printable, colour))
    return Card(colour, value) if is_colour else None


def meaning_of(card: Card) -> object:
    return [card.colour, card.value]


# A card that has waited is the next one played, and so never the one that a move uncovered.
CARDS = TaggedPieces(CARD, card_from, meaning_of, card_name, lambda ask: ask.id.step != "uncover")
