"""Finding out, fixing and forgetting what a tag stands for."""

from functools import partial
from typing import TYPE_CHECKING

from hardware.signals import Tag
from ui.flow.dialogs import AskNumber
from ui.flow.page import Page
from ui.flow.pancake.teaching import TeachCard, TeachDeck
from ui.flow.pancake.words import card_name
from ui.flow.reading import card_of, is_teachable, teach_tile, tile_of
from ui.flow.views import Message, Prompt
from ui.i18n import _, ngettext

if TYPE_CHECKING:
    from ui.flow.table import Table


class Tags(Page):
    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        self._uid = ""

    def prompt(self) -> Prompt:
        table, uid = self.table, self._uid
        known = ngettext("{n} tag is known", "{n} tags are known", len(table.store.tags()))
        if not uid:
            text = _("Hold a card or a tile to the reader to see what it is, or to change that.")
            if table.status.reader == "none":
                text = _("No card reader is set up. With one, tapping a real card on it enters that card.")
            teach = self.control("deck", lambda: table.open(TeachDeck(table)), _("Teach a whole deck"))
            return Prompt(_("Card tags"), Message(text, "tag"), known, buttons=(teach,))
        forget = partial(table.store.forget_tag, uid) if uid in table.store.tags() else None
        return Prompt(
            _("Card tags"),
            Message(self._meaning(), "tag", uid),
            known,
            buttons=(
                self.control("forget", forget, _("Forget it")),
                self.control("tile", self._ask_tile, _("It is a tile")),
                self.control("card", lambda: table.open(TeachCard(table, uid)), _("It is a card")),
            ),
        )

    def on_tag(self, tag: Tag) -> None:
        if is_teachable(self.table, tag):
            self._uid = tag.uid
            self.table.cue("accept")

    def _meaning(self) -> str:
        if card := card_of(self.table, self._uid):
            return _("This tag is the card {card}.", card=card_name(card))
        if (tile := tile_of(self.table, self._uid)) is not None:
            return _("This tag is a chore tile worth {value}.", value=tile)
        return _("This tag is new.")

    def _ask_tile(self) -> None:
        done = partial(teach_tile, self.table, self._uid)
        self.table.open(AskNumber(self.table, lambda: _("What is this tile worth?"), str, range(100), done))
