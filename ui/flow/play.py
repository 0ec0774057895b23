"""The game being played: every change is stored as it is made, and can be undone."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec import to_builtins

from companion.events import End, Event, Set
from companion.log import Change, Edit, Redo, Step, Undo
from companion.match import Match
from hardware.signals import Edge, Tag
from ui.flow.controls import Action
from ui.flow.dialogs import confirm_peeking
from ui.flow.games import FLOWS
from ui.flow.protocol import PASSED, Desk, Mark
from ui.flow.result import result_prompt
from ui.flow.views import Control, Prompt
from ui.i18n import _

if TYPE_CHECKING:
    from ui.flow.table import Table


class Play(Desk):
    def __init__(self, table: "Table", match: Match) -> None:
        super().__init__(table, match)
        self.flow = FLOWS[match.log.game.name]
        self.prompts = self.flow.prompts(self)
        self._peeking = False
        # A finished game comes back after a restart only while its result is on the screen.
        match.notes["showing"] = True

    @property
    def over(self) -> bool:
        """Whether the result is showing; the last round's scores come before it."""
        return bool(self.state.finished) and not self.prompts.on_scores()

    def prompt(self) -> Prompt:
        return result_prompt(self) if self.over else self.prompts.prompt()

    def corner(self) -> tuple[Control, ...]:
        log = self.match.log
        redo = [self.control("redo", self._redo, icon="redo", instant=True)] if log.to_redo else []
        what, action = self._undoing()
        doubt = "" if self.over else self.prompts.doubt()
        detail = _("Undo the second") if doubt else what
        return *redo, self.control(
            "undo", action, doubt or _("Undo"), detail=detail, style="alert" if doubt else "plain"
        )

    def on_edge(self, edge: Edge) -> None:
        if not self.over:
            self.prompts.on_edge(edge)

    def on_tag(self, tag: Tag) -> None:
        if not self.over:
            self.prompts.on_tag(tag)

    def on_covered(self) -> None:
        self.fresh, self._peeking = None, False
        self.prompts.on_covered()

    def tick(self, now: float) -> None:
        self.prompts.tick(now)

    def due(self) -> float | None:
        return self.prompts.due()

    def put_mark(self, mark: Mark) -> None:
        was_over = self.over
        super().put_mark(mark)
        self.fresh = None
        self.table.store.save_notes(self.match)
        if self.over and not was_over:
            self.table.cue("win")

    def edit(self, edit: Edit, mark: Mark) -> None:
        rounds = len(self.state.rounds)
        self._record(edit, mark)
        self.fresh = edit.insert[-1] if edit.insert and self.table.page is self else None
        self._peeking = False
        if self.over:
            self.table.cue("win")
        elif len(self.state.rounds) > rounds:
            self.table.cue("score")

    def correct(self, edit: Edit) -> None:
        """Changes something further back, and returns to the game."""
        was = self.state
        if edit.remove or edit.insert:
            self._rewrite(edit)
        self.table.back_to(self)
        scored = len(self.match.log.states[edit.at].rounds) < len(was.rounds)
        same = scored and self.state.totals == was.totals
        self.table.say(lambda: _("Corrected. The scores stay the same") if same else _("Corrected"))

    def leave(self) -> None:
        self.match.notes["showing"] = False
        self.table.store.set_aside(self.match)
        if self.match.log.events == [End()]:
            self.table.store.delete(self.match.id)  # Started by mistake, and only clutter in the history.

    def _record(self, change: Change, mark: Mark) -> None:
        earlier, rules = self.mark, self.state.rules
        self.match.notes["mark"] = mark  # First, so that the two are stored as one.
        try:
            self.table.store.record(self.match, change)
        except Exception:
            self.match.notes["mark"] = earlier
            raise
        self.fresh = None
        self.table.forget_remark()
        if self.state.rules != rules:
            self._remember_rules(rules)

    def _remember_rules(self, earlier: object) -> None:
        """The next game starts from a change of rules, unless that is undone."""
        old, new = (to_builtins(rules, str_keys=True) for rules in (earlier, self.state.rules))
        self.flow.remember(
            self.table, len(self.seats), {key: new[key] for key in new if new[key] != old[key]}
        )

    def _rewrite(self, change: Change) -> None:
        """The table stays on the scores if it was there; it is not shown an old trick again."""
        self.prompts.on_undo()
        was, mark, on_scores = self.state, self.mark, self.prompts.on_scores()
        self._record(change, PASSED)
        if self.prompts.between_rounds() and (on_scores or len(self.state.rounds) > len(was.rounds)):
            self.put_mark({})
        elif len(self.state.rounds) == len(was.rounds):
            self.put_mark(self.prompts.mark_after_correction(was, mark))

    def _is_entry(self, step: Step, events_after: int) -> bool:
        """Whether a step only added to the end of the log, as opposed to correcting it."""
        return not step.removed and step.at + len(step.inserted) == events_after

    def _undoing(self) -> tuple[str, Action | None]:
        log = self.match.log
        if not self.over and (half_done := self.prompts.half_done()):
            return half_done
        if not (step := log.to_undo):
            return "", None
        if not self._is_entry(step, len(log.events)):
            return _("the correction"), partial(self._rewrite, Undo())
        past_the_scores = self.prompts.between_rounds() and not self.prompts.on_scores()
        if past_the_scores and not isinstance(step.inserted[-1], Set):
            return _("back to the scores"), partial(self.put_mark, {})
        return self._label(step.inserted[-1]), partial(self._undo_entry, step)

    def _label(self, event: Event) -> str:
        if isinstance(event, Set):
            return _("the rule change")
        return _("ending the game") if isinstance(event, End) else self.flow.label(event, self.match.players)

    def _undo_entry(self, step: Step) -> None:
        self.prompts.on_undo()
        # What the very latest entry covered was in plain sight a moment ago.
        uncovers = self.match.log.to_redo and self.prompts.shows_secret(step.at)
        if (uncovers or step.at in self.prompts.secret()) and not self._peeking:
            confirm_peeking(self.table, partial(self._peek, step))
        elif isinstance(step.inserted[0], Set | End):
            self._record(Undo(), self.mark)
        else:
            self._record(Undo(), PASSED)
            self.put_mark(self.prompts.mark_before(step.inserted))

    def _peek(self, step: Step) -> None:
        self._peeking = True
        self._undo_entry(step)

    def _redo(self) -> None:
        step = self.match.log.to_redo
        assert step
        self._peeking = False
        self.prompts.on_undo()
        if not self._is_entry(step, len(self.match.log.events) + len(step.inserted)):
            self._rewrite(Redo())
        else:
            self._record(Redo(), self.mark if isinstance(step.inserted[0], Set | End) else {})
