"""The display that ends a round. A tap on a player corrects their score."""

from functools import partial

from companion.events import End
from companion.pad.state import Pad, PadRound
from companion.seats import ranks
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.page import CORRECTING, Page
from ui.flow.toolkit.views import Control, Prompt
from ui.games.pad.entry import score_index
from ui.games.pad.pending import PadGame
from ui.games.pad.views import RoundLine, RoundStandings
from ui.games.pad.words import in_brief, short_title, who_wins
from ui.i18n import _, listing


def scores_prompt(game: PadGame, controls: Controls, tools: tuple[Control, ...]) -> Prompt:
    state, number = game.state, len(game.state.rounds)
    best = state.rounds.last.best(lowest_wins=state.rules.lowest_wins)
    onward = _("See who won") if state.finished else _("Start round {number}", number=number + 1)
    buttons = [
        *(() if state.finished else tools),
        controls.add("next", game.move_on, onward, style="primary"),
    ]
    if state.rules.open_ended and state.between_rounds:
        finish = partial(game.enter, End(), pending=game.pending)
        buttons.insert(0, controls.add("finish", finish, _("Finish the game")))
    return Prompt(
        _headline(game, state, best),
        _standings(game, controls, number - 1, state.rounds.last),
        f"{in_brief(state.rules)} · {short_title(state.rules)}",
        buttons=tuple(buttons),
        help=f"{who_wins(state.rules)}\n\n{_('If a score is wrong, tap it and type the right one.')}",
        lit=game.lamps(*best),
    )


class EarlierRound(Page):
    holds_the_game = CORRECTING

    def __init__(self, game: PadGame, index: int) -> None:
        self._game, self._index = game, index

    def prompt(self, controls: Controls) -> Prompt:
        done = list(self._game.state.rounds)[self._index]
        return Prompt(
            _("Round {number}", number=self._index + 1),
            _standings(self._game, controls, self._index, done),
            _("Tap the score that is wrong"),
        )


def _headline(game: PadGame, state: Pad, best: list[int]) -> str:
    number = len(state.rounds)
    if len(best) > 2 or len(best) == len(state.rounds.last.order):
        return _("Round {number} is a tie", number=number)
    return _("Round {number} goes to {names}", number=number, names=listing(map(game.name, best)))


def _standings(game: PadGame, controls: Controls, index: int, done: PadRound) -> RoundStandings:
    def correct(seat: int) -> None:
        game.change_event(score_index(game, index, seat))

    lowest_wins = game.state.rules.lowest_wins
    best = done.best(lowest_wins=lowest_wins)
    standing = ranks([done.totals[seat - 1] * (-1 if lowest_wins else 1) for seat in done.order])
    lines = tuple(
        RoundLine(
            game.name(seat),
            rank,
            done.scores[seat - 1],
            done.totals[seat - 1],
            seat in best,
            controls.add(f"score:{seat}", partial(correct, seat) if game.live else None, about=index).id,
        )
        for seat, rank in zip(done.order, standing, strict=True)
    )
    return RoundStandings(lines, (_("round"), _("total")), game.context.preferences.flat)
