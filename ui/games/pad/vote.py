"""A secret vote: everyone's yes or no, shown at once. It is no part of the game, and is never stored."""

from hardware.signals import Edge
from ui.flow.choosing.capture import Capture, Choices
from ui.flow.choosing.prompts import ChoiceWords, Chooser, CountdownWord, capture_prompt
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.views import Control, Prompt
from ui.games.pad.pending import PadPage
from ui.games.pad.views import SeatCard, SeatRing
from ui.i18n import _


class SecretVote(Page):
    takes_buttons = True

    def __init__(self, page: PadPage) -> None:
        self._page, self._context = page, page.context
        self.capture = Capture(page, self._reveal)
        self._choices: Choices | None = None

    @property
    def result(self) -> dict[int, bool] | None:
        """Whether each seat said yes, from the reveal on."""
        return {seat: seat in self._choices.yes for seat in self._page.seats} if self._choices else None

    def prompt(self, controls: Controls) -> Prompt:
        if self._choices:
            return self._result_prompt(controls, self._choices)
        hint = _("Secret vote")
        if self.capture.has_two_buttons:
            hint = _("Secret vote · the leave button is yes, and the stay button is no")
        return capture_prompt(self.capture, controls, _words(), self._ring, hint)

    def on_edge(self, edge: Edge) -> None:
        if not self._choices:
            self.capture.on_edge(edge)
        elif seat := self.capture.late_seat(edge):
            self._choices = self._choices._replace(late=(*self._choices.late, seat))

    def on_covered(self) -> None:
        self.capture.on_covered()

    def tick(self, now: float) -> None:
        if not self._choices:
            self.capture.tick(now)

    def due(self) -> float | None:
        return None if self._choices else self.capture.due()

    def _reveal(self, choices: Choices) -> None:
        self._choices = choices

    def _again(self) -> None:
        self._choices = None
        self.capture.reset()

    def _ring(self, choosers: dict[int, Chooser], count: CountdownWord | None) -> SeatRing:
        cards = tuple(
            SeatCard(self._page.name(seat), one.status, one.marked, tap=one.tap)
            for seat, one in choosers.items()
        )
        flat = self._context.preferences.flat
        return SeatRing(cards, flat, count.word, count.beat) if count else SeatRing(cards, flat)

    def _result_prompt(self, controls: Controls, choices: Choices) -> Prompt:
        page, yes = self._page, len(choices.yes)
        cards = tuple(
            SeatCard(page.name(seat), _said(seat, choices), loud=seat in choices.yes) for seat in page.seats
        )
        buttons: tuple[Control, ...] = (
            controls.add("again", self._again, _("Vote again")),
            controls.add("done", self._context.pages.back, _("Back to the game"), style="primary"),
        )
        tally = _("Yes {yes} · No {no}", yes=yes, no=len(page.seats) - yes)
        body = SeatRing(cards, self._context.preferences.flat, tally)
        return Prompt(_("Secret vote"), body, buttons=buttons, lit=page.lamps(*choices.yes))


def _said(seat: int, choices: Choices) -> str:
    if seat in choices.yes:
        return _("Yes")
    if seat in choices.late:
        return _("No (late)")
    if seat in choices.early:
        return _("No (early)")
    return _("No (button held)") if seat in choices.held else _("No")


def _words() -> ChoiceWords:
    return ChoiceWords(
        yes=_("Yes"),
        no=_("No"),
        question=_("Yes or no?"),
        untimed_rule=_("For yes, press any time in the count. For no, keep still"),
        timed_rule=_("On the beat: press for yes, keep still for no"),
        switch_rule=_("On the beat: pull your piece out for yes"),
        help=_("Ask the table a question. Nobody's answer shows until everyone's does, and none is saved."),
    )
