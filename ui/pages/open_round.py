"""The table wants to change, or to stop, in the middle of a round: it is finished, scored or dropped."""

from functools import partial

from companion.events import End
from ui.flow.game.live_game import LiveGame
from ui.flow.game.table_change import drop_round, in_mid_round
from ui.flow.toolkit.controls import Action, Controls
from ui.flow.toolkit.page import DECIDING, Page
from ui.flow.toolkit.views import Prompt, Row, Rows
from ui.i18n import _


class OpenRound(Page):
    holds_the_game = DECIDING

    def __init__(self, game: LiveGame, then: Action) -> None:
        """`then` is what waits for the round to be out of the way."""
        self._game, self._pages, self._then = game, game.context.pages, then

    def prompt(self, controls: Controls) -> Prompt:
        def row(id: str, text: str, detail: str, action: Action) -> Row:
            return Row(text, detail, tap=controls.add(id, action).id)

        hint, later, dropped = self._words()
        rows = [row("finish", _("Finish the round first"), later, self._wait)]
        if score := self._game.controller.score_now():
            rows.append(row("score", _("Score the round as it stands"), later, partial(self._score, score)))
        rows.append(row("drop", _("Drop the round"), dropped, self._drop))
        number = len(self._game.state.rounds) + 1
        return Prompt(_("Round {number} is under way", number=number), Rows(tuple(rows)), hint)

    def _label(self) -> str:
        raise NotImplementedError

    def _words(self) -> tuple[str, str, str]:
        """The hint, what follows the round's scores, and what follows dropping it."""
        raise NotImplementedError

    def _wait(self) -> None:
        self._game.before_next_round = self._label, self._then
        self._pages.back_to_bottom()

    def _score(self, score: Action) -> None:
        self._wait()
        score()

    def _drop(self) -> None:
        self._game.before_next_round = None
        self._pages.back_to_bottom()
        self._then()


class BeforeTableChange(OpenRound):
    def _label(self) -> str:
        return _("The table changes")

    def _words(self) -> tuple[str, str, str]:
        return (
            _("The table can change only between rounds"),
            _("The table changes after its scores"),
            _("Nobody scores in it. Put back any pieces that it moved"),
        )

    def _drop(self) -> None:
        drop_round(self._game)
        super()._drop()


class BeforeEnding(OpenRound):
    """Ending leaves the open round in the log, uncounted, so one Undo comes back to it."""

    def _label(self) -> str:
        return _("See who won")

    def _words(self) -> tuple[str, str, str]:
        return (
            _("Should it count before the game ends?"),
            _("The game ends after its scores"),
            _("Nobody scores in it, and the game ends now"),
        )

    def _score(self, score: Action) -> None:
        super()._score(score)
        if not in_mid_round(self._game):  # There was nothing to ask.
            self._game.move_on()


def end_game(game: LiveGame) -> None:
    def end() -> None:
        game.enter(End(), pending=game.pending)
        game.context.pages.back_to_bottom()

    if in_mid_round(game):
        game.context.pages.open(BeforeEnding(game, end))
    else:
        end()
