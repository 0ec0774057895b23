"""What the score pad asks, and what buttons, keys and undo do there."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from companion.events import Set
from companion.pad.events import PadEvent, Score
from companion.pad.state import Pad
from hardware.signals import Edge
from ui.flow.asks import sums
from ui.flow.asks.kinds import AnyAsk
from ui.flow.game.controller import GameController
from ui.flow.toolkit.controls import Action, Controls
from ui.flow.toolkit.views import Control, Prompt
from ui.games.pad.entry import NumberPad, score_index
from ui.games.pad.pending import PadGame, PadPending
from ui.games.pad.scores import scores_prompt
from ui.games.pad.starter import WhoStarts
from ui.games.pad.vote import SecretVote
from ui.i18n import _


class PadController(GameController[Pad, PadEvent, PadPending]):
    takes_text = True

    def __init__(self, game: PadGame) -> None:
        super().__init__(game)
        self._number_pad = NumberPad(game, self.answers)

    @property
    def vote(self) -> SecretVote | None:
        pages = self.context.pages if self.game.live else ()
        return next((page for page in pages if isinstance(page, SecretVote)), None)

    def asks(self) -> Sequence[AnyAsk]:
        if vote := self.vote:
            return [] if vote.choices else vote.capture.asks(_("No"), _("Yes"))
        return [] if self.game.state.finished else self._number_pad.asks()

    def asked_at_table(self) -> AnyAsk | None:
        return None if self.game.state.finished else self._number_pad.ask

    def when_not_asked(self, seat: int) -> str:
        if self.vote or self.game.state.finished:
            return super().when_not_asked(seat)
        return _("{name}, your score is in", name=self.game.name(seat))

    def is_counting_down(self) -> bool:
        return bool(self.vote and self.vote.capture.countdown)

    def prompt(self, controls: Controls) -> Prompt:
        if self.on_scores():
            return scores_prompt(self.game, controls, self._tools(controls))
        return self._number_pad.prompt(controls, self._tools)

    def on_edge(self, edge: Edge) -> None:
        if vote := self.vote:
            vote.on_edge(edge)
            return
        # A keyboard's 1 to 5 are digits here.
        seat = self.game.seat_at(edge.place) if edge.down and not edge.keyboard else None
        if seat and not self.on_scores() and not self.context.devices.wiring.switches:
            self._number_pad.pick(seat)
            self.context.feedback.cue("accept")

    def on_text(self, text: str) -> None:
        for key in text:
            if self.on_scores():
                return
            if key == sums.ENTER or key in sums.KEYS:
                self._number_pad.press(key)

    def on_phone_left(self, seat: int) -> None:
        if vote := self.vote:
            vote.capture.unlock(seat)

    def tick(self, now: float) -> None:
        if (vote := self.vote) and not vote.choices:
            vote.capture.tick(now)

    def due(self) -> float | None:
        return vote.capture.due() if (vote := self.vote) and not vote.choices else None

    def between_rounds(self) -> bool:
        events = reversed(self.game.match.log.events)
        latest = next((event for event in events if not isinstance(event, Set)), None)
        return isinstance(latest, Score) and self.game.state.between_rounds

    def score_now(self) -> Action | None:
        return self._number_pad.score_as_it_stands

    def own_entry(self, seat: int) -> int | None:
        game = self.game
        if self.vote or game.state.ended_early:
            return None
        if seat not in game.state.waiting_for:
            return None if game.state.finished else score_index(game, game.round, seat)
        just_scored = (
            self.on_scores() and self.between_rounds() and isinstance(game.match.log.events[-1], Score)
        )
        return score_index(game, game.round - 1, seat) if just_scored else None

    def half_done(self) -> tuple[str, Action] | None:
        """What a phone is typing is not the table's to undo."""
        typed = self.game.pending.typed
        own = [one for one in typed if not one.on_a_phone and one.ask.round == self.game.round]
        if not own:
            return None
        erased = [one for one in own if one.ask == self._number_pad.ask.id] or own
        kept = tuple(one for one in typed if one not in erased)
        return _("the typing"), partial(self.game.update_pending, typed=kept)

    def may_redo(self, events: Sequence[PadEvent]) -> bool:
        return not self.half_done()

    def pending_before(self, events: Sequence[PadEvent]) -> PadPending:
        seat = next((event.seat for event in events if isinstance(event, Score)), None)
        return self.game.pending.afresh(moved_on=True, seat=seat)

    def pending_after_correction(self, was: Pad, pending: PadPending) -> PadPending:
        return replace(pending, moved_on=True, seat=pending.seat if pending.typed else None)

    def _tools(self, controls: Controls) -> tuple[Control, ...]:
        game, pages = self.game, self.context.pages
        return (
            controls.add("starter", lambda: pages.open(WhoStarts(game)), _("Who starts?")),
            controls.add("vote", lambda: pages.open(SecretVote(game)), _("Secret vote")),
        )
