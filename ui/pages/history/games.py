"""The list of stored games."""

from collections.abc import Mapping
from functools import partial

from companion.errors import BadInput
from companion.store import Store, Summary
from ui.flow.context import GameContext
from ui.flow.controls import Controls
from ui.flow.dialogs import Dialog
from ui.flow.game_ui import GameUI
from ui.flow.launcher import Launcher
from ui.flow.page import Page
from ui.flow.views import Prompt, Row, Rows
from ui.i18n import _, day, listing, ngettext
from ui.pages.history.stored_game import StoredGame


class History(Page):
    def __init__(
        self,
        context: GameContext,
        store: Store,
        launcher: Launcher,
        games: Mapping[str, GameUI],
        *,
        unfinished_only: bool = False,
    ) -> None:
        self._context, self._store, self._launcher, self._games = context, store, launcher, games
        self._unfinished_only = unfinished_only

    def prompt(self, controls: Controls) -> Prompt:
        store, only = self._store, self._unfinished_only
        count = store.count(unfinished_only=only)
        showing, pager = self.paged(controls, count)
        games = store.history(offset=showing.start, limit=len(showing), unfinished_only=only) if count else []
        return Prompt(
            _("Carry on a game") if only else _("History"),
            Rows(tuple(self._row(controls, game) for game in games), _("No games yet.")),
            ngettext("{n} game", "{n} games", count),
            pager=pager,
        )

    def _row(self, controls: Controls, game: Summary) -> Row:
        if not game.finished:
            outcome = _("set aside in round {number}", number=game.rounds + 1)
        elif not game.rounds:
            outcome = _("ended in the first round")
        elif len(game.winners) == 1:
            outcome = _("won by {names}", names=game.players[game.winners[0] - 1])
        else:
            outcome = _("a shared win")
        title = " · ".join(filter(None, (_(self._games[game.game].short_title), outcome, day(game.started))))
        scores = listing(f"{name} {total}" for name, total in zip(game.players, game.totals, strict=True))
        return Row(title, scores, tap=controls.add(f"game:{game.id}", partial(self._open, game.id)).id)

    def _open(self, id: str) -> None:
        pages = self._context.pages
        try:
            match = self._store.load(id)
        except BadInput as error:
            pages.open(Dialog(pages, lambda: _("This game cannot be opened"), partial(str, error)))
            return
        if self._unfinished_only:
            self._launcher.take_up(match)

        else:
            game_ui = self._games[match.log.game.name]
            pages.open(StoredGame(self._context, self._store, self._launcher, game_ui, match))
