"""All that was entered, by round and trick. Any entry can be changed or deleted, or another put before it."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from typing import NamedTuple

from companion.correction import Correction
from ui.flow.game.live_game import LiveGame
from ui.flow.game.outline import Swatch
from ui.flow.toolkit.controls import Action, Controls
from ui.flow.toolkit.page import CORRECTING, ROWS_A_PAGE, Page
from ui.flow.toolkit.views import Control, Message, Prompt
from ui.i18n import _
from ui.pages.corrections.correcting import CorrectionPage, states_scores
from ui.pages.corrections.descriptions import SHARED_EVENTS, EventDescriptions

CHIPS_A_LINE = 5


class OutlineLine(NamedTuple):
    title: str
    """Empty on a line that carries on from the one above."""
    detail: str
    chips: tuple[tuple[Control, Swatch | None], ...]


class OutlineLines(NamedTuple):
    lines: tuple[OutlineLine, ...]


class _Run(NamedTuple):
    """The events of one line."""

    round: int
    indexes: list[int]
    starts_a_part: bool


class EventList(Page):
    holds_the_game = CORRECTING

    def __init__(self, game: LiveGame) -> None:
        self._game = game
        self._descriptions = EventDescriptions(game)
        self._picked: int | None = None
        self._runs = self._newest_parts_first()

    def prompt(self, controls: Controls) -> Prompt:
        showing, pager = self.paged(controls, len(self._runs))
        runs = self._runs[showing.start : showing.stop]
        lines = tuple(self._line(controls, run, titled=run.starts_a_part or run is runs[0]) for run in runs)
        picked = self._picked if any(self._picked in run.indexes for run in runs) else None
        if picked is None:
            hint, buttons = _("Newest first. What followed it is kept"), self._ways_round(controls, showing)
        else:
            hint = self._descriptions.describe(self._game.match.log.events[picked], picked)
            buttons = self._choices(controls, picked)
        return Prompt(
            _("Tap the entry that is wrong"),
            OutlineLines(lines) if lines else Message(_("Nothing has been entered yet.")),
            hint,
            buttons=tuple(buttons),
            note="" if buttons or pager else _("Tap one to change or delete it"),
            pager=pager,
            help=_(
                "If a card was never tapped in, pick the entry that came just after it, and insert it there. "
                "The later cards move back to the right players by themselves. Undo takes a correction back."
            ),
        )

    def _newest_parts_first(self) -> list[_Run]:
        log = self._game.match.log

        def where(index: int) -> tuple[int, str]:
            before = log.states[index]
            return len(before.rounds), self._descriptions.part(before, log.events[index])

        parts = [(key[0], list(indexes)) for key, indexes in groupby(range(len(log.events)), where)]
        return [
            _Run(number, indexes[start : start + CHIPS_A_LINE], start == 0)
            for number, indexes in reversed(parts)
            for start in range(0, len(indexes), CHIPS_A_LINE)
        ]

    def _line(self, controls: Controls, run: _Run, *, titled: bool) -> OutlineLine:
        log, chips = self._game.match.log, []
        for index in run.indexes:
            chip = self._descriptions.chip(log.events[index], index)
            id, pick = f"entry:{index + 1}", partial(setattr, self, "_picked", index)
            control = controls.add(id, pick, chip.label, detail=chip.detail, chosen=index == self._picked)
            chips.append((control, chip.swatch))
        if not titled:
            return OutlineLine("", "", tuple(chips))
        part = self._descriptions.part(log.states[run.indexes[0]], log.events[run.indexes[0]])
        number = _("Round {number}", number=run.round + 1)
        return OutlineLine(part or number, number if part else "", tuple(chips))

    def _ways_round(self, controls: Controls, showing: range) -> list[Control]:
        hiding = self._descriptions.hiding
        buttons = [controls.add("peek", self._descriptions.peek, _("Show hidden cards"))] if hiding else []
        if len(self._runs) > ROWS_A_PAGE:
            buttons.append(
                controls.add("round", self._earlier_round(showing), _("Earlier round"), instant=True)
            )
        return buttons

    def _earlier_round(self, showing: range) -> Action | None:
        """Turns to the end of the round before the one at the top of the screen."""
        runs = self._runs
        earlier = (n for n in range(showing.stop, len(runs)) if runs[n].round < runs[showing[0]].round)
        start = next(earlier, None)
        return None if start is None else partial(self.turn_to, start // ROWS_A_PAGE)

    def _choices(self, controls: Controls, index: int) -> list[Control]:
        def start(step: Callable[[CorrectionPage], None]) -> Action:
            return self._descriptions.discreetly(
                index, lambda: step(CorrectionPage(self._game, Correction(log, index), self._descriptions))
            )

        log = self._game.match.log
        event = log.events[index]
        return [
            controls.add("drop", start(CorrectionPage.drop), _("Delete")),
            controls.add(
                "insert",
                None if states_scores(self._game, event) else start(CorrectionPage.insert),
                _("Insert before it"),
                why_not=lambda: _("To correct these scores, tap Change"),
            ),
            controls.add(
                "change",
                None if isinstance(event, SHARED_EVENTS) else start(CorrectionPage.change),
                _("Change"),
                style="primary",
                why_not=lambda: _("Delete this one, and make the change again from the menu"),
            ),
        ]
