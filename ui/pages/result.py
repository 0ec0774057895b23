"""The end of a game: the podium, the chart, the highlights, and the code to take home."""

from functools import partial
from typing import NamedTuple

from companion.highlights import highlights
from companion.match import Match
from ui.flow.controls import Controls
from ui.flow.launcher import Launcher
from ui.flow.live_game import LiveGame
from ui.flow.page import Page
from ui.flow.views import Message, Prompt
from ui.i18n import _, listing, ngettext
from ui.pages.sheet import ScoreSheet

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


class Code(NamedTuple):
    cells: tuple[bytes, ...]
    text: str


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
            controls.add("code", lambda: pages.open(TakeHome(match)), _("QR for BG Stats")),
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


class TakeHome(Page):
    def __init__(self, match: Match) -> None:
        import segno  # Slow to import, and seldom needed.

        from companion.bgstats import play_url

        try:
            # Scoring all eight masks would take a Pi seconds, and any of them scans from a screen.
            code = segno.make(play_url(match), error="l", boost_error=False, mask=2, micro=False)
            self._cells = tuple(map(bytes, code.matrix))
        except segno.DataOverflowError:
            self._cells = ()

    def prompt(self, controls: Controls) -> Prompt:
        text = _("Point your phone's camera at the code to log this play in the BG Stats app.")
        too_long = Message(_("These names are too long to fit in a QR code."))
        return Prompt(_("Take it home"), Code(self._cells, text) if self._cells else too_long)
