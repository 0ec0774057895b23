"""The games that were deleted, any of which can be brought back."""

from collections.abc import Mapping
from functools import partial

from companion.store import Store, Summary
from ui.flow.context import GameContext
from ui.flow.game.game_ui import GameUI
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.views import Prompt, Row, Rows
from ui.i18n import _, day, ngettext
from ui.pages.history import words


class DeletedGames(Page):
    def __init__(self, context: GameContext, store: Store, games: Mapping[str, GameUI]) -> None:
        self._context, self._store, self._games = context, store, games

    def prompt(self, controls: Controls) -> Prompt:
        games = self._store.deleted_games()
        showing, pager = self.paged(controls, len(games))
        return Prompt(
            _("Deleted games"),
            Rows(tuple(self._row(controls, games[index]) for index in showing)),
            ngettext("{n} game", "{n} games", len(games)),
            pager=pager,
        )

    def _row(self, controls: Controls, game: Summary) -> Row:
        facts = words.short_title(game, self._games), day(game.started)
        back = controls.add(f"bring-back:{game.id}", partial(self._bring_back, game), _("Bring back"))
        return Row(" · ".join(filter(None, facts)), words.scores(game, beside_controls=1), (back,))

    def _bring_back(self, game: Summary) -> None:
        self._store.bring_back(game.id)
        self._context.pages.back()
        self._context.feedback.say(lambda: _("The game is back in the history"))
