"""The standings across the games of one sitting."""

from collections.abc import Mapping

from companion.store import Store, Tonight
from ui.flow.game.game_ui import GameUI
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.dialogs import Dialog
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.stack import PageStack
from ui.flow.toolkit.views import Control, Prompt, Sheet, SheetRow
from ui.i18n import _, ngettext
from ui.pages.history import words

PLAYERS_A_PAGE = 8


class TonightPage(Page):
    def __init__(self, pages: PageStack, store: Store, games: Mapping[str, GameUI]) -> None:
        self._pages, self._store, self._games = pages, store, games

    def prompt(self, controls: Controls) -> Prompt:
        tonight = self._store.tonight()
        showing, pager = self.paged(controls, len(tonight.players), PLAYERS_A_PAGE)
        rows = tuple(
            SheetRow((one.name, str(one.rank), str(one.wins), str(one.beaten), str(one.games)))
            for one in (tonight.players[index] for index in showing)
        )
        heads = "", _("rank"), _("wins"), _("others beaten"), _("games")
        return Prompt(
            _("Last time") if tonight.is_over and tonight.games else _("Tonight"),
            Sheet(heads, rows, _("No finished games yet."), names="rows"),
            self._played(tonight),
            buttons=self._buttons(controls, tonight),
            pager=pager,
            help=_(
                "The most wins comes first. Then it goes by how many players each has beaten, over all their "
                "games. An evening ends after three hours without play, "
                "or when the companion is switched off."
            ),
        )

    def _played(self, tonight: Tonight) -> str:
        counted = [game for game in tonight.games if game.counts]
        titles = list(dict.fromkeys(words.short_title(game, self._games) for game in reversed(counted)))
        facts = [ngettext("{n} game", "{n} games", len(counted))] if counted else []
        if left_out := sum(game.ended_early and not game.counts for game in tonight.games):
            facts.append(_("{count} ended early", count=left_out))
        elif 0 < len(titles) <= 2:
            facts.append(_(", ").join(titles))
        return " · ".join(facts)

    def _buttons(self, controls: Controls, tonight: Tonight) -> tuple[Control, ...]:
        store = self._store
        if tonight.is_over and tonight.games:
            return (controls.add("join", store.join_sittings, _("It is still the same evening")),)
        buttons = []
        if tonight.has_earlier:
            buttons.append(controls.add("join", self._ask_to_join, _("Add the games before")))
        if tonight.games:
            buttons.append(controls.add("afresh", store.end_sitting, _("Start a new evening")))
        return tuple(buttons)

    def _ask_to_join(self) -> None:
        self._pages.open(
            Dialog(
                self._pages,
                lambda: _("Add the games before?"),
                lambda: _("The last evening's games become part of tonight. They cannot be parted again."),
                (lambda: _("Add them"), self._store.join_sittings),
            )
        )
