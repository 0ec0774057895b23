"""Each player's best decision in a round and their costliest, as the coach works them out."""

from companion.match import Match
from companion.pancake.computer.coach import Judgement, review
from companion.pancake.events import Last, PancakeEvent
from companion.pancake.state import Pancake
from companion.pancake.view import public_view
from companion.thinking import Thinking
from ui.flow.computer.thinker import Thinker
from ui.flow.context import GameContext
from ui.flow.game.rounds import span
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.page import ROWS_A_PAGE, Page
from ui.flow.toolkit.views import Prompt, Row, Rows
from ui.games.pancake.decision_words import decision_words
from ui.games.pancake.deck import Deck
from ui.games.pancake.words import brief
from ui.i18n import _

STEPS_AT_A_TIME = 10
"""More than Bear's: a whole round is a lot to judge, and this page is quicker to present than a game's."""


class CoachPage(Page):
    def __init__(
        self, context: GameContext, match: Match[Pancake, PancakeEvent], deck: Deck, index: int
    ) -> None:
        self._context, self._match, self._index = context, match, index
        end = span(match.log, index).stop
        # Copies, since the game goes on meanwhile.
        self._events, self._states = match.log.events[:end], match.log.states[: end + 1]
        self._rows: list[Row] = []
        self._thinker = Thinker(self._review(deck), context.clock(), STEPS_AT_A_TIME)

    def prompt(self, controls: Controls) -> Prompt:
        showing, pager = self.paged(controls, len(self._rows), ROWS_A_PAGE)
        return Prompt(
            _("Bear's notes on round {number}", number=self._index + 1),
            Rows(tuple(self._rows[row] for row in showing), _("{name} is thinking…", name=_("Bear"))),
            _("thinking…") if self._thinker.due else _("Judged only on what each player could know then"),
            buttons=(controls.add("done", self._context.pages.back, _("Done"), style="primary"),),
            pager=pager,
            help=_(
                "Bear plays each decision out many times, guessing the cards that the player had not seen. "
                "The points are what it did to their lead over the others, on average. Small or doubtful "
                "differences are left out."
            ),
        )

    def tick(self, now: float) -> None:
        self._thinker.tick(now)

    def due(self) -> float | None:
        return self._thinker.due

    def _review(self, deck: Deck) -> Thinking[None]:
        for seat in self._states[-1].order:
            if seat in self._match.computer:
                continue
            best, costliest = yield from review(
                self._events, self._states, len(self._events), seat, deck.cards()
            )
            name = brief(self._match.players[seat - 1])
            rows = [self._row(name, one, is_best=one is best) for one in (best, costliest) if one]
            self._rows += rows or [Row(_("{name}: nothing stands out", name=name))]

    def _row(self, name: str, judged: Judgement, *, is_best: bool) -> Row:
        view, is_last = public_view(self._states[judged.at]), isinstance(judged.made, Last)
        when = _("The last cards") if is_last else _("Trick {number}", number=view.tricks_done + 1)
        words = {
            "when": when,
            "instead": decision_words(judged.instead, view),
            "points": round(judged.points),
        }
        made = decision_words(judged.made, view)
        if not is_best:
            detail = _("{when} · about {points} points worse than Bear's choice: {instead}", **words)
            return Row(_("{name}'s costliest: {made}", name=name, made=made), detail)
        if judged.instead == judged.made:
            detail = _("{when} · about {points} points better than the other choices. Bear agrees", **words)
        else:
            detail = _("{when} · about {points} points better than most. Bear's choice: {instead}", **words)
        return Row(_("{name}'s best: {made}", name=name, made=made), detail, strong=True)
