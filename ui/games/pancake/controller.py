"""What Pancake asks, which of its prompts is due, and what buttons, undo and the menu do there."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import takewhile

from msgspec.structs import replace

from companion.events import End, Event, Seating, Set
from companion.pancake.events import Card, Give, Last, Open, PancakeEvent, Play, Skip, Take, Tally, Uncover
from companion.pancake.state import Pancake, PancakePhase
from companion.pancake.view import PancakeView, public_view
from hardware.signals import Edge, Tag
from ui.flow.asks.answers import TABLE, Enterer
from ui.flow.asks.kinds import AnyAsk, TowerAsk
from ui.flow.game.controller import GameController
from ui.flow.game.drafts import Drafts
from ui.flow.game.pending import NEXT_STEP, OUTCOME, Draft
from ui.flow.game.rounds import span
from ui.flow.game.tag_answers import TagAnswers
from ui.flow.toolkit.controls import Action, Controls, TapRefused
from ui.flow.toolkit.views import Control, Prompt
from ui.games.pancake.correcting import secrets
from ui.games.pancake.correcting.shown_cards import ShownCards
from ui.games.pancake.deck import CARD, BoxContents, Deck, cards_in, colour_name, deck_of, remembered_box
from ui.games.pancake.pending import POINTS_ONLY, PancakeGame, PancakePending
from ui.games.pancake.scoring.points import ChancePoints
from ui.games.pancake.scoring.scores import scores_prompt
from ui.games.pancake.scoring.tally import OpenTally
from ui.games.pancake.scoring.tally_sheet import TallyForm
from ui.games.pancake.tags import CARD_TAGS
from ui.games.pancake.tricks import cards
from ui.games.pancake.tricks.asks import CardAsks
from ui.games.pancake.tricks.chance import OpenChance
from ui.games.pancake.turns import candidates, may_go_next, next_seat
from ui.i18n import Phrase, _


class PancakeController(GameController[Pancake, PancakeEvent, PancakePending]):
    def __init__(self, game: PancakeGame) -> None:
        super().__init__(game)
        self._viewed: tuple[Pancake, bool, PancakeView] | None = None
        self._box: tuple[object, BoxContents] = None, BoxContents()
        self.tally = OpenTally(game, self.gate, lambda: self.deck.values)
        self.drafts = Drafts(self.gate, TABLE)
        self._points = ChancePoints(game, self.gate)
        self._seen = cards_in(self.game.whole_log.events)
        self._reader = TagAnswers(self, CARD_TAGS)

    @property
    def view(self) -> PancakeView:
        """The public view. The stacked trick is left out once the table has moved on from it."""
        state, stacked, last = self.game.state, self.game.pending.shows_outcome, self._viewed
        if not (last and last[0] is state and last[1] == stacked):  # One tap asks several times.
            view = public_view(state)
            self._viewed = last = state, stacked, view if stacked else view._replace(stacked=())
        return last[2]

    @property
    def deck(self) -> Deck:
        preferences = self.context.preferences
        if (facts := preferences.of_game("pancake")) != self._box[0]:  # One tap asks several times.
            self._box = facts, remembered_box(preferences)
        return deck_of(self._box[1], self._seen)

    # Asks

    def asks(self) -> Sequence[AnyAsk]:
        view, seats, tally = self.view, self.game.seats, self.tally
        if view.phase is PancakePhase.OVER:
            return []
        if tally.begun or self.is_points_only():
            return [*(ask for seat in seats for ask in self._point_asks(seat)), *tally.asks()]
        card_asks, chance = self.card_asks(), self._chance()
        asks = [
            ask
            for seat in seats
            if not (chance and chance.chance.mover == seat)
            for ask in card_asks.of(seat)
        ]
        return [chance.move_ask(), chance.skip_ask(), *asks] if chance else asks

    def _point_asks(self, seat: int) -> Iterable[AnyAsk]:
        """A seat that has stated its chance points counts no more, since another could only be a repeat."""
        if self.tally.begun or seat in self.tally.so_far.moves:
            return ()
        is_counting = self.game.pending.draft(self.game.ask_id("tops", seat), Enterer("phone", seat))
        return self._points.asks(seat, on_its_phone=not (is_counting or self.tally.is_asked(seat)))

    def asked_at_table(self) -> AnyAsk | None:
        return self.next_ask()

    def next_ask(self) -> AnyAsk | None:
        if self.view.phase is PancakePhase.OVER or not self.follows_cards():
            return None
        chance = self._chance()
        return chance.move_ask() if chance else self.card_asks().next_of(self._next_seat())

    def when_not_asked(self, seat: int) -> str:
        if self.view.phase is PancakePhase.OVER:
            return _("That was the last round")
        return _("{name}, your card is in", name=self.game.name(seat))

    def alert(self) -> str:
        if self.tally.begun and not self.on_scores():
            return self.tally.alert()
        if not (revoke := self.view.revoke) or not self.game.pending.shows_outcome:
            return ""
        name, colour = self.game.name(revoke.seat), colour_name(revoke.colour)
        return _("{name} did not follow {colour} earlier. A wrong tap?", name=name, colour=colour)

    def awaited(self) -> tuple[str, str, int] | None:
        """What people have yet to do for a computer seat, if anything: a title, a hint and that seat."""
        return None

    def is_computer_busy(self) -> bool:
        """Whether a computer seat is thinking or being dealt its hand, so people are not asked yet."""
        return False

    def card_asks(self) -> CardAsks:
        return CardAsks(self.game, self.gate, self.view, self.deck, self._note_card)

    def _chance(self) -> OpenChance | None:
        return self.view.chance and OpenChance(self.game, self.view, self.view.chance, self.deck)

    def _next_seat(self) -> int:
        return next_seat(self.view, self.game.pending.seat)

    def _note_card(self, card: Card) -> None:
        """A tag may stand for a card that the box was not said to hold."""
        if card.colour not in self.deck.looks or card.value not in self.deck.values:
            self._seen |= {card}

    # The table's screen

    def prompt(self, controls: Controls) -> Prompt:
        game, view, deck, tally = self.game, self.view, self.deck, self.tally
        if self.on_scores() and view.scored:
            return scores_prompt(game, controls, view.scored, deck)
        if tally.begun:
            return TallyForm(game, self.gate, tally).prompt(controls)
        if self.is_points_only():
            return self._points.prompt(controls, view, tally.begin)
        side = self.side_buttons(controls)
        if chance := self._chance():
            return chance.after(self.drafts.picked_tower(chance.move_ask())).prompt(
                controls, self.drafts, side
            )
        asks = self.card_asks()
        if isinstance(ask := asks.next_of(self._next_seat()), TowerAsk):
            return cards.last_tower_prompt(asks, ask, controls, side)
        if game.live:
            ShownCards.in_play(game, deck, view).take_taps(controls)
        return cards.card_prompt(asks, ask, controls, side)

    def side_buttons(self, controls: Controls) -> tuple[Control, ...]:
        return (self._points.behind_button(controls),) if self.game.live else ()

    def follows_cards(self) -> bool:
        return not (self.on_scores() or self.tally.begun or self.is_points_only())

    def next_leader(self) -> int:
        return self.game.state.suggested_leader

    def is_points_only(self) -> bool:
        state = self.game.state
        if self.game.pending.behind is not None:
            return True
        if state.round.begun:
            return state.phase is PancakePhase.POINTS
        if not self.game.live and (first := self._first_entry(len(state.rounds))):
            return not isinstance(first, Open)
        return (self.game.option(POINTS_ONLY) and not self.game.computer_seats) or state.rules.hand is None

    # Buttons, tags and time

    def on_edge(self, edge: Edge) -> None:
        if not (edge.down and (seat := self.game.seat_at(edge.place))):
            return
        if why_not := self._why_no_press(seat):
            if not self.context.devices.wiring.switches:  # A piece that is moved about is no press.
                raise TapRefused(why_not)
            return
        self.context.feedback.forget_remark()
        self.context.feedback.cue("accept")
        if self.is_points_only():
            self._points.add(seat, Enterer("button", seat))
        else:
            self.gate.pick(seat)

    def check_press_is_new(self, button: Enterer) -> None:
        self._points.check_press_is_new(button)

    def _why_no_press(self, seat: int) -> Phrase | None:
        if self.on_scores():
            return lambda: _("That did not count. This round is over")
        if self.tally.begun:
            return lambda: _("That did not count. Set the chance points on the screen")
        if self.is_points_only():
            return None
        if isinstance(self.asked_at_table(), TowerAsk):
            return lambda: _("Tap the tower on the screen")
        if seat not in may_go_next(self.view):
            return partial(cards.why_not_next, self.game, self.view, seat)
        # Nobody at the screen or the reader would see such a press, and their card would go to that seat.
        is_out_of_order = self.view.phase is not PancakePhase.PLAY and seat != self._next_seat()
        return (lambda: _("To go in another order, tap your name")) if is_out_of_order else None

    def on_tag(self, tag: Tag) -> None:
        if self.follows_cards():
            self._reader.on_tag(tag)
        elif self.context.tags.accepts(tag, CARD):
            raise TapRefused(lambda: _("No card is needed just now"))

    def tick(self, now: float) -> None:
        self._reader.forget_if_undone()
        super().tick(now)

    # Undo and corrections

    def fix(self) -> None:
        game, view = self.game, self.view
        if self.on_scores() and view.scored:
            ShownCards(game, self.deck, game.round - 1, view.scored.tops).offer_all()
        elif self.follows_cards() and any(view.tops) and not game.state.finished:
            ShownCards.in_play(game, self.deck, view).offer_all()
        else:
            game.list_entries()

    def between_rounds(self) -> bool:
        state = self.game.state
        return bool(state.rounds) and not state.round.begun and not state.ended

    def own_entry(self, seat: int) -> int | None:
        game, log = self.game, self.game.match.log
        if not log.events or self.tally.begun or game.pending.behind is not None or game.state.ended:
            return None
        latest, index = log.events[-1], len(log.events) - 1
        if isinstance(latest, Open | Last) and (game.state.round.begun or self.on_scores()):
            # These come in any order, so the others' do not stand in the way.
            alike = takewhile(lambda at: isinstance(log.events[at], type(latest)), range(index, -1, -1))
            return next((at for at in alike if getattr(log.events[at], "seat", None) == seat), None)
        step = log.to_undo
        if not (step and not step.removed and step.at + len(step.inserted) == len(log.events)):
            return None
        if not (isinstance(latest, Play | Take | Give | Skip | Uncover) and latest.seat == seat):
            return None
        # Only the very latest entry covered what was in plain sight a moment ago.
        return None if index in self.secret() or (log.to_redo and self.shows_secret(step.at)) else index

    def half_done(self) -> tuple[str, Action] | None:
        """What a phone has begun on its own is not the table's to undo."""
        update, pending = self.game.update_pending, self.game.pending
        if self.tally.begun and (editor := self.tally.editor(self.tally.seat)).changes:
            return _("the last change"), editor.undo
        if self.tally.so_far.seat is not None:
            begun_before = len(pending.tallies) > 1 and pending.tallies[-2].seat is not None
            what = _("the last change") if begun_before else _("scoring from the table")
            kept = tuple(one for one in pending.drafts if begun_before or one.enterer != TABLE)
            return what, partial(update, tallies=pending.tallies[:-1], drafts=kept)
        if pending.behind is not None:
            return self._points.half_done()
        if not (pending.drafts or pending.new_tag or pending.last_cards):
            return None
        ask = self.asked_at_table()
        if ask and (draft := self.drafts.of(ask)):
            return _("the tower") if draft.tower else _("the colour"), partial(self.drafts.cancel, ask)
        if pending.new_tag:
            return _("the new tag"), partial(update, new_tag=None)
        if ask and ask.id.step == "onto":
            return _("the last card"), partial(self.card_asks().drop_last_card, ask.seat)
        return None

    def may_redo(self, events: Sequence[PancakeEvent]) -> bool:
        pending = self.game.pending
        if pending.tallies and any(isinstance(event, Tally) for event in events):
            return len(pending.tallies) == 1 and not any(one.tops for one in pending.drafts)
        keeps_pending = bool(events) and isinstance(events[0], Set | End)
        return keeps_pending or (pending.behind is None and self.tally.so_far.seat is None)

    def pending_before(self, events: Sequence[PancakeEvent]) -> PancakePending:
        if tallies := [event for event in events if isinstance(event, Tally)]:
            return self.tally.before(tallies)
        seat = events[0].seat if events and isinstance(events[0], Open | Play | Last) else None
        return replace(self.game.pending, showing=NEXT_STEP, seat=seat, new_tag=None)

    def pending_halfway(self, event: PancakeEvent) -> PancakePending | None:
        if isinstance(event, Take | Give) and (chance := self._chance()):
            picked = Draft(TABLE, chance.move_ask().id, tower=(event.giver, event.source))
            return PancakePending(drafts=(picked,))
        if isinstance(event, Last) and len(self.view.tops[event.seat - 1]) > 1:
            return PancakePending(showing=NEXT_STEP, seat=event.seat, last_cards={event.seat: event.card})
        return None

    def pending_after_redo(self) -> PancakePending:
        return replace(self.pending_before(()), showing=OUTCOME)

    def pending_after_correction(self, was: Pancake, pending: PancakePending) -> PancakePending:
        old, state = was.round, self.game.state
        # Only a trick whose cards were in sight just now may be shown as stacked.
        in_sight = old.tricks + 1 if old.trick else old.tricks if old.won and pending.shows_outcome else None
        is_scoring = pending.tallies or pending.behind is not None
        still_due = state.phase is was.phase and not state.finished and pending.seat in candidates(self.view)
        return replace(
            pending,
            showing=OUTCOME if state.round.tricks == in_sight and not is_scoring else NEXT_STEP,
            seat=pending.seat if still_due else None,
            drafts=tuple(one for one in pending.drafts if not one.tower),
            new_tag=None,
        )

    def score_now(self) -> Action:
        return self.tally.begin

    def menu_controls(self, controls: Controls) -> list[Control]:
        state = self.game.state
        score = _("Score round {number}", number=len(state.rounds) + 1)
        tally = controls.add(
            "tally", self._score_from_the_menu, score, detail=_("from the table"), icon="tick"
        )
        points_only, has_hand = self.game.option(POINTS_ONLY), state.rules.hand is not None
        if state.round.begun and self.follows_cards():
            return [tally, self._points.behind_button(controls, _("count points only"))]
        if self.game.computer_seats:
            return [tally]
        when = _("from the next round") if state.round.begun or self.game.pending.behind is not None else ""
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
        return secrets.secret(self.game.match.log, self.game.pending)

    def shows_secret(self, index: int) -> bool:
        return secrets.shows_secret(self.game.match.log, self.game.pending, index)

    def _first_entry(self, round_index: int) -> Event | None:
        """How a past round began says how it was played, whichever way is chosen now."""
        log = self.game.whole_log
        in_round = (log.events[index] for index in span(log, round_index))
        return next((event for event in in_round if not isinstance(event, Seating | Set | End)), None)

    def _score_from_the_menu(self) -> None:
        self.tally.begin()
        self.context.pages.back_to_bottom()

    def _change_way(self) -> None:
        self.game.put_option(POINTS_ONLY, not self.game.option(POINTS_ONLY))
        self.context.pages.back_to_bottom()
