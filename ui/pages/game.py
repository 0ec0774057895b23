"""The game being played, as the table sees it: its prompts, then its result, with undo and corrections."""

from companion.events import Event
from companion.match import Match
from companion.store import Store
from ui.flow.context import GameContext
from ui.flow.game.game_ui import GameUI
from ui.flow.game.live_game import LiveGame
from ui.flow.game.page import LivePage
from ui.flow.game.undo import undo_controls
from ui.flow.launcher import Launcher
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.stack import Link
from ui.flow.toolkit.views import Control, Prompt
from ui.pages.corrections import correcting
from ui.pages.history.after_game import after_game
from ui.pages.result import result_prompt


class CorrectableGame(LiveGame):
    def replace_event(self, index: int, *events: Event) -> None:
        correcting.replace_event(self, index, events)

    def change_event(self, index: int) -> None:
        correcting.change_event(self, index)

    def rescore_round(self, index: int) -> None:
        correcting.rescore_round(self, index)


class GamePage(LivePage):
    def __init__(
        self,
        context: GameContext,
        store: Store,
        launcher: Launcher,
        game_ui: GameUI,
        match: Match,
        tonight: Link,
    ) -> None:
        super().__init__(CorrectableGame(context, store, game_ui, match))
        self._store, self._launcher, self._tonight = store, launcher, tonight

    def prompt(self, controls: Controls) -> Prompt:
        game = self.game
        if not game.over:
            return super().prompt(controls)
        prompt, pages = result_prompt(game, self._launcher, controls), game.context.pages
        more = after_game(self._store, game.match.id, controls, lambda: pages.open(self._tonight.page()))
        return prompt._replace(buttons=(*more, *prompt.buttons))  # On the left, where it moves no other.

    def corner(self, controls: Controls) -> tuple[Control, ...]:
        return undo_controls(self.game, controls)
