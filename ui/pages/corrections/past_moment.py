"""The game's own prompt, at a moment in its past."""

from collections.abc import Callable, Sequence

from companion.events import Event
from companion.log import Edit, Log
from companion.match import Match
from ui.flow.game.entry_page import EntryPage
from ui.flow.game.live_game import LiveGame
from ui.flow.game.pending import PendingInput
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.views import Prompt
from ui.i18n import _


class PastMoment(EntryPage):
    live = False

    def __init__(
        self,
        game: LiveGame,
        earlier: Sequence[Event],
        replacing: Sequence[Event],
        done: Callable[[Sequence[Event]], None],
    ) -> None:
        first = game.match.log.states[0]
        log = Log(game.game_ui.game, len(first.totals), first.rules, earlier)
        match = Match("", game.match.players, log, notes=dict(game.match.notes))
        super().__init__(game.context, match, game.pending_type)
        self._whole_log, self._done = game.match.log, done
        self._controller = game.game_ui.controller(self)
        self.takes_text = self._controller.takes_text
        self.put_pending(self._controller.pending_before(replacing))

    @property
    def whole_log(self) -> Log:
        return self._whole_log

    def prompt(self, controls: Controls) -> Prompt:
        alert = _("Correcting round {number}: what really happened?", number=len(self.state.rounds) + 1)
        return self._controller.prompt(controls)._replace(alert=alert, lit=frozenset())

    def on_text(self, text: str) -> None:
        self._controller.on_text(text)

    def edit(self, edit: Edit, pending: PendingInput) -> None:
        self.match.log.change(edit)
        self._done(edit.insert)
