"""The game being played, as the table sees it: its prompts, then its result, with undo and corrections."""

from companion.correction import Correction
from companion.events import Event
from companion.match import Match
from ui.flow.game.live_game import LiveGame
from ui.flow.game.page import LivePage
from ui.flow.game.undo import undo_controls
from ui.flow.toolkit.controls import Action, Controls
from ui.flow.toolkit.views import Control, Prompt
from ui.i18n import _
from ui.pages.corrections.correcting import CorrectionPage
from ui.pages.corrections.descriptions import EventDescriptions
from ui.pages.corrections.event_list import EventList
from ui.pages.history.page import HistoryParts
from ui.pages.history.results import Results
from ui.pages.history.stored_game import count_control, whether_it_counts
from ui.pages.result import result_prompt


class CorrectableGame(LiveGame):
    def replace_event(self, index: int, *events: Event) -> None:
        CorrectionPage(self, Correction(self.match.log, index)).put(events, instead=True)

    def change_event(self, index: int) -> None:
        descriptions = EventDescriptions(self)
        page = CorrectionPage(self, Correction(self.match.log, index), descriptions)
        descriptions.discreetly(index, page.change)()

    def list_entries(self) -> None:
        self.context.pages.open(EventList(self))

    def rescore_round(self, index: int) -> None:
        start = next(at for at, state in enumerate(self.match.log.states) if len(state.rounds) == index)
        CorrectionPage(self, Correction(self.match.log, start)).rescore()


class GamePage(LivePage):
    def __init__(self, parts: HistoryParts, match: Match) -> None:
        super().__init__(CorrectableGame(parts.context, parts.store, parts.games[match.log.game.name], match))
        self._parts = parts

    def prompt(self, controls: Controls) -> Prompt:
        return self._result(controls) if self.game.over else super().prompt(controls)

    def coming_prompt(self) -> Prompt | None:
        return self._result(Controls()) if self.game.state.finished and not self.game.over else None

    def _result(self, controls: Controls) -> Prompt:
        game = self.game
        prompt = result_prompt(game, self._parts.launcher, controls)
        if more := self._from_the_history(controls):
            prompt = prompt._replace(buttons=(more, *prompt.buttons))  # On the left, where it moves no other.
        if game.match.ended_early and more:
            return prompt._replace(
                hint=f"{_('ended early')} · {whether_it_counts(self._parts.store, game.match.id)}"
            )
        return prompt

    def _from_the_history(self, controls: Controls) -> Control | None:
        """At most one control, since the result has little room."""
        parts, id = self._parts, self.game.match.id
        if count := count_control(parts.store, id, controls):
            return count
        counted = [game.id for game in parts.store.tonight().games if game.counts]
        if id not in counted or len(counted) == 1:
            return None
        return controls.add("tonight", lambda: parts.context.pages.open(Results(parts)), _("Tonight"))

    def corner(self, controls: Controls) -> tuple[Control, ...]:
        return undo_controls(self.game, controls)

    def fix(self) -> Action:
        return self.controller.fix
