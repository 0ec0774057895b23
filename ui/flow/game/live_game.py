"""The game being played: every change is stored as it is made."""

from collections.abc import Callable

from msgspec import Struct, to_builtins

from companion.events import End, Seating, Set
from companion.log import Change, Edit
from companion.match import Match
from companion.store import Store
from hardware.signals import Edge, Tag
from ui.flow.context import GameContext
from ui.flow.game.entry_page import EntryPage
from ui.flow.game.game_ui import GameUI
from ui.flow.game.pending import PendingInput
from ui.flow.game.places import places_of
from ui.i18n import _


class LiveGame(EntryPage):
    takes_buttons = takes_tags = True

    def __init__(self, context: GameContext, store: Store, game_ui: GameUI, match: Match) -> None:
        super().__init__(context, match, game_ui.pending)
        self._store = store
        self.game_ui = game_ui
        self.controller = game_ui.controller(self)
        self.may_peek = False
        """Whether the table has agreed that undo may go on uncovering things."""
        self.takes_text = self.controller.takes_text
        self.before_next_round: Callable[[], object] | None = None
        """Called once, when the table moves on from the next round's scores to play another."""

    @property
    def over(self) -> bool:
        """Whether the result is showing; the last round's scores come before it."""
        return self.state.finished and not self.controller.has_more_to_show()

    def on_edge(self, edge: Edge) -> None:
        if not self.over:
            self.controller.on_edge(edge)

    def on_tag(self, tag: Tag) -> None:
        if not self.over:
            self.controller.on_tag(tag)

    def on_text(self, text: str) -> None:
        if not self.over:
            self.controller.on_text(text)

    def on_covered(self) -> None:
        self.just_entered, self.may_peek = None, False
        self.controller.on_covered()

    def tick(self, now: float) -> None:
        self.controller.tick(now)

    def due(self) -> float | None:
        return self.controller.due()

    def put_pending(self, pending: PendingInput) -> None:
        was_over = self.over
        super().put_pending(pending)
        self.just_entered = None
        self._store.save_notes(self.match)
        if self.over and not was_over:
            self.context.feedback.cue("win")

    def move_on(self) -> None:
        super().move_on()
        if self.before_next_round and self.state.between_rounds and not self.state.finished:
            waiting, self.before_next_round = self.before_next_round, None
            waiting()

    def edit(self, edit: Edit, pending: PendingInput) -> None:
        rounds = len(self.state.rounds)
        self.record(edit, pending)
        self.just_entered = edit.insert[-1] if edit.insert and self.context.pages.top is self else None
        self.may_peek = False
        if self.over:
            self.context.feedback.cue("win")
        elif len(self.state.rounds) > rounds:
            self.context.feedback.cue("score")

    def correct(self, edit: Edit) -> None:
        """Changes something further back, and returns to the game."""
        was = self.state
        if edit.remove or edit.insert:
            self.record_correction(edit)
        self.context.pages.back_to(self)
        scored = len(self.match.log.states[edit.at].rounds) < len(was.rounds)
        same = scored and self.state.totals == was.totals
        self.context.feedback.say(
            lambda: _("Corrected. The scores stay the same") if same else _("Corrected")
        )

    def leave(self) -> None:
        self._store.set_aside(self.match)
        has_entries = not all(isinstance(event, Set | Seating | End) for event in self.match.log.events)
        if not has_entries and (self.state.finished or not self.controller.half_done()):
            self._store.delete(self.match.id)  # Started by mistake, and only clutter in the history.

    def record(self, change: Change, pending: PendingInput) -> None:
        earlier, rules, order = self.pending, self.state.rules, self.seats
        super().put_pending(pending)  # First, so that the two are stored as one.
        try:
            self._store.record(self.match, change)
        except Exception:
            super().put_pending(earlier)
            raise
        self.just_entered = None
        self.context.feedback.forget_remark()
        if self.state.rules != rules:
            self._remember_rules(rules)
        if self.seats != order:
            self.remember_line_up()

    def remember_line_up(self) -> None:
        """The next game offers the table as it is now."""
        places = places_of(self.match)
        self.context.preferences.seating = {str(place): self.name(seat) for seat, place in places.items()}

    def record_correction(self, change: Change) -> None:
        """The table stays on the scores if it was there; it is not shown an old trick again."""
        controller = self.controller
        controller.on_undo()
        was, pending, on_scores = self.state, self.pending, controller.on_scores()
        self.record(change, self.pending_type(moved_on=True))
        if controller.between_rounds() and (on_scores or len(self.state.rounds) > len(was.rounds)):
            self.put_pending(self.pending_type())
        elif len(self.state.rounds) == len(was.rounds):
            self.put_pending(controller.pending_after_correction(was, pending))
        controller.on_corrected(was)

    def _remember_rules(self, earlier: Struct) -> None:
        """The next game starts from a change of rules, unless that is undone."""
        old, new = (to_builtins(rules, str_keys=True) for rules in (earlier, self.state.rules))
        house_rules = self.game_ui.house_rules
        changed = {key: new[key] for key in new if new[key] != old[key] or house_rules.remember_whole}
        house_rules.remember(self.context.preferences, len(self.seats), changed)
