"""Which of Pancake's prompts is due, and what buttons, undo and the menu do there."""

from collections.abc import Sequence
from functools import partial

from companion.events import End, Event, Seating, Set
from companion.log import Edit
from companion.pancake.events import Card, Last, Open, PancakeEvent, Play, Point, Tally, Uncover
from companion.pancake.rebase import rebase_tally
from companion.pancake.state import Pancake, PancakePhase
from companion.pancake.view import PancakeView, public_view
from hardware.signals import Edge, Tag
from ui.flow.controller import GameController
from ui.flow.controls import Action, Controls
from ui.flow.views import Control, Prompt
from ui.games.pancake import cards, secrets
from ui.games.pancake.chance import chance_prompt
from ui.games.pancake.deck import Deck, cards_in, deck_of, remembered_box
from ui.games.pancake.pending import POINTS_ONLY, Draft, PancakePage, PancakePending
from ui.games.pancake.scores import points_prompt, scores_prompt
from ui.games.pancake.tags.queue import CardQueue
from ui.games.pancake.tally import tally_prompt
from ui.games.pancake.words import colour_name
from ui.i18n import _

UNDOABLE_DRAFTS = 40


class PancakeController(GameController[Pancake, PancakeEvent, PancakePending]):
    def __init__(self, page: PancakePage) -> None:
        super().__init__(page)
        self._seen = cards_in(self.page.whole_log.events)
        self._reader = CardQueue(page, self.follows_cards, self.enter_card)

    @property
    def view(self) -> PancakeView:
        return public_view(self.page.state)

    @property
    def deck(self) -> Deck:
        return deck_of(remembered_box(self.context.preferences), self._seen)

    def prompt(self, controls: Controls) -> Prompt:
        page, view, deck = self.page, self.view, self.deck
        if self.on_scores() and view.scored:
            prompt = scores_prompt(page, controls, view, view.scored, deck)
        elif self._is_tallying():
            prompt = self._tally_prompt(controls, view)
        elif self._is_points_only():
            prompt = points_prompt(page, controls, view, self._start_tally if page.live else None)
        elif view.chance:
            prompt = chance_prompt(page, controls, view, view.chance, deck)
        elif page.pending.last_card and self.asks_which_tower():
            prompt = cards.last_tower_prompt(page, controls, view, deck, page.pending.last_card)
        else:
            prompt = cards.card_prompt(page, controls, view, deck, self._reader.on_key)
        if view.revoke and page.pending.is_empty:
            name, colour = page.name(view.revoke.seat), colour_name(view.revoke.colour)
            return prompt._replace(
                alert=_("{name} did not follow {colour} earlier. A wrong tap?", name=name, colour=colour)
            )
        return prompt

    def follows_cards(self) -> bool:
        return not (self.on_scores() or self._is_tallying() or self._is_points_only())

    def asks_which_tower(self) -> bool:
        return self.page.pending.last_card is not None and self.page.state.phase is PancakePhase.LAST

    def enter_card(self, card: Card) -> None:
        if card.colour not in self.deck.looks or card.value not in self.deck.values:
            self._seen |= {card}
        cards.enter_card(self.page, self.view, card)
        if (
            self.page.live
            and self.page.state.phase is PancakePhase.CHANCE
            and isinstance(self.page.just_entered, Play)
        ):
            self.context.feedback.cue("chance")

    def on_edge(self, edge: Edge) -> None:
        page, seat = self.page, self.page.seat_at(edge.place)
        if not (edge.down and seat) or self.on_scores():
            return
        if self._is_tallying():
            self.context.feedback.refuse(lambda: _("That did not count. Set the chance points on the screen"))
        elif self._is_points_only():
            page.enter(Point(seat))
            self.context.feedback.cue("accept")
        elif (
            not self.asks_which_tower() and len(choice := cards.candidates(self.view)) > 1 and seat in choice
        ):
            page.update_pending(seat=seat)
            self.context.feedback.cue("accept")

    def on_tag(self, tag: Tag) -> None:
        self._reader.on_tag(tag)

    def on_undo(self) -> None:
        self._reader.waiting.clear()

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
        if pending.colour:
            return _("the colour"), partial(update, colour=None)
        if pending.new_tag:
            return _("the new tag"), partial(update, new_tag=None)
        if pending.source:
            return _("the tower"), partial(update, source=None)
        return (_("the last card"), partial(update, last_card=None)) if pending.last_card else None

    def pending_before(self, events: Sequence[PancakeEvent]) -> PancakePending:
        if tallies := [event for event in events if isinstance(event, Tally)]:
            return PancakePending(
                moved_on=True, drafts=(Draft.tracked(self.page.state).with_tallies(tallies),)
            )
        if events and isinstance(events[0], Open | Play | Last):
            return PancakePending(moved_on=True, seat=events[0].seat)
        return PancakePending(moved_on=True)

    def pending_after_correction(self, was: Pancake, pending: PancakePending) -> PancakePending:
        state = self.page.state
        if pending.drafts:
            draft = pending.drafts[-1]
            tallies = [rebase_tally(was, state, one) for one in draft.tallies(state.order)]
            return PancakePending(moved_on=True, drafts=(draft.with_tallies(tallies),))
        still_on_show = was.round.won and not pending.moved_on and was.round.tricks == state.round.tricks
        return PancakePending(moved_on=not still_on_show)

    def doubt(self) -> str:
        events = self.page.match.log.events
        latest = [event.card for event in events[-2:] if isinstance(event, Open | Play | Last | Uncover)]
        twice = len(latest) == 2 and latest[0] == latest[1] and not self._reader.brought(len(events) - 1)
        step = self.page.match.log.to_undo
        undo_takes_it = step and step.at == len(events) - 1 and not step.removed
        return _("Entered twice?") if twice and undo_takes_it and self.page.pending.is_empty else ""

    def menu_controls(self, controls: Controls) -> list[Control]:
        points_only, has_hand = self.page.option(POINTS_ONLY), self.page.state.rules.hand is not None
        way = _("Follow every card") if points_only or not has_hand else _("Count points only")
        when = _("from the next round") if self.page.state.round.begun else ""
        score = _("Score round {number}", number=len(self.page.state.rounds) + 1)
        return [
            controls.add("tally", self._start_tally, score, detail=_("from the table"), icon="tick"),
            controls.add(
                "way",
                self._change_way if has_hand else None,
                way,
                detail=when if has_hand else _("set the hand size first"),
                icon="turn",
            ),
        ]

    def secret(self) -> set[int]:
        log = self.page.match.log
        hidden = secrets.secret(log, stacked_showing=not self.page.pending.moved_on)
        return {index for index in hidden if not isinstance(log.events[index], Seating | Set | End | Tally)}

    def shows_secret(self, index: int) -> bool:
        return index in secrets.revealing(self.page.match.log, stacked_showing=not self.page.pending.moved_on)

    def _is_points_only(self) -> bool:
        state = self.page.state
        if state.round.begun:
            return state.phase is PancakePhase.POINTS
        if not self.page.live and (first := self._first_entry(len(state.rounds))):
            return not isinstance(first, Open)
        return self.page.option(POINTS_ONLY) or state.rules.hand is None

    def _first_entry(self, round_index: int) -> Event | None:
        """How a past round began says how it was played, whichever way is chosen now."""
        entries = zip(self.page.whole_log.events, self.page.whole_log.states, strict=False)
        in_round = (event for event, met in entries if len(met.rounds) == round_index)
        return next((event for event in in_round if not isinstance(event, Seating | Set | End)), None)

    def _tally_prompt(self, controls: Controls, view: PancakeView) -> Prompt:
        draft = self._drafts()[-1]
        prompt = tally_prompt(
            self.page,
            controls,
            draft,
            view.order,
            self.deck.values,
            view.round_number,
            self._draft,
            self._tally,
        )
        if view.unseen and len(draft.tops[view.unseen[0] - 1]) < len(view.tops[view.unseen[0] - 1]):
            name = self.page.name(view.unseen[0])
            return prompt._replace(alert=_("The top of one of {name}'s towers is still missing", name=name))
        return prompt

    def _is_tallying(self) -> bool:
        return bool(self.page.pending.drafts) or self.page.state.phase is PancakePhase.TALLY

    def _drafts(self) -> tuple[Draft, ...]:
        return self.page.pending.drafts or (Draft.tracked(self.page.state),)

    def _draft(self, draft: Draft) -> None:
        self.page.update_pending(drafts=(*self._drafts()[1 - UNDOABLE_DRAFTS :], draft))

    def _start_tally(self) -> None:
        self.page.put_pending(PancakePending(moved_on=True, drafts=self._drafts()))
        self.context.pages.back_to(self.page)

    def _tally(self) -> None:
        log, tallies = self.page.match.log, self._drafts()[-1].tallies(self.page.seats)
        # An imported round may have some tallies already, which these replace.
        start = next(
            (n for n in range(secrets.round_start(log), len(log.events)) if isinstance(log.events[n], Tally)),
            len(log.events),
        )
        kept = [event for event in log.events[start:] if isinstance(event, Set)]
        self.page.edit(Edit(start, len(log.events) - start, (*kept, *tallies)), PancakePending())

    def _change_way(self) -> None:
        self.page.put_option(POINTS_ONLY, not self.page.option(POINTS_ONLY))
        self.context.pages.back_to(self.page)
