"""A stored game's score sheet, from which it can be carried on or deleted."""

from companion.match import Match
from companion.store import Store
from ui.flow.context import GameContext
from ui.flow.controls import Controls
from ui.flow.dialogs import Dialog
from ui.flow.game_ui import GameUI
from ui.flow.launcher import Launcher
from ui.flow.views import Control
from ui.i18n import _
from ui.pages.sheet import ScoreSheet


class StoredGame(ScoreSheet):
    def __init__(
        self, context: GameContext, store: Store, launcher: Launcher, game_ui: GameUI, match: Match
    ) -> None:
        super().__init__(context, game_ui, match)
        self._pages, self._store, self._launcher = context.pages, store, launcher

    def buttons(self, controls: Controls) -> tuple[Control, ...]:
        label = _("See the result") if self._match.log.state.finished else _("Carry on")
        return (
            *super().buttons(controls),
            controls.add("delete", self._ask_to_delete, _("Delete")),
            controls.add("resume", self._resume, label, style="primary"),
        )

    def _resume(self) -> None:
        self._launcher.take_up(self._match)
        if self._match.log.state.finished and self._launcher.game:
            self._launcher.game.move_on()

    def _ask_to_delete(self) -> None:
        self._pages.open(
            Dialog(
                self._pages,
                lambda: _("Delete this game?"),
                lambda: _("It leaves the history and the statistics. This cannot be undone."),
                (lambda: _("Delete"), self._delete),
            )
        )

    def _delete(self) -> None:
        self._store.delete(self._match.id)
        self._pages.back()
