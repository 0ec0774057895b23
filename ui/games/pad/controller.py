"""Which of the score pad's prompts is due, and what buttons, keys and undo do there."""

from collections.abc import Sequence
from functools import partial

from companion.events import Set
from companion.pad.events import PadEvent, Score
from companion.pad.state import Pad
from hardware.signals import Edge
from ui.flow.game.controller import GameController
from ui.flow.toolkit.controls import Action, Controls
from ui.flow.toolkit.views import Control, Prompt
from ui.games.pad import sums
from ui.games.pad.entry import NumberPad
from ui.games.pad.pending import PadPage, PadPending
from ui.games.pad.scores import scores_prompt
from ui.games.pad.starter import WhoStarts
from ui.games.pad.vote import SecretVote
from ui.i18n import _


class PadController(GameController[Pad, PadEvent, PadPending]):
    takes_text = True

    def __init__(self, page: PadPage) -> None:
        super().__init__(page)
        self._number_pad = NumberPad(page)

    @property
    def vote(self) -> SecretVote | None:
        return next((page for page in self.context.pages if isinstance(page, SecretVote)), None)

    def prompt(self, controls: Controls) -> Prompt:
        if self.on_scores():
            return scores_prompt(self.page, controls, self._tools(controls))
        return self._number_pad.prompt(controls, self._tools)

    def on_edge(self, edge: Edge) -> None:
        # A keyboard's 1 to 5 are digits here.
        seat = self.page.seat_at(edge.place) if edge.down and not edge.keyboard else None
        if seat and not self.on_scores() and not self.context.devices.wiring.switches:
            self._number_pad.pick(seat)
            self.context.feedback.cue("accept")

    def on_text(self, text: str) -> None:
        for key in text:
            if self.on_scores():
                return
            if key == "\n":
                self._number_pad.enter()
            elif key in sums.KEYS:
                self._number_pad.press(key)

    def between_rounds(self) -> bool:
        events = reversed(self.page.match.log.events)
        latest = next((event for event in events if not isinstance(event, Set)), None)
        return isinstance(latest, Score) and self.page.state.between_rounds

    def score_now(self) -> Action | None:
        return self._number_pad.score_as_it_stands

    def half_done(self) -> tuple[str, Action] | None:
        if not self.page.pending.typed:
            return None
        if self._number_pad.typed:
            return _("the typing"), partial(self._number_pad.put_typed, "")
        return _("the typing"), partial(self.page.update_pending, typed=())

    def may_redo(self, events: Sequence[PadEvent]) -> bool:
        return not self.page.pending.typed

    def pending_before(self, events: Sequence[PadEvent]) -> PadPending:
        return PadPending(True, next((event.seat for event in events if isinstance(event, Score)), None))

    def pending_after_correction(self, was: Pad, pending: PadPending) -> PadPending:
        return PadPending(True, pending.seat, pending.typed) if pending.typed else PadPending(True)

    def _tools(self, controls: Controls) -> tuple[Control, ...]:
        page, pages = self.page, self.context.pages
        return (
            controls.add("starter", lambda: pages.open(WhoStarts(page)), _("Who starts?")),
            controls.add("vote", lambda: pages.open(SecretVote(page)), _("Secret vote")),
        )
