"""One stored game. Looking at it changes nothing; whatever does is on a page of its own, under Change."""

from collections.abc import Callable, Mapping
from functools import partial

from companion.errors import N_, BadInput, Refused
from companion.match import Match
from companion.store import Store, Summary
from ui.flow.context import GameContext
from ui.flow.game.game_ui import GameUI
from ui.flow.launcher import Launcher
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.dialogs import Dialog
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.stack import PageStack
from ui.flow.toolkit.views import Control, Prompt, Row, Rows, Sheet, SheetRow
from ui.i18n import _, day
from ui.pages.history import words
from ui.pages.history.counting import count_control
from ui.pages.history.who_played import WhoPlayed
from ui.pages.result import StoredResult
from ui.pages.sheet import ScoreSheet


class StoredSheet(ScoreSheet):
    def __init__(
        self, context: GameContext, store: Store, launcher: Launcher, game_ui: GameUI, match: Match
    ) -> None:
        super().__init__(context, game_ui, match)
        self._pages, self._store, self._launcher = context.pages, store, launcher

    def prompt(self, controls: Controls) -> Prompt:
        prompt, game = super().prompt(controls), self._store.summary(self._match.id)
        facts = day(self._match.started), words.outcome(game) if game else ""
        return prompt._replace(hint=" · ".join(filter(None, facts)))

    def buttons(self, controls: Controls) -> tuple[Control, ...]:
        pages, match = self._pages, self._match
        if match.log.state.finished:
            see = partial(pages.open, StoredResult(pages, match))
            main = controls.add("result", see, _("See the result"), style="primary")
        else:
            main = controls.add("resume", self._take_up, _("Carry on"), style="primary")
        reopen = self._reopen if match.log.state.finished else None
        change = partial(pages.open, ChangeGame(pages, self._store, match.id, self._follow_players, reopen))
        return *super().buttons(controls), controls.add("change", change, _("Change")), main

    def _follow_players(self, game: Summary) -> None:
        self._match.players = game.players

    def _take_up(self) -> None:
        """As it is stored now, since a restore may have ended while this page was open."""
        try:
            self._launcher.take_up(self._store.load(self._match.id))
        except BadInput:
            raise Refused(N_("That game is no longer stored")) from None

    def _reopen(self) -> None:
        self._take_up()
        if self._launcher.game:
            self._launcher.game.move_on()


class ScoresOnly(Page):
    """A game that cannot be replayed here."""

    def __init__(self, pages: PageStack, store: Store, games: Mapping[str, GameUI], game: Summary) -> None:
        self._pages, self._store, self._games, self._game = pages, store, games, game

    def prompt(self, controls: Controls) -> Prompt:
        game = self._game
        change = ChangeGame(self._pages, self._store, game.id, partial(setattr, self, "_game"))
        totals = SheetRow((_("Total"), *map(str, game.totals)), strong=True)
        is_known = game.game in self._games
        return Prompt(
            words.full_title(game, self._games),
            Sheet(("", *game.players), (totals,), names="heads"),
            " · ".join(filter(None, (day(game.started), words.outcome(game)))),
            note=_("Its rounds cannot be read") if is_known else _("Its rounds need a newer release"),
            buttons=(controls.add("change", partial(self._pages.open, change), _("Change")),),
        )


class ChangeGame(Page):
    def __init__(
        self,
        pages: PageStack,
        store: Store,
        id: str,
        on_new_players: Callable[[Summary], None],
        reopen: Callable[[], None] | None = None,
    ) -> None:
        self._pages, self._store, self._id = pages, store, id
        self._on_new_players, self._reopen = on_new_players, reopen

    def prompt(self, controls: Controls) -> Prompt:
        who = partial(self._pages.open, WhoPlayed(self._pages, self._store, self._id, self._on_new_players))
        rows = [Row(_("Who played"), _("Give a score to another player"), tap=controls.add("who", who).id)]
        if count := count_control(self._store, self._id, controls):
            rows.append(
                Row(_("It was ended early"), _("Should it be in the averages, wins and records?"), (count,))
            )
        if self._reopen:
            reopen = controls.add("reopen", partial(self._ask_to_reopen, self._reopen))
            rows.append(Row(_("Reopen it"), _("To correct it, or to play on"), tap=reopen.id))
        delete = controls.add("delete", self._ask_to_delete)
        rows.append(Row(_("Delete it"), _("From the history and the statistics"), tap=delete.id))
        return Prompt(_("Change this game"), Rows(tuple(rows)))

    def _ask_to_reopen(self, reopen: Callable[[], None]) -> None:
        self._pages.open(
            Dialog(
                self._pages,
                lambda: _("Reopen this game?"),
                lambda: _("It comes back to the table. Undo and corrections then change the saved game."),
                (lambda: _("Reopen"), reopen),
            )
        )

    def _ask_to_delete(self) -> None:
        self._pages.open(
            Dialog(
                self._pages,
                lambda: _("Delete this game?"),
                lambda: _("It leaves the history and the statistics, and is kept under Deleted games."),
                (lambda: _("Delete"), self._delete),
            )
        )

    def _delete(self) -> None:
        self._store.delete(self._id)
        self._pages.back()
        self._pages.back()  # The game's own page goes with it.
