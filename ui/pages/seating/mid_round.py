"""The table wants to change in the middle of a round, which must first come to an end."""

from collections.abc import Callable
from functools import partial

from ui.flow.game.live_game import LiveGame
from ui.flow.game.table_change import drop_round
from ui.flow.toolkit.controls import Action, Controls
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.views import Prompt, Row, Rows
from ui.i18n import _


class MidRound(Page):
    def __init__(self, game: LiveGame, then: Callable[[], object]) -> None:
        """`then` changes the table, once the round is out of the way."""
        self._game, self._pages, self._then = game, game.context.pages, then

    def prompt(self, controls: Controls) -> Prompt:
        def row(id: str, text: str, detail: str, action: Action) -> Row:
            return Row(text, detail, tap=controls.add(id, action).id)

        later = _("The table changes after its scores")
        rows = [row("finish", _("Finish the round first"), later, self._wait)]
        if score := self._game.controller.score_now():
            rows.append(row("score", _("Score the round as it stands"), later, partial(self._wait, score)))
        rows.append(
            row(
                "drop",
                _("Drop the round"),
                _("Nobody scores in it. Put back any pieces that it moved"),
                self._drop,
            )
        )
        return Prompt(
            _("Round {number} is under way", number=len(self._game.state.rounds) + 1),
            Rows(tuple(rows)),
            _("The table can change only between rounds"),
        )

    def _wait(self, score: Action | None = None) -> None:
        self._game.before_next_round = self._then
        self._pages.back_to(self._game)
        if score:
            score()

    def _drop(self) -> None:
        drop_round(self._game)
        self._game.before_next_round = None
        self._pages.back_to(self._game)
        self._then()
