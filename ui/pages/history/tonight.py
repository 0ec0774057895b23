"""Who has won most: over the games of one sitting, and over all."""

from typing import NamedTuple

from companion.store import LeaguePlayer, Store, Summary, Tonight
from companion.store.history.league import champions
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.dialogs import confirming
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.views import Control, Prompt, Row
from ui.i18n import N_, _, listing, ngettext
from ui.pages.history import words
from ui.pages.history.page import HistoryPage

PLAYERS_A_PAGE, GAMES_A_PAGE = 8, 6


class League(NamedTuple):
    champion: str
    """A sentence."""
    champions: tuple[str, ...]
    heads: tuple[str, str, str]
    players: tuple[LeaguePlayer, ...]
    games: tuple[Row, ...] = ()
    empty: str = ""

    def mentioned(self, text: str) -> tuple[str, ...]:
        return tuple(player.name for player in self.players if player.name in text)


def _league(players: list[LeaguePlayer], page: int, one: str, several: str) -> League:
    """`one` and `several` are templates for what to say of champions."""
    best = champions(players)
    names = listing(best) if len(best) in (1, 2) else ngettext("{n} player", "{n} players", len(best))
    praise = _(one if len(best) == 1 else several, names=names)
    page = min(page, max(0, len(players) - 1) // PLAYERS_A_PAGE)
    return League(
        praise if best else _("Nobody is ahead") if players else "",
        tuple(best),
        (_("wins"), _("outdid"), _("games")),
        tuple(players[page * PLAYERS_A_PAGE :][:PLAYERS_A_PAGE]),
        empty=_("No game has been played against each other yet."),
    )


def _how_it_ranks() -> str:
    return _(
        "The most wins comes first. Then it goes by how many players each has outdone, over all their games. "
        "A game played together or alone ranks nobody."
    )


class LeaguePage(Page):
    def __init__(self, store: Store) -> None:
        self._players = store.league()

    def prompt(self, controls: Controls) -> Prompt:
        pager = self.paged(controls, len(self._players), PLAYERS_A_PAGE)[1]
        one, several = N_("{names} leads the league"), N_("{names} lead the league")
        body = _league(self._players, self.page_number, one, several)
        return Prompt(_("The league"), body, _("Every game so far"), pager=pager, help=_how_it_ranks())


class TonightPage(HistoryPage):
    def prompt(self, controls: Controls) -> Prompt:
        tonight = self._store.tonight()
        games = [game for game in tonight.games if game.finished]
        # One pager turns both lists.
        count = max(len(games), -(-len(tonight.players) // PLAYERS_A_PAGE) * GAMES_A_PAGE)
        showing, pager = self.paged(controls, count, GAMES_A_PAGE)
        one, several = N_("{names} is the champion!"), N_("{names} are the champions!")
        body = _league(tonight.players, showing.start // GAMES_A_PAGE, one, several)._replace(
            games=tuple(map(self._game, games[showing.start : showing.stop]))
        )
        ending = _("An evening ends after three hours without play, or when the companion is switched off.")
        league = controls.add("league", lambda: self._pages.open(LeaguePage(self._store)), _("The league"))
        return Prompt(
            _("Last time") if tonight.is_over and tonight.games else _("Tonight"),
            body if games else body._replace(empty=_("No finished games yet.")),
            ngettext("{n} game", "{n} games", len(games)) if games else "",
            buttons=(*self._buttons(controls, tonight), league),
            pager=pager,
            help=f"{_how_it_ranks()}\n\n{ending}",
        )

    def _game(self, game: Summary) -> Row:
        return Row(words.outcome(game), words.short_title(game, self._games))

    def _buttons(self, controls: Controls, tonight: Tonight) -> tuple[Control, ...]:
        store = self._store
        if tonight.is_over and tonight.games:
            return (controls.add("join", store.join_sittings, _("It is still the same evening")),)
        buttons = []
        if tonight.has_earlier:
            text = N_("The last evening's games become part of tonight. They cannot be parted again.")
            ask = confirming(
                self._pages, N_("Add the games before?"), text, N_("Add them"), store.join_sittings
            )
            buttons.append(controls.add("join", ask, _("Add the games before")))
        if tonight.games:
            buttons.append(controls.add("afresh", store.end_sitting, _("Start a new evening")))
        return tuple(buttons)
