"""The readable log, from which any entry can be changed or deleted, or another put before it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from companion.correction import Correction
from companion.events import End, Set
from ui.flow.controls import Action
from ui.flow.entries import Entries
from ui.flow.mending import Mending
from ui.flow.page import ROWS_A_PAGE, Page
from ui.flow.views import Control, Prompt, Row, Rows
from ui.i18n import _

if TYPE_CHECKING:
    from ui.flow.play import Play


class Logbook(Page):
    def __init__(self, play: "Play") -> None:
        super().__init__(play.table)
        self.play = play
        self._entries = Entries(play)
        self._picked: int | None = None

    def prompt(self) -> Prompt:
        count = len(self.play.match.log.events)
        showing, pager = self.paged(count)
        rows = tuple(self._row(count - 1 - position) for position in showing)
        picked = self._picked if self._picked is not None and count - 1 - self._picked in showing else None
        buttons = (
            [self.control("peek", self._entries.peek, _("Show hidden cards"))] if self._entries.hiding else []
        )
        if pager:
            buttons.append(
                self.control("round", self._earlier_round(showing[0]), _("Earlier round"), instant=True)
            )
        return Prompt(
            _("Tap the entry that is wrong"),
            Rows(rows, _("Nothing has been entered yet.")),
            _("Newest first. What followed it is kept"),
            buttons=tuple(buttons if picked is None else self._choices(picked)),
            pager=pager,
            help=_(
                "If a card was never tapped in, pick the entry that came just after it, and insert it there. "
                "The later cards move back to the right players by themselves. Undo takes a correction back."
            ),
        )

    def _earlier_round(self, position: int) -> Action | None:
        """Turns to the end of the round before the one at the top of the screen."""
        before = self.play.match.log.states[-2::-1]
        rounds = len(before[position].rounds)
        start = next((n for n in range(position, len(before)) if len(before[n].rounds) < rounds), None)
        return (
            None
            if start is None
            else partial(setattr, self, "leaf", max(self.leaf + 1, start // ROWS_A_PAGE))
        )

    def _row(self, index: int) -> Row:
        log = self.play.match.log
        where = _("Round {round} · entry {number}", round=len(log.states[index].rounds) + 1, number=index + 1)
        tap = self.control(f"entry:{index + 1}", partial(setattr, self, "_picked", index))
        return Row(
            self._entries.describe(log.events[index], index), where, tap=tap.id, strong=index == self._picked
        )

    def _choices(self, index: int) -> list[Control]:
        def start(step: Callable[[Mending], None]) -> Action:
            return self._entries.discreetly(
                index, lambda: step(Mending(self._entries, Correction(log, index)))
            )

        log = self.play.match.log
        event = log.events[index]
        changeable = not isinstance(event, Set | End)
        insert = None if self.play.prompts.is_tally(event) else start(Mending.insert)
        return [
            self.control("drop", start(Mending.drop), _("Delete")),
            self.control("insert", insert, _("Insert before it")),
            self.control(
                "change", start(Mending.change) if changeable else None, _("Change"), style="primary"
            ),
        ]
