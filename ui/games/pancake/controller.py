"""Which of Pancake's prompts is due, and what buttons, undo and the menu do there."""

from collections.abc import Sequence
from functools import partial

from companion.events import End, Event, Seating, Set
from companion.pancake.events import Card, Last, Open, PancakeEvent, Play, Tally, Uncover
from companion.pancake.state import Pancake, PancakePhase
from companion.pancake.view import PancakeView, public_view
from hardware.signals import Edge, Tag
from ui.flow.game.controller import GameController
from ui.flow.toolkit.controls import Action, Controls
from ui.flow.toolkit.views import Control, Prompt
from ui.games.pancake import cards, secrets
from ui.games.pancake.chance import chance_prompt
from ui.games.pancake.deck import Deck, cards_in, deck_of, remembered_box
from ui.games.pancake.pending import POINTS_ONLY, PancakePage, PancakePending
from ui.games.pancake.points import ChancePoints
from ui.games.pancake.rounds import span
from ui.games.pancake.scores import scores_prompt
from ui.games.pancake.shown_cards import ShownCards
from ui.games.pancake.tags.queue import CardQueue
from ui.games.pancake.tally import OpenTally
from ui.games.pancake.words import colour_name
from ui.i18n import Phrase, _


class PancakeController(GameController[Pancake, PancakeEvent, PancakePending]):
    def __init__(self, page: PancakePage) -> None:
        super().__init__(page)
        self._viewed = page.state, public_view(page.state)
        self.tally = OpenTally(page)
        self._points = ChancePoints(page)
        self._seen = cards_in(self.page.whole_log.events)
        self._reader = CardQueue(page, self.follows_cards, self.enter_card)

    @property
    def view(self) -> PancakeView:
        if self._viewed[0] is not (state := self.page.state):  # One tap asks several times.
            self._viewed = state, public_view(state)
        return self._viewed[1]

    @property
    def deck(self) -> Deck:
        return deck_of(remembered_box(self.context.preferences), self._seen)

    def prompt(self, controls: Controls) -> Prompt:
        page, view, deck = self.page, self.view, self.deck
        if self.on_scores() and view.scored:
            prompt = scores_prompt(page, controls, view, view.scored, deck)
        elif self.is_tallying():
            prompt = self.tally.prompt(controls, deck.values)
        elif self.is_points_only():
            prompt = self._points.prompt(controls, view, self.tally.begin)
        else:
            prompt = self._card_prompt(controls, view, deck)
        if view.revoke and page.pending.is_empty:
            name, colour = page.name(view.revoke.seat), colour_name(view.revoke.colour)
            return prompt._replace(
                alert=_("{name} did not follow {colour} earlier. A wrong tap?", name=name, colour=colour)
            )
        return prompt

    def _card_prompt(self, controls: Controls, view: PancakeView, deck: Deck) -> Prompt:
        page = self.page
        side: tuple[Control, ...] = ()
        if page.live:
            shown = ShownCards.in_play(page, deck, view)
            side = shown.button(controls), self._points.behind_button(controls)
            if not (view.chance or self.asks_which_tower()):
                shown.take_taps(controls)
        if view.chance:
            return chance_prompt(page, controls, view, view.chance, deck, side)
        if page.pending.last_card and self.asks_which_tower():
            return cards.last_tower_prompt(page, controls, view, deck, page.pending.last_card, side)
        return cards.card_prompt(page, controls, view, deck, self._reader.on_key, side)

    def follows_cards(self) -> bool:
        return not (self.on_scores() or self.is_tallying() or self.is_points_only())

    def is_tallying(self) -> bool:
        return self.tally.begun

    def is_points_only(self) -> bool:
        state = self.page.state
        if self.page.pending.behind is not None:
            return True
        if state.round.begun:
            return state.phase is PancakePhase.POINTS
        if not self.page.live and (first := self._first_entry(len(state.rounds))):
            return not isinstance(first, Open)
        return self.page.option(POINTS_ONLY) or state.rules.hand is None

    def asks_which_tower(self) -> bool:
        return self.page.pending.last_card is not None and self.page.state.phase is PancakePhase.LAST

    def points(self, seat: int) -> int:
        return self._points.of(seat)

    def add_point(self, seat: int) -> None:
        self._points.add(seat)

    def remove_point(self, seat: int) -> None:
        self._points.remove(seat)

    def enter_card(self, card: Card) -> None:
        deck = self.deck
        if card.colour not in deck.looks or card.value not in deck.values:
            self._seen |= {card}
        cards.enter_card(self.page, self.view, card)
        if (
            self.page.live
            and self.page.state.phase is PancakePhase.CHANCE
            and isinstance(self.page.just_entered, Play)
        ):
            self.context.feedback.cue("chance")

    def on_edge(self, edge: Edge) -> None:
        if not (edge.down and (seat := self.page.seat_at(edge.place))):
            return
        if why_not := self._why_no_press(seat):
            if not self.context.devices.wiring.switches:  # A piece that is moved about is no press.
                self.context.feedback.refuse(why_not)
            return
        if self.is_points_only():
            self.add_point(seat)
        else:
            self.page.update_pending(seat=seat)
        self.context.feedback.forget_remark()
        self.context.feedback.cue("accept")

    def _why_no_press(self, seat: int) -> Phrase | None:
        if self.on_scores():
            return lambda: _("That did not count. This round is over")
        if self.is_tallying():
            return lambda: _("That did not count. Set the chance points on the screen")
        if self.is_points_only():
            return None
        if self.view.chance or self.asks_which_tower():
            return lambda: _("Tap the tower on the screen")
        view = self.view
        return None if seat in cards.may_go_next(view) else partial(cards.why_not_next, self.page, view, seat)

    def on_tag(self, tag: Tag) -> None:
        self._reader.on_tag(tag)

    def on_undo(self) -> None:
        self._reader.waiting.clear()
        self._points.note_log()

    def tick(self, now: float) -> None:
        self._reader.catch_up()

    def between_rounds(self) -> bool:
        state = self.page.state
        return bool(state.rounds) and not state.round.begun and not state.ended

    def half_done(self) -> tuple[str, Action] | None:
        update, pending = self.page.update_pending, self.page.pending
        if drafts := pending.drafts:
            what = _("the last change") if len(drafts) > 1 else _("scoring from the table")
            return what, partial(update, drafts=drafts[:-1])
        if pending.behind is not None:
            return self._points.half_done()
        if pending.colour:
            return _("the colour"), partial(update, colour=None)
        if pending.new_tag:
            return _("the new tag"), partial(update, new_tag=None)
        if pending.source:
            return _("the tower"), partial(update, source=None)
        return (_("the last card"), partial(update, last_card=None)) if pending.last_card else None

    def may_redo(self, events: Sequence[PancakeEvent]) -> bool:
        pending = self.page.pending
        if pending.drafts and any(isinstance(event, Tally) for event in events):
            return len(pending.drafts) == 1
        keeps_pending = bool(events) and isinstance(events[0], Set | End)
        return keeps_pending or (pending.behind is None and not pending.drafts)

    def pending_before(self, events: Sequence[PancakeEvent]) -> PancakePending:
        if tallies := [event for event in events if isinstance(event, Tally)]:
            return self.tally.before(tallies)
        if events and isinstance(events[0], Open | Play | Last):
            return PancakePending(moved_on=True, seat=events[0].seat)
        return PancakePending(moved_on=True)

    def pending_after_correction(self, was: Pancake, pending: PancakePending) -> PancakePending:
        old, state = was.round, self.page.state
        behind = self._points.noted() if pending.behind is None and not old.begun else pending.behind
        if pending.drafts or behind is not None:
            return PancakePending(
                moved_on=True, drafts=self.tally.after_correction(was, pending), behind=behind
            )
        # Only a trick whose cards were in sight just now may be shown as stacked.
        in_sight = old.tricks + 1 if old.trick else old.tricks if old.won and not pending.moved_on else None
        still_due = state.phase is was.phase and pending.seat in cards.candidates(self.view)
        return PancakePending(
            moved_on=state.round.tricks != in_sight,
            seat=pending.seat if still_due else None,
            last_card=pending.last_card if still_due else None,
        )

    def doubt(self) -> str:
        events = self.page.match.log.events
        latest = [event.card for event in events[-2:] if isinstance(event, Open | Play | Last | Uncover)]
        twice = len(latest) == 2 and latest[0] == latest[1] and not self._reader.brought(len(events) - 1)
        step = self.page.match.log.to_undo
        undo_takes_it = step and step.at == len(events) - 1 and not step.removed
        return _("Entered twice?") if twice and undo_takes_it and self.page.pending.is_empty else ""

    def score_now(self) -> Action:
        return self.tally.begin

    def menu_controls(self, controls: Controls) -> list[Control]:
        state = self.page.state
        score = _("Score round {number}", number=len(state.rounds) + 1)
        tally = controls.add("tally", self.tally.begin, score, detail=_("from the table"), icon="tick")
        points_only, has_hand = self.page.option(POINTS_ONLY), state.rules.hand is not None
        if state.round.begun and self.follows_cards():
            return [tally, self._points.behind_button(controls, _("count points only"))]
        when = _("from the next round") if state.round.begun or self.page.pending.behind is not None else ""
        way = controls.add(
            "way",
            self._change_way if has_hand else None,
            _("Follow every card") if points_only or not has_hand else _("Count points only"),
            detail=when if has_hand else _("set the hand size first"),
            icon="turn",
            why_not=lambda: _("Set the hand size first, under House rules"),
        )
        return [tally, way]

    def secret(self) -> set[int]:
        log, pending = self.page.match.log, self.page.pending
        if pending.behind is None:
            hidden = secrets.secret(log, stacked_showing=not pending.moved_on)
        else:  # Any card may have been covered since.
            hidden = set(span(log, len(log.state.rounds)))
        return {index for index in hidden if not isinstance(log.events[index], Seating | Set | End | Tally)}

    def shows_secret(self, index: int) -> bool:
        log, pending = self.page.match.log, self.page.pending
        if pending.behind is not None:
            return index > secrets.round_start(log)
        return index in secrets.revealing(log, stacked_showing=not pending.moved_on)

    def _first_entry(self, round_index: int) -> Event | None:
        """How a past round began says how it was played, whichever way is chosen now."""
        log = self.page.whole_log
        in_round = (log.events[index] for index in span(log, round_index))
        return next((event for event in in_round if not isinstance(event, Seating | Set | End)), None)

    def _change_way(self) -> None:
        self.page.put_option(POINTS_ONLY, not self.page.option(POINTS_ONLY))
        self.context.pages.back_to(self.page)
