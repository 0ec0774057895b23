"""The end of a game: the podium, the chart and the highlights."""

from functools import partial
from typing import NamedTuple

from companion.highlights import highlights
from companion.match import Match
from ui.flow.controls import Controls
from ui.flow.launcher import Launcher
from ui.flow.live_game import LiveGame
from ui.flow.views import Prompt
from ui.i18n import _, listing, ngettext
from ui.pages.sheet import ScoreSheet
from ui.pages.take_home import TakeHome

CHART_POINTS = 24


class Standing(NamedTuple):
    seat: int
    rank: int
    name: str
    total: int
    running: tuple[int, ...]


class Result(NamedTuple):
    standings: tuple[Standing, ...]
    """Best first."""
    rounds: tuple[str, ...]
    """What each of the running totals is called on the chart."""
    highlights: tuple[tuple[str, str], ...]


def result_prompt(game: LiveGame, launcher: Launcher, controls: Controls) -> Prompt:
    match, pages = game.match, game.context.pages
    rounds = ngettext("{n} round", "{n} rounds", len(game.state.rounds))
    return Prompt(
        _headline(match),
        _result(match),
        f"{_(match.title)} · {rounds}",
        buttons=(
            controls.add("home", launcher.go_home, _("Home")),
            controls.add("sheet", lambda: pages.open(ScoreSheet.of(game)), _("Score sheet")),
            controls.add("code", lambda: pages.open(TakeHome(match)), _("Take it home")),
            controls.add("rematch", partial(_rematch, game, launcher), _("Rematch"), style="primary"),
        ),
        help=_(
            "The highest total wins, and a tie shares the win. The game is saved under History. "
            "If something was wrong, Undo still works, and the menu can correct any entry."
        ),
        lit=game.lamps(*match.winners),
    )


def _headline(match: Match) -> str:
    names = listing(match.players[seat - 1] for seat in match.winners)
    if len(match.winners) == len(match.players):
        return _("Everyone shares the win!") if match.log.state.rounds else _("No round was finished")
    return (
        _("{name} wins!", name=names) if len(match.winners) == 1 else _("{names} share the win!", names=names)
    )


def _result(match: Match) -> Result:
    state = match.log.state
    running = [(0,) * len(match.players), *(done.totals for done in state.rounds)]
    running[-1] = state.totals  # Oranges may have been counted after the last round.
    last = len(running) - 1
    shown = sorted({round(last * step / CHART_POINTS) for step in range(CHART_POINTS + 1)})
    standings = (
        Standing(seat + 1, rank, name, state.totals[seat], tuple(running[n][seat] for n in shown))
        for seat, (name, rank) in enumerate(zip(match.players, match.ranks, strict=True))
    )
    told = tuple(
        (_(one.title), _(one.text, names=listing(match.players[s - 1] for s in one.seats), **one.values))
        for one in highlights(match)
        if len(one.seats) <= 2
    )
    return Result(tuple(sorted(standings, key=lambda one: one.rank)), tuple(map(str, shown)), told[:3])


def _rematch(game: LiveGame, launcher: Launcher) -> None:
    notes = dict(game.match.notes)
    game.pending_type().write(notes)
    launcher.start(game.game_ui.game, list(map(game.name, game.seats)), game.state.rules, notes)
