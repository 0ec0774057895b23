"""Teaching the reader cards away from a game: one tag, or a whole deck."""

from typing import TYPE_CHECKING

from companion.pancake.events import Card
from hardware.signals import Tag
from ui.flow.page import Page
from ui.flow.pancake.deck import deck_of, remembered_box
from ui.flow.pancake.views import Keypad
from ui.flow.pancake.words import card_name
from ui.flow.reading import is_teachable, teach_card
from ui.flow.views import Prompt
from ui.i18n import _

if TYPE_CHECKING:
    from ui.flow.table import Table


class _KeypadPage(Page):
    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        self.deck = deck_of(remembered_box(table))
        self.colour = ""

    def keypad(self) -> Keypad:
        return self.deck.keypad(
            self.table, self.colour, lambda look: setattr(self, "colour", look), self.on_card
        )

    def on_card(self, card: Card) -> None:
        raise NotImplementedError


class TeachCard(_KeypadPage):
    def __init__(self, table: "Table", uid: str) -> None:
        super().__init__(table)
        self._uid = uid

    def prompt(self) -> Prompt:
        return Prompt(_("Which card is this?"), self.keypad())

    def on_card(self, card: Card) -> None:
        teach_card(self.table, self._uid, card)
        self.table.back()


class TeachDeck(_KeypadPage):
    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        self._cards = [Card(colour, value) for colour in self.deck.looks for value in self.deck.values]
        self._latest = ""
        self.on_card(self._cards[0])

    def prompt(self) -> Prompt:
        taught = (meaning["card"] for meaning in self.table.store.tags().values() if "card" in meaning)
        ticked = frozenset(self.deck.face(Card(*card)) for card in taught)
        return Prompt(
            _("Hold {card} to the reader", card=card_name(self._wanted)),
            self.keypad()._replace(ticked=ticked, wanted=self.deck.face(self._wanted)),
            _("Tap any key to go to that card, or to teach a second copy of it"),
            buttons=(self.control("ok", self.table.back, _("Done"), style="primary"),),
        )

    def on_card(self, card: Card) -> None:
        self._wanted, self.colour, self._latest = card, card.colour, ""

    def on_tag(self, tag: Tag) -> None:
        # A card lifted and put down again must not become the next card too.
        if is_teachable(self.table, tag) and tag.uid != self._latest:
            teach_card(self.table, tag.uid, self._wanted)
            self.table.cue("accept")
            self.on_card(self._cards[(self._cards.index(self._wanted) + 1) % len(self._cards)])
            self._latest = tag.uid
