"""The game being played. It goes on whichever page is showing, and every change is stored as it is made."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from companion.errors import BadInput
from companion.log import Change, Edit
from companion.match import Match
from companion.store import Store
from hardware.signals import Edge, Tag
from ui.flow.asks.answers import TABLE, Enterer
from ui.flow.context import GameContext
from ui.flow.game.game_ui import GameUI
from ui.flow.game.next_button import NextButton
from ui.flow.game.open_game import OpenGame
from ui.flow.game.pending import NEXT_STEP, OUTCOME, PendingInput
from ui.flow.game.places import places_of
from ui.flow.game.teacher import Teacher
from ui.flow.toolkit.controls import Action, TapRefused
from ui.flow.toolkit.page import DECIDING
from ui.i18n import Phrase, _

LATEST_GAMES = 60


class LiveGame(OpenGame):
    has_real_pieces = True

    def __init__(self, context: GameContext, store: Store, game_ui: GameUI, match: Match) -> None:
        super().__init__(context, match, game_ui.pending)
        self._store = store
        self.game_ui, self.look_back = game_ui, game_ui.look_back
        self.controller = game_ui.controller(self)
        self.pieces = self.controller.pieces
        self.teacher = Teacher(self.controller, game_ui.teaching) if game_ui.teaching else None
        self.next_button = NextButton(self.controller)
        self.may_peek = False
        """Whether the table has agreed that undo may go on uncovering things."""
        self.before_next_round: tuple[Phrase, Action] | None = None
        """Something to do once the table leaves this round's scores: its label, and the action."""
        self._holders = context.phones.holders(match.id)

    @property
    def over(self) -> bool:
        """Whether the result is showing; the last round's scores come before it."""
        return self.state.finished and not self.controller.has_more_to_show()

    @property
    def is_on_screen(self) -> bool:
        return len(self.context.pages) == 1

    def earlier_games(self) -> Iterator[Match]:
        for summary in self._store.history(limit=LATEST_GAMES):
            if summary.game == self.match.log.game.name and summary.id != self.match.id:
                with suppress(BadInput):
                    yield self._store.load(summary.id)

    @property
    def put_off(self) -> tuple[Phrase, Action] | None:
        """`before_next_round`, once its time has come."""
        is_time = self.before_next_round and self.state.between_rounds and not self.state.finished
        return self.before_next_round if is_time else None

    def waits_for(self) -> str:
        if self.put_off and self.controller.on_scores():
            return DECIDING
        return next(filter(None, (page.holds_the_game for page in self.context.pages)), "")

    def on_edge(self, edge: Edge) -> None:
        if self.over or self.next_button.takes_edge(edge):
            return
        if is_a_press := edge.down and not self.context.devices.wiring.switches:
            self._refuse_if_waiting()
        if not (self.waits_for() or (is_a_press and self._says_done(edge))):
            self.controller.on_edge(edge)

    def _refuse_if_waiting(self) -> None:
        """Whoever used a button or the reader may not be looking at the screen, and must be told."""
        if why := self.waits_for():
            raise TapRefused(lambda: _("That did not count. {why}", why=_(why)))

    def _says_done(self, edge: Edge) -> bool:
        """Whether the press came while the list of things to do is up. Any player's press says Done."""
        if not ((seat := self.seat_at(edge.place)) and (ask := self.pieces.table_ask())):
            return False
        if not (self.pieces.is_new_to(edge) or self.controller.gate.is_held_up(TABLE)):
            self.controller.check_press_is_new(button := Enterer("button", seat))
            self.context.feedback.forget_remark()
            self.context.feedback.cue("accept")
            self.controller.gate.give(ask, None, button)
        return True

    def on_tag(self, tag: Tag) -> None:
        if not self.over:
            self._refuse_if_waiting()
            self.controller.on_tag(tag)

    def tick(self, now: float) -> None:
        self.follow_phones()
        if not self.waits_for():
            self.controller.tick(now)
        self.pieces.before_drawing()
        if self.teacher:
            self.teacher.follow()

    def due(self) -> float | None:
        return None if self.waits_for() else self.controller.due()

    def follow_phones(self) -> None:
        earlier, self._holders = self._holders, self.context.phones.holders(self.match.id)
        for name in earlier.keys() & self.match.players:
            if earlier[name] != self._holders.get(name):
                self.controller.on_phone_left(self.match.players.index(name) + 1)

    def save_notes(self) -> None:
        self._store.save_notes(self.match)

    def put_pending(self, pending: PendingInput) -> None:
        was_over = self.over
        self.stage(pending)
        self.just_entered = None
        self._store.save_notes(self.match)
        if self.over and not was_over:
            self.context.feedback.cue("win")

    def move_on(self) -> None:
        self.pieces.on_scores_left()
        super().move_on()
        if self.put_off:
            (_label, waiting), self.before_next_round = self.put_off, None
            waiting()

    def edit(self, edit: Edit, pending: PendingInput) -> None:
        rounds = len(self.state.rounds)
        self.record(edit, pending)
        self.just_entered = edit.insert[-1] if edit.insert and self.is_on_screen else None
        self.may_peek = False
        if self.over:
            self.context.feedback.cue("win")
        elif len(self.state.rounds) > rounds:
            self.context.feedback.cue("score")

    def correct(self, edit: Edit) -> None:
        """Changes something further back, and returns to the game."""
        if edit.remove or edit.insert:
            self.record_correction(edit)
        self.context.pages.back_to_bottom()

    def leave(self) -> None:
        self._store.set_aside(self.match)
        if not self.match.log.has_entries and (self.state.finished or not self.controller.half_done()):
            self._store.delete(self.match.id)  # Started by mistake, and only clutter in the history.

    def record(self, change: Change, pending: PendingInput) -> None:
        earlier, rules, order = self.pending, self.state.rules, self.seats
        entered = (
            change.insert if isinstance(change, Edit) and change.at == len(self.match.log.events) else ()
        )
        by_computer = bool(entered) and all(map(self.controller.is_the_computers, entered))
        put_pieces_back = self.pieces.before_change(entered, by_computer=by_computer)
        self.stage(pending)
        try:
            self._store.record(self.match, change)
        except Exception:
            put_pieces_back()
            self.stage(earlier)
            raise
        self.pending = self.pending.in_round(self.round)
        self.just_entered = None
        self.next_button.note_change()
        self.context.feedback.forget_remark()
        if self.state.rules != rules:
            self._remember_rules(rules)
        if self.seats != order:
            self.remember_line_up()

    def remember_line_up(self) -> None:
        """The next game offers the table as it is now."""
        places = places_of(self.match)
        self.context.preferences.line_up = {
            place: self.name_for_seating(seat) for seat, place in places.items()
        }

    def record_correction(self, change: Change) -> None:
        """The table stays on the scores if it was there; it is not shown an old trick again."""
        controller = self.controller
        controller.on_undo()
        was, on_scores = self.state, controller.on_scores()
        pending = self.pending
        self.record(change, replace(pending, showing=NEXT_STEP))
        same_round = self.round == len(was.rounds)
        pending = controller.pending_after_correction(was, pending) if same_round else pending.emptied()
        if controller.between_rounds() and (on_scores or self.round > len(was.rounds)):
            pending = replace(pending, showing=OUTCOME)
        self.put_pending(pending)
        controller.on_corrected(was)

    def _remember_rules(self, earlier: Struct) -> None:
        """The next game starts from a change of rules, unless that is undone."""
        old, new = (to_builtins(rules, str_keys=True) for rules in (earlier, self.state.rules))
        house_rules = self.game_ui.house_rules
        changed = {key: new[key] for key in new if new[key] != old[key] or house_rules.remember_whole}
        house_rules.remember(self.context.preferences, len(self.seats), changed)
