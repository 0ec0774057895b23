"""What the score pad asks, and what buttons, keys and undo do there."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from companion.events import AnotherRound, Draw, End, Result
from companion.pad.events import PadEvent, Score, Total
from companion.pad.state import Pad
from hardware.signals import Edge
from ui.flow.asks.answers import TABLE, Answer
from ui.flow.asks.kinds import AnyAsk, AskId, NumberAsk
from ui.flow.game.controller import GameController
from ui.flow.game.drafts import Drafts
from ui.flow.game.live_game import LiveGame
from ui.flow.game.pending import NEXT_STEP
from ui.flow.toolkit.controls import Action, Controls, TapRefused
from ui.flow.toolkit.views import Control, Prompt
from ui.games.pad.pending import PadGame, PadPending
from ui.games.pad.standings import scores_prompt
from ui.games.pad.steps.keyboard import KeyboardDrafts
from ui.games.pad.steps.scores import RoundEntry, score_index
from ui.games.pad.steps.totals import NewTotals
from ui.games.pad.steps.winners import WhoWon
from ui.games.pad.tools.menu import Tools
from ui.games.pad.tools.vote import Vote
from ui.games.pad.views import sheet_keys_width
from ui.i18n import _


class PadController(GameController[Pad, PadEvent, PadPending]):
    takes_text = True

    def __init__(self, game: PadGame) -> None:
        super().__init__(game)
        self.who_won, self.totals = WhoWon(game, self.gate), NewTotals(game, self.gate)
        self._drafts = Drafts(self.gate, TABLE)
        self._scores = RoundEntry(game, self.gate)
        self._keyboard = KeyboardDrafts(game.context, self._drafts)

    @property
    def vote(self) -> Vote | None:
        pages = self.context.pages if self.game.live else ()
        return next((page for page in pages if isinstance(page, Vote)), None)

    def asks(self) -> Sequence[AnyAsk]:
        if vote := self.vote:
            return [] if vote.choices else vote.capture.asks()
        if self.who_won.is_asked:
            return [ask for seat in self.game.seats for ask in self.who_won.asks(seat)]
        return self.totals.asks() or ([] if self.game.state.finished else self._scores.asks())

    def answered_ask(self, id: AskId) -> AnyAsk | None:
        if id.step == "total":
            return self.totals.answered_ask(id)
        return self._scores.answered_ask(id) if id.step == "score" else None

    def on_late_answer(self, answer: Answer) -> None:
        if vote := self.vote:
            vote.mark_late(answer)

    def asked_at_table(self) -> NumberAsk | None:
        if self.who_won.is_asked or self.game.state.finished:
            return None
        return self.totals.number_ask(self.totals.asked[0]) if self.totals.asked else self._scores.ask

    def when_not_asked(self, seat: int) -> str:
        if self.vote or self.game.state.finished or self.totals.asked:
            return super().when_not_asked(seat)
        return _("{name}, your score is in", name=self.game.name(seat))

    def is_counting_down(self) -> bool:
        return bool(self.vote and self.vote.capture.countdown)

    def prompt(self, controls: Controls) -> Prompt:
        if self.who_won.is_asked:
            return self.who_won.prompt(controls)
        if self.on_scores():
            return scores_prompt(self.game, controls, self._between_rounds_controls(controls))
        return (self.totals if self.totals.asked else self._scores).prompt(controls, self._touch)

    def menu_controls(self, controls: Controls) -> list[Control]:
        detail = _("who starts, votes, who won")
        return [controls.add("tools", self._open_tools, _("At the table"), detail=detail, icon="tick")]

    def result_controls(self, controls: Controls) -> list[Control]:
        who_won, state = self.who_won, self.game.state
        is_open = bool(who_won.tied) or (who_won.kind == "together" and state.ended_by != "result")
        offers = [
            controls.add("winner", who_won.begin, who_won.offer(), style="alert" if is_open else "plain")
        ]
        if state.ended_by == "round" and not (self.game.match.is_one_sheet and state.rules.target is None):
            another = partial(self.game.enter, AnotherRound())
            offers.append(controls.add("another", another, _("Play another round")))
        return offers

    def on_edge(self, edge: Edge) -> None:
        if vote := self.vote:
            vote.on_edge(edge)
            return
        # A keyboard's 1 to 5 are digits here.
        seat = self.game.seat_at(edge.place) if edge.down and not edge.keyboard else None
        if not seat or self.context.devices.wiring.switches:
            return
        if self.who_won.is_asked:
            self.who_won.on_button(seat)
        elif not (self.on_scores() or self.totals.asked):
            # Whoever is typing stays on their number.
            if self._drafts.text(ask := self._scores.ask)[-1:].strip() and not ask.is_offered_to(seat):
                raise TapRefused(lambda: _("First finish {name}'s score", name=self.game.name(ask.seat)))
            self._scores.pick(seat)
            self.context.feedback.cue("accept")

    def on_text(self, text: str) -> None:
        for character in text:
            ask = None if self.on_scores() else self.asked_at_table()
            if ask and (key := self._keyboard.key(ask, character)):
                self._press(ask, key)

    def on_phone_left(self, seat: int) -> None:
        if vote := self.vote:
            vote.capture.unlock(seat)

    def tick(self, now: float) -> None:
        self._scores.follow_the_teams()
        if (vote := self.vote) and not vote.choices:
            vote.capture.tick(now)

    def due(self) -> float | None:
        return vote.capture.due() if (vote := self.vote) and not vote.choices else None

    def keys_width(self, ask: AnyAsk) -> int:
        state = self.game.state
        is_a_row = ask.id.step == "score" and ask.id.round < len(state.rules.round_names)
        return sheet_keys_width(len(state.sides)) if is_a_row else 0

    def between_rounds(self) -> bool:
        """The rows of a sheet follow each other with no pause, unless the table waits for one."""
        game = self.game
        is_awaited = isinstance(game, LiveGame) and bool(game.before_next_round)
        pauses = is_awaited or game.round > len(game.state.rules.round_names)
        return isinstance(game.latest_entry, Score) and game.state.between_rounds and pauses

    def has_more_to_show(self) -> bool:
        return self.who_won.is_asked or self.on_scores()

    def score_now(self) -> Action | None:
        return None if self.who_won.is_asked or self.totals.asked else self._scores.score_as_it_stands

    def own_entry(self, seat: int) -> int | None:
        game, events = self.game, self.game.match.log.events
        if self.vote or game.state.ended_early or self.who_won.is_asked or not events:
            return None
        if isinstance(events[-1], Total):
            return len(events) - 1 if events[-1].seat == seat else None
        if seat not in game.state.waiting_for:
            return None if game.state.finished else score_index(game, game.round, seat)
        on_show = game.state.between_rounds and (self.on_scores() or not self.between_rounds())
        return score_index(game, game.round - 1, seat) if on_show and isinstance(events[-1], Score) else None

    def half_done(self) -> tuple[str, Action] | None:
        """What a phone is typing is not the table's to undo."""
        pending, ask = self.game.pending, self.asked_at_table()
        if pending.winners or (pending.winners is not None and self.who_won.may_cancel):
            return _("naming the winner"), partial(self.game.update_pending, winners=None)
        own = [one for one in pending.drafts if one.enterer == TABLE and one.ask.round == self.game.round]
        if not (own and ask):
            return None
        erased = [one for one in own if one.ask == ask.id] or own
        kept = tuple(one for one in pending.drafts if one not in erased)
        return _("the typing"), partial(self.game.update_pending, drafts=kept)

    def may_redo(self, events: Sequence[PadEvent]) -> bool:
        ticked = self.who_won.ticked
        return not self.half_done() or list(events) in ([Result(ticked)], [Draw(ticked)])

    def pending_before(self, events: Sequence[PadEvent]) -> PadPending:
        afresh = partial(self.game.pending.afresh, showing=NEXT_STEP)
        match events[-1] if events else None:
            case Score(seat):
                return afresh(seat=seat)
            case Total(seat):
                return afresh(total_of=seat)
            case Result(winners) | Draw(winners):
                return afresh(winners=() if self.who_won.is_shared else winners)
        return afresh(total_of=next(iter(self.totals.missing()), None))

    def pending_after_correction(self, was: Pad, pending: PadPending) -> PadPending:
        seat = pending.seat if pending.drafts else None
        return replace(pending, showing=NEXT_STEP, seat=seat, winners=None, total_of=None)

    def _touch(self, key: str) -> None:
        if ask := self.asked_at_table():
            self._keyboard.on_touch(ask, key)
            self._press(ask, key)

    def _press(self, ask: NumberAsk, key: str) -> None:
        if self.totals.asked:
            self._drafts.press(ask, key)
        else:
            self._scores.press(key)

    def _between_rounds_controls(self, controls: Controls) -> list[Control]:
        game, buttons = self.game, []
        if game.state.rules.open_ended and game.state.between_rounds:
            end = partial(game.enter, End(), pending=game.pending)
            finish = self.who_won.begin if self.who_won.kind == "together" else end
            buttons.append(controls.add("finish", finish, _("Finish the game")))
        if not game.state.finished:
            buttons.append(controls.add("tools", self._open_tools, _("At the table")))
        return buttons

    def _open_tools(self) -> None:
        self.context.pages.open(Tools(self.game, self.gate, self.who_won))
