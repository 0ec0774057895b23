"""A game's scores, round by round."""

from functools import partial
from typing import TYPE_CHECKING

from companion.match import Match
from ui.flow.dialogs import Dialog
from ui.flow.mending import rescore_round
from ui.flow.page import Page
from ui.flow.views import Control, Prompt, Sheet, SheetRow
from ui.i18n import _

if TYPE_CHECKING:
    from ui.flow.table import Table

ROUNDS_A_PAGE = 5


def day(moment: str | None) -> str:
    """The local date of a time in ISO 8601, or nothing."""
    from datetime import datetime

    try:
        return datetime.fromisoformat(moment or "").astimezone().strftime("%Y-%m-%d")
    except (ValueError, OverflowError):
        return ""


class ScoreSheet(Page):
    def __init__(self, table: "Table", match: Match) -> None:
        super().__init__(table)
        self._match = match

    def prompt(self) -> Prompt:
        match, play = self._match, self.table.play
        rounds = list(match.log.state.rounds)
        showing, pager = self.paged(len(rounds), ROUNDS_A_PAGE)
        rescorable = play if play and play.match is match and play.flow.rescore else None
        rows = [
            SheetRow(
                (_("Round {number}", number=index + 1), *map(str, rounds[index].scores)),
                self.control(
                    f"round:{index + 1}", partial(rescore_round, rescorable, index) if rescorable else None
                ).id,
            )
            for index in showing
        ]
        totals = match.log.state.totals
        counted = [total - sum(done.scores[n] for done in rounds) for n, total in enumerate(totals)]
        if any(counted):
            rows.append(SheetRow((_("Recount"), *(f"{more:+}" if more else "" for more in counted))))
        rows.append(SheetRow((_("Total"), *map(str, totals)), strong=True))
        return Prompt(
            _(match.log.game.title),
            Sheet(("", *match.players), tuple(rows)),
            _("Tap a round to correct its scores") if rescorable and rounds else day(match.started),
            buttons=() if play else self._stored_game_buttons(),
            pager=pager,
        )

    def _stored_game_buttons(self) -> tuple[Control, ...]:
        label = _("See the result") if self._match.log.state.finished else _("Carry on")
        return (
            self.control("delete", self._ask_to_delete, _("Delete")),
            self.control("resume", self._resume, label, style="primary"),
        )

    def _resume(self) -> None:
        self.table.take_up(self._match)
        if self._match.log.state.finished and self.table.play:
            self.table.play.pass_on()
        self.table.store.take_up(self._match)

    def _ask_to_delete(self) -> None:
        self.table.open(
            Dialog(
                self.table,
                lambda: _("Delete this game?"),
                lambda: _("It leaves the history and the statistics. This cannot be undone."),
                (lambda: _("Delete"), self._delete),
            )
        )

    def _delete(self) -> None:
        self.table.store.delete(self._match.id)
        self.table.back()
