"""The list of stored games."""

from collections.abc import Mapping
from functools import partial

from companion.errors import BadInput
from companion.store import Store, Summary
from ui.flow.context import GameContext
from ui.flow.game.game_ui import GameUI
from ui.flow.launcher import Launcher
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.stack import Link
from ui.flow.toolkit.views import Prompt, Row, Rows
from ui.i18n import _, day, ngettext
from ui.pages.history import words
from ui.pages.history.deleted import DeletedGames
from ui.pages.history.stored_game import ScoresOnly, StoredSheet
from ui.pages.history.versions import PickVersion
from ui.pages.sheet import ScoreSheet


class History(Page):
    def __init__(
        self,
        context: GameContext,
        store: Store,
        launcher: Launcher,
        games: Mapping[str, GameUI],
        *links: Link,
        unfinished_only: bool = False,
    ) -> None:
        self._context, self._store, self._launcher, self._games = context, store, launcher, games
        self._links, self._unfinished_only = links, unfinished_only

    def prompt(self, controls: Controls) -> Prompt:
        store, only = self._store, self._unfinished_only
        count = store.count(unfinished_only=only)
        showing, pager = self.paged(controls, count)
        games = store.history(offset=showing.start, limit=len(showing), unfinished_only=only) if count else []
        buttons = [link.control(controls, self._context.pages) for link in self._links if count]
        if not only and store.deleted_games():
            deleted = partial(self._context.pages.open, DeletedGames(self._context, store, self._games))
            buttons.insert(0, controls.add("deleted", deleted, _("Deleted games")))
        return Prompt(
            _("Carry on a game") if only else _("History"),
            Rows(tuple(self._row(controls, game) for game in games), _("No games yet.")),
            ngettext("{n} game", "{n} games", count),
            buttons=tuple(buttons),
            pager=pager,
        )

    def _row(self, controls: Controls, game: Summary) -> Row:
        facts = words.short_title(game, self._games), words.outcome(game), day(game.started)
        tap = controls.add(f"game:{game.id}", partial(self._open, game))
        return Row(" · ".join(filter(None, facts)), words.scores(game), tap=tap.id)

    def _open(self, game: Summary) -> None:
        if game.other_versions:
            self._context.pages.open(PickVersion(self._context.pages, self._store, game, self._show))
        else:
            self._show(game)

    def _show(self, game: Summary) -> None:
        context, store = self._context, self._store
        try:
            match, game_ui = store.load(game.id), self._games[game.game]
        except (BadInput, KeyError):
            context.pages.open(ScoresOnly(context.pages, store, self._games, game))
            return
        if game.other_versions:
            context.pages.open(ScoreSheet(context, game_ui, match))
        elif self._unfinished_only:
            self._launcher.take_up(match)
        else:
            context.pages.open(StoredSheet(context, store, self._launcher, game_ui, match))
