"""Cards, towers and card keys, as a phone shows them."""

from collections.abc import Callable

from companion.pancake.events import Card
from companion.pancake.state import Top
from ui.flow.toolkit.blocks import CardKeys, Piece
from ui.flow.toolkit.controls import Controls, TapRefused
from ui.games.pancake.deck import COLOURS, Deck
from ui.games.pancake.words import card_name
from ui.i18n import _


def piece(deck: Deck, card: Card | Top, tap: str = "", style: str = "") -> Piece:
    face = deck.face(card)
    if face.value is None:
        return Piece("?", "", _("a card"), face.height - 1, tap, style)
    spoken = card_name(Card(card.colour, face.value)) if card.colour else ""
    return Piece(str(face.value), face.look, spoken, max(0, face.height - 1), tap, style)


def card_keys(
    deck: Deck, controls: Controls, name: str, put: Callable[[Card], object], about: object
) -> CardKeys:
    colours = {look: colour for colour, look in reversed(deck.looks.items())}

    def on_key(key: str) -> None:
        look, _colon, value = key.partition(":")
        if look not in colours or value not in map(str, deck.values):
            raise TapRefused(lambda: _("That cannot be entered here"))
        put(Card(colours[look], int(value)))

    controls.add_keypad(name, on_key, about=about)
    return CardKeys(name, {look: _(look) for look in COLOURS if look in colours}, deck.values)
