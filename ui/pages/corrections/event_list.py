"""The readable log, from which any entry can be changed or deleted, or another put before it."""

from collections.abc import Callable
from functools import partial

from companion.correction import Correction
from companion.events import End, Set
from ui.flow.controls import Action, Controls
from ui.flow.live_game import LiveGame
from ui.flow.page import ROWS_A_PAGE, Page
from ui.flow.views import Control, Prompt, Row, Rows
from ui.i18n import _
from ui.pages.corrections.correcting import CorrectionPage, states_scores
from ui.pages.corrections.descriptions import EventDescriptions


class EventList(Page):
    def __init__(self, game: LiveGame) -> None:
        self._game = game
        self._descriptions = EventDescriptions(game)
        self._picked: int | None = None

    def prompt(self, controls: Controls) -> Prompt:
        count = len(self._game.match.log.events)
        showing, pager = self.paged(controls, count)
        rows = tuple(self._row(controls, count - 1 - position) for position in showing)
        picked = self._picked if self._picked is not None and count - 1 - self._picked in showing else None
        buttons = (
            [controls.add("peek", self._descriptions.peek, _("Show hidden cards"))]
            if self._descriptions.hiding
            else []
        )
        if pager:
            buttons.append(
                controls.add("round", self._earlier_round(showing[0]), _("Earlier round"), instant=True)
            )
        return Prompt(
            _("Tap the entry that is wrong"),
            Rows(rows, _("Nothing has been entered yet.")),
            _("Newest first. What followed it is kept"),
            buttons=tuple(buttons if picked is None else self._choices(controls, picked)),
            pager=pager,
            help=_(
                "If a card was never tapped in, pick the entry that came just after it, and insert it there. "
                "The later cards move back to the right players by themselves. Undo takes a correction back."
            ),
        )

    def _earlier_round(self, position: int) -> Action | None:
        """Turns to the end of the round before the one at the top of the screen."""
        before = self._game.match.log.states[-2::-1]
        rounds = len(before[position].rounds)
        start = next((n for n in range(position, len(before)) if len(before[n].rounds) < rounds), None)
        return (
            None if start is None else partial(self.turn_to, max(self.page_number + 1, start // ROWS_A_PAGE))
        )

    def _row(self, controls: Controls, index: int) -> Row:
        log = self._game.match.log
        where = _("Round {round} · entry {number}", round=len(log.states[index].rounds) + 1, number=index + 1)
        tap = controls.add(f"entry:{index + 1}", partial(setattr, self, "_picked", index))
        return Row(
            self._descriptions.describe(log.events[index], index),
            where,
            tap=tap.id,
            strong=index == self._picked,
        )

    def _choices(self, controls: Controls, index: int) -> list[Control]:
        def start(step: Callable[[CorrectionPage], None]) -> Action:
            return self._descriptions.discreetly(
                index, lambda: step(CorrectionPage(self._descriptions, Correction(log, index)))
            )

        log = self._game.match.log
        event = log.events[index]
        changeable = not isinstance(event, Set | End)
        insert = None if states_scores(self._game, event) else start(CorrectionPage.insert)
        return [
            controls.add("drop", start(CorrectionPage.drop), _("Delete")),
            controls.add("insert", insert, _("Insert before it")),
            controls.add(
                "change", start(CorrectionPage.change) if changeable else None, _("Change"), style="primary"
            ),
        ]
