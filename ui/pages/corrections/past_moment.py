"""The game's own prompt, at a moment in its past."""

from collections.abc import Callable, Sequence

from companion.events import Event
from companion.log import Edit, Log
from companion.match import Match
from ui.flow.game.live_game import LiveGame
from ui.flow.game.open_game import OpenGame
from ui.flow.game.page import EntryPage
from ui.flow.game.pending import PendingInput
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.page import CORRECTING
from ui.flow.toolkit.views import Prompt
from ui.i18n import N_, _

Done = Callable[[Sequence[Event]], None]


class _PastGame(OpenGame):
    live = False
    is_over = False

    def __init__(self, game: LiveGame, earlier: Sequence[Event], done: Done) -> None:
        first = game.match.log.states[0]
        log = Log(game.game_ui.game, len(first.totals), first.rules, earlier)
        notes = {name: note for name, note in game.match.notes.items() if name not in ("pending", "mark")}
        super().__init__(game.context, Match("", game.match.players, log, notes=notes), game.pending_type)
        self._whole_log, self._done = game.match.log, done

    @property
    def whole_log(self) -> Log:
        return self._whole_log

    def waits_for(self) -> str:
        """A phone's slow tap can arrive after the table has answered, or has gone back."""
        return N_("The correction is over") if self.is_over else ""

    def edit(self, edit: Edit, pending: PendingInput) -> None:
        self.match.log.change(edit)
        self._done(edit.insert)


class PastMoment(EntryPage):
    holds_the_game = CORRECTING

    def __init__(
        self, game: LiveGame, earlier: Sequence[Event], replacing: Sequence[Event], done: Done
    ) -> None:
        self._past = past = _PastGame(game, earlier, done)
        super().__init__(game.game_ui.controller(past))
        past.put_pending(self.controller.pending_before(replacing))

    def on_closed(self) -> None:
        self._past.is_over = True

    def prompt(self, controls: Controls) -> Prompt:
        controller = self.controller
        alert = _("Correcting round {number}: what really happened?", number=controller.game.round + 1)
        prompt = super().prompt(controls)
        return prompt._replace(
            alert=prompt.alert if prompt.replies else controller.alert() or alert, lit=frozenset()
        )
