"""The score pad on phones: each seat's own score, and its vote."""

from functools import partial

from companion.pad.events import MOST_POINTS, PadEvent, Score
from companion.pad.state import Pad
from ui.flow.choosing.on_phones import choice_panel, choosing
from ui.flow.game.phone_screens import PhoneScreens, add_number_keypad
from ui.flow.toolkit.blocks import NumberEntry, Overview, SeatPanel
from ui.flow.toolkit.controls import Controls
from ui.games.pad.controller import PadController
from ui.games.pad.entry import score_index
from ui.games.pad.pending import PadPending
from ui.games.pad.vote import SecretVote
from ui.games.pad.words import where_hint
from ui.i18n import _

POINTS = range(-MOST_POINTS, MOST_POINTS + 1)


class PadPhone(PhoneScreens[Pad, PadEvent, PadPending]):
    def __init__(self, controller: PadController) -> None:
        super().__init__(controller.page)
        self._controller = controller

    def takes_input(self) -> bool:
        return self.page.context.pages.top in (self.page, self._controller.vote)

    def overview(self) -> Overview:
        state = self.page.state
        if vote := self._controller.vote:
            return self._voting(vote)
        if self._controller.on_scores():
            prompt, done = self._controller.prompt(Controls()), state.rounds.last
            statuses = {seat: f"{done.scores[seat - 1]:+}" for seat in done.order}
            best = done.best(lowest_wins=state.rules.lowest_wins)
            return Overview(prompt.title, prompt.hint, self.players(statuses, best))
        statuses = {score.seat: f"{score.points:+}" for score in state.entered}
        hint = where_hint(state.rules, len(state.rounds) + 1)
        return Overview(_("Everyone enters their score"), hint, self.players(statuses, state.waiting_for))

    def panel(self, seat: int, controls: Controls) -> SeatPanel:
        state, name = self.page.state, self.page.name(seat)
        if (vote := self._controller.vote) and not vote.result:
            return choice_panel(vote.capture, seat, controls, _("No"), _("Yes"))
        if vote or state.finished:
            return SeatPanel(_("{name}, nothing to enter just now", name=name))
        if seat not in state.waiting_for:
            return SeatPanel(_("{name}, your score is in", name=name))
        number = len(state.rounds) + 1
        title = _("{name}, your score for round {number}", name=name, number=number)
        keypad = add_number_keypad(controls, f"score{seat}", POINTS, partial(self._enter, seat), number)
        entry = NumberEntry(keypad, title, _("OK"), POINTS[0], POINTS[-1], str(number), sums=True)
        return SeatPanel(title, (entry,), due=not self._controller.on_scores())

    def own_entry(self, seat: int) -> int | None:
        state = self.page.state
        if self._controller.vote:
            return None
        if seat not in state.waiting_for:
            return score_index(self.page, len(state.rounds), seat)
        if self._controller.on_scores() and isinstance(self.page.match.log.events[-1], Score):
            return score_index(self.page, len(state.rounds) - 1, seat)
        return None

    def _enter(self, seat: int, points: int) -> None:
        """What the table's screen has typed for others stays, unless this ends the round."""
        is_last = self.page.state.waiting_for == (seat,)
        self.page.enter(Score(seat, points), pending=None if is_last else self.page.pending)

    def _voting(self, vote: SecretVote) -> Overview:
        if result := vote.result:
            yes = [seat for seat, said in result.items() if said]
            statuses = {seat: _("Yes") if said else _("No") for seat, said in result.items()}
            title = _("Yes {yes} · No {no}", yes=len(yes), no=len(result) - len(yes))
            return Overview(title, _("Secret vote"), self.players(statuses, yes))
        title, statuses = choosing(vote.capture, _("Yes or no?"))
        return Overview(title, _("Secret vote"), self.players(statuses, statuses))
