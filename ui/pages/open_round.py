"""The table wants to change, or to stop, in the middle of a round: it is finished, scored or dropped."""

from functools import partial

from companion.events import End
from ui.flow.game.live_game import LiveGame
from ui.flow.game.table_change import drop_round, in_mid_round
from ui.flow.toolkit.controls import Action, Controls
from ui.flow.toolkit.page import DECIDING, Page
from ui.flow.toolkit.views import Prompt, Row, Rows
from ui.i18n import N_, _


class OpenRound(Page):
    holds_the_game = DECIDING
    # Templates: the way on from the round's scores, the hint, and what follows finishing or dropping it.
    _onward: str
    _hint: str
    _later: str
    _dropped: str

    def __init__(self, game: LiveGame, then: Action) -> None:
        """`then` is what waits for the round to be out of the way."""
        self._game, self._pages, self._then = game, game.context.pages, then

    def prompt(self, controls: Controls) -> Prompt:
        def row(id: str, text: str, detail: str, action: Action) -> Row:
            return Row(text, detail, tap=controls.add(id, action).id)

        later = _(self._later)
        rows = [row("finish", _("Finish the round first"), later, self._wait)]
        if score := self._game.controller.score_now():
            rows.append(row("score", _("Score the round as it stands"), later, partial(self._score, score)))
        rows.append(row("drop", _("Drop the round"), _(self._dropped), self._drop))
        number = len(self._game.state.rounds) + 1
        return Prompt(_("Round {number} is under way", number=number), Rows(tuple(rows)), _(self._hint))

    def _wait(self) -> None:
        self._game.before_next_round = partial(_, self._onward), self._then
        self._pages.back_to_bottom()

    def _score(self, score: Action) -> None:
        self._wait()
        score()

    def _drop(self) -> None:
        self._game.before_next_round = None
        self._pages.back_to_bottom()
        self._then()


class BeforeTableChange(OpenRound):
    _onward = N_("The table changes")
    _hint = N_("The table can change only between rounds")
    _later = N_("The table changes after its scores")
    _dropped = N_("Nobody scores in it. Put back any pieces that it moved")

    def _drop(self) -> None:
        drop_round(self._game)
        super()._drop()


class BeforeEnding(OpenRound):
    """Ending leaves the open round in the log, uncounted, so one Undo comes back to it."""

    _onward = N_("See who won")
    _hint = N_("Should it count before the game ends?")
    _later = N_("The game ends after its scores")
    _dropped = N_("Nobody scores in it, and the game ends now")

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
