"""The players that the companion knows."""

from functools import partial

from companion.store import Player
from ui.flow.dialogs import Dialog
from ui.flow.keyboard import AskName
from ui.flow.page import Page
from ui.flow.views import Prompt, Row, Rows
from ui.i18n import _


class Roster(Page):
    def prompt(self) -> Prompt:
        table = self.table
        players = table.store.players()
        showing, pager = self.paged(len(players))
        ask = partial(table.open, AskName(table, lambda: _("New name"), table.store.add_player))
        return Prompt(
            _("Players"),
            Rows(tuple(self._row(players[index]) for index in showing), _("Nobody yet.")),
            _("Past games follow a new name"),
            buttons=(self.control("new", ask, _("New name"), style="primary"),),
            pager=pager,
        )

    def _row(self, player: Player) -> Row:
        rename = self.control(f"rename:{player.name}", partial(self._ask_name, player), _("Rename"))
        delete = self.control(f"delete:{player.name}", partial(self._ask_to_delete, player), _("Delete"))
        return Row(player.name, controls=(rename, delete))

    def _ask_name(self, player: Player) -> None:
        def done(name: str) -> None:
            store, preferences = self.table.store, self.table.preferences
            store.rename_player(player.id, name)
            renamed = {player.name: store.add_player(name).name}
            preferences.seating = {place: renamed.get(old, old) for place, old in preferences.seating.items()}
            # Pages further down hold the old name: a half-made seating, or a stored game.
            del self.table.pages[1 : self.table.pages.index(self) - 1]

        self.table.open(AskName(self.table, lambda: _("Rename {name}", name=player.name), done, player.name))

    def _ask_to_delete(self, player: Player) -> None:
        self.table.open(
            Dialog(
                self.table,
                lambda: _("Delete {name}?", name=player.name),
                lambda: _("The name leaves this list. Past games keep it."),
                (lambda: _("Delete"), partial(self.table.store.delete_player, player.id)),
            )
        )
