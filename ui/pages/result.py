"""The end of a game: the podium, the chart and the highlights."""

from collections.abc import Callable
from typing import NamedTuple

from companion.highlights import highlights
from companion.match import Match
from ui.flow.game.live_game import LiveGame
from ui.flow.launcher import Launcher
from ui.flow.toolkit.clipping import clipped
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.stack import PageStack
from ui.flow.toolkit.views import Control, Prompt
from ui.i18n import _, listing, ngettext
from ui.pages.sheet import ScoreSheet
from ui.pages.take_home import TakeHome

CHART_POINTS = 24
MOST_NAMED_WINNERS = 2
TITLE_ROOM = 22


class Standing(NamedTuple):
    seat: int
    rank: int
    won: bool
    name: str
    total: int
    running: tuple[int, ...]
    remark: str = ""
    """Shown for the rank of someone who had left, whose total may look as if it should rank better."""


class Result(NamedTuple):
    standings: tuple[Standing, ...]
    """Best first."""
    rounds: tuple[str, ...]
    """What each of the running totals is called on the chart."""
    highlights: tuple[tuple[str, str], ...]


def result_prompt(game: LiveGame, launcher: Launcher, controls: Controls) -> Prompt:
    match, pages = game.match, game.context.pages
    buttons = (
        controls.add("home", launcher.go_home, _("Home")),
        controls.add("sheet", lambda: pages.open(ScoreSheet.of(game)), _("Score sheet")),
        _take_home(controls, pages, match),
        controls.add("rematch", launcher.rematch, _("Rematch"), style="primary"),
    )
    if match.lowest_wins:
        help = _(
            "The lowest total wins, and a tie shares the win. The game is saved under History. "
            "If something was wrong, Undo still works, and the menu can correct any entry."
        )
    else:
        help = _(
            "The highest total wins, and a tie shares the win. The game is saved under History. "
            "If something was wrong, Undo still works, and the menu can correct any entry."
        )
    return _prompt(match, buttons)._replace(help=help, lit=game.lamps(*match.winners))


class StoredResult(Page):
    """The result of a past game. Nothing on it changes the game."""

    def __init__(self, pages: PageStack, match: Match, sheet: Callable[[], Page] | None = None) -> None:
        self._pages, self._match, self._sheet = pages, match, sheet

    def prompt(self, controls: Controls) -> Prompt:
        return _prompt(self._match, self.buttons(controls))

    def buttons(self, controls: Controls) -> tuple[Control, ...]:
        pages, sheet = self._pages, self._sheet
        take_home = _take_home(controls, pages, self._match)
        if not sheet:
            return (take_home,)
        return controls.add("sheet", lambda: pages.open(sheet()), _("Score sheet")), take_home


def _take_home(controls: Controls, pages: PageStack, match: Match) -> Control:
    return controls.add("code", lambda: pages.open(TakeHome(match)), _("Take it home"))


def _prompt(match: Match, buttons: tuple[Control, ...]) -> Prompt:
    title = clipped(match.own_title, TITLE_ROOM) if match.own_title else match.title_in(_)
    facts = [title, ngettext("{n} round", "{n} rounds", len(match.log.state.rounds))]
    facts += [_("lowest wins")] if match.lowest_wins else []
    facts += [_("ended early")] if match.ended_early else []
    return Prompt(_headline(match), _result(match), " · ".join(facts), buttons=buttons)


def _headline(match: Match) -> str:
    names = [match.players[seat - 1] for seat in match.winners]
    if not names:
        return _("No round was finished")
    if len(names) == len(match.players):
        return _("Everyone shares the win!")
    if len(names) > MOST_NAMED_WINNERS:
        return _("{count} players share the win!", count=len(names))
    if len(names) == 1:
        return _("{name} wins!", name=names[0])
    return _("{names} share the win!", names=listing(names))


def _result(match: Match) -> Result:
    state = match.log.state
    running = [(0,) * len(match.players), *(done.totals for done in state.rounds)]
    running[-1] = state.totals  # Oranges may have been counted after the last round.
    last = len(running) - 1
    shown = sorted({round(last * step / CHART_POINTS) for step in range(CHART_POINTS + 1)})
    finishers = state.rounds.last.order if state.rounds else state.order
    took_part = match.took_part
    standings = (
        Standing(
            seat,
            rank,
            rank == 1 and bool(state.rounds),
            name,
            state.totals[seat - 1],
            tuple(running[n][seat - 1] for n in shown),
            "" if seat in finishers else _("away"),
        )
        for seat, (name, rank) in enumerate(zip(match.players, match.ranks, strict=True), 1)
        if seat in took_part
    )
    told = tuple(
        (_(one.title), _(one.text, names=listing(match.players[s - 1] for s in one.seats), **one.values))
        for one in highlights(match)
        if len(one.seats) <= 2
    )
    return Result(tuple(sorted(standings, key=lambda one: one.rank)), tuple(map(str, shown)), told[:3])
