"""A game's scores, round by round."""

from collections.abc import Callable
from functools import partial

from companion.match import Match
from companion.protocol import FinishedRound
from ui.flow.context import GameContext
from ui.flow.game.game_ui import GameUI
from ui.flow.game.live_game import LiveGame
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.views import Control, Prompt, Sheet, SheetRow
from ui.i18n import _, day

ROUNDS_A_PAGE = 5


def _scores(done: FinishedRound) -> list[str]:
    return [str(score) if seat in done.order else "–" for seat, score in enumerate(done.scores, 1)]


class ScoreSheet(Page):
    def __init__(
        self,
        context: GameContext,
        game_ui: GameUI,
        match: Match,
        rescore: Callable[[int], None] | None = None,
    ) -> None:
        self._context, self._game_ui, self._match, self._rescore = context, game_ui, match, rescore

    @staticmethod
    def of(game: LiveGame) -> "ScoreSheet":
        page, pages = game.game_ui.correct_round, game.context.pages
        rescore = game.rescore_round if game.game_ui.rescoring else None
        if page:
            return ScoreSheet(game.context, game.game_ui, game.match, lambda n: pages.open(page(game, n)))
        return ScoreSheet(game.context, game.game_ui, game.match, rescore)

    def prompt(self, controls: Controls) -> Prompt:
        match, rescore = self._match, self._rescore
        rounds = list(match.log.state.rounds)
        showing, pager = self.paged(controls, len(rounds), ROUNDS_A_PAGE)
        rows = [
            SheetRow(
                (_("Round {number}", number=index + 1), *_scores(rounds[index])),
                controls.add(f"round:{index + 1}", partial(rescore, index) if rescore else None).id,
            )
            for index in showing
        ]
        totals = match.log.state.totals
        counted = [total - sum(done.scores[n] for done in rounds) for n, total in enumerate(totals)]
        if any(counted):
            rows.append(SheetRow((_("Recount"), *(f"{more:+}" if more else "" for more in counted))))
        rows.append(SheetRow((_("Total"), *map(str, totals)), strong=True))
        return Prompt(
            match.title_in(_),
            Sheet(("", *match.players), tuple(rows), names="heads"),
            _("Tap a round to correct its scores") if rescore and rounds else day(match.started),
            buttons=self.buttons(controls),
            pager=pager,
        )

    def buttons(self, controls: Controls) -> tuple[Control, ...]:
        context, look_back = self._context, self._game_ui.look_back
        if not (look_back and self._match.log.state.rounds):
            return ()
        return (
            controls.add(
                "look-back", lambda: context.pages.open(look_back(context, self._match)), _("Look back")
            ),
        )
