"""The players that the companion knows."""

from functools import partial

from companion.store import Player, Store
from ui.flow.services.preferences import Preferences
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.dialogs import Dialog
from ui.flow.toolkit.keyboard import AskName
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.stack import PageStack
from ui.flow.toolkit.views import Prompt, Row, Rows
from ui.i18n import _
from ui.pages.history.merging import merge_page


class PlayersPage(Page):
    def __init__(self, pages: PageStack, store: Store, preferences: Preferences) -> None:
        self._pages, self._store, self._preferences = pages, store, preferences

    def prompt(self, controls: Controls) -> Prompt:
        players = self._store.players()
        showing, pager = self.paged(controls, len(players))
        ask = partial(self._pages.open, AskName(self._pages, lambda: _("New name"), self._store.add_player))
        return Prompt(
            _("Players"),
            Rows(tuple(self._row(controls, players[index]) for index in showing), _("Nobody yet.")),
            _("Past games follow a new name"),
            buttons=(controls.add("new", ask, _("New name"), style="primary"),),
            pager=pager,
        )

    def _row(self, controls: Controls, player: Player) -> Row:
        rename = controls.add(f"rename:{player.name}", partial(self._ask_name, player), _("Rename"))
        delete = controls.add(f"delete:{player.name}", partial(self._ask_to_delete, player), _("Delete"))
        merge = controls.add(f"merge:{player.name}", partial(self._ask_to_merge, player), _("Merge"))
        return Row(player.name, controls=(rename, merge, delete))

    def _ask_to_merge(self, player: Player) -> None:
        def done() -> None:
            self._pages.back_to(self)
            self._pages.close_between(self)

        self._pages.open(merge_page(self._pages, self._store, self._preferences, player, done))

    def _ask_name(self, player: Player) -> None:
        def done(name: str) -> None:
            self._store.rename_player(player.id, name)
            self._preferences.follow_names({player.name: self._store.add_player(name).name})
            # Pages further down hold the old name: a half-made seating, or a stored game.
            self._pages.close_between(self)

        self._pages.open(
            AskName(self._pages, lambda: _("Rename {name}", name=player.name), done, player.name)
        )

    def _ask_to_delete(self, player: Player) -> None:
        self._pages.open(
            Dialog(
                self._pages,
                lambda: _("Delete {name}?", name=player.name),
                lambda: _("The name leaves this list. Past games keep it."),
                (lambda: _("Delete"), partial(self._store.delete_player, player.id)),
            )
        )
