"""The ways into a game, and to the pages about it."""

from collections.abc import Sequence
from functools import partial

from companion.match import Match
from ui.app.routes import history, seating
from ui.app.routes.parts import TableParts
from ui.flow.game.game_ui import GameUI, Lesson
from ui.flow.game.live_game import LiveGame
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.stack import Link
from ui.flow.toolkit.views import Control
from ui.i18n import N_
from ui.pages.corrections.event_list import EventList
from ui.pages.game import GamePage
from ui.pages.guide import Help, HowToPlay
from ui.pages.home import GameLinks
from ui.pages.house_rules import RulesInPlay
from ui.pages.sheet import ScoreSheet


def game_page(parts: TableParts, match: Match) -> GamePage:
    game_ui = parts.games[match.log.game.name]
    return GamePage(parts.context, parts.store, parts.launcher, game_ui, match, history.tonight(parts))


def help_page(parts: TableParts, about: Page) -> Page:
    if (game := parts.launcher.game) and about is parts.context.pages.bottom:
        return Help(parts.context.pages, about, _learn(parts, game.game_ui), _rules(parts, game.game_ui))
    return Help(parts.context.pages, about)


def home_links(parts: TableParts) -> list[GameLinks]:
    return [
        GameLinks(
            Link(name, game_ui.game.title, partial(seating.new_game, parts, game_ui), detail=game_ui.blurb),
            _learn(parts, game_ui)._replace(id=f"learn:{name}"),
            practice=_practice(parts, game_ui),
            featured=game_ui.featured,
        )
        for name, game_ui in parts.games.items()
    ]


def menu_tiles(parts: TableParts, game: LiveGame, controls: Controls) -> list[Control]:
    """For an unfinished game there are four, of which the last is the game's own."""
    pages = parts.context.pages
    links = (
        Link(
            "log", N_("Correct an entry"), partial(EventList, game), "pencil", N_("change, insert or delete")
        ),
        Link("sheet", N_("Score sheet"), partial(ScoreSheet.of, game), "chart"),
    )
    tiles = [link.control(controls, pages) for link in links]
    rules = _rules(parts, game.game_ui)._replace(icon="list")
    if game.state.finished:
        return [*tiles, rules._replace(detail=N_("put them right")).control(controls, pages)]
    own = game.controller.menu_controls(controls) or [rules.control(controls, pages)]
    return [*tiles, seating.table_changes(parts, game).control(controls, pages), own[0]]


def settings_controls(parts: TableParts, controls: Controls) -> list[Control]:
    """What the menu has no room for, of the game in play."""
    if not (game := parts.launcher.game):
        return []
    pages = parts.context.pages
    learn = _learn(parts, game.game_ui).control(controls, pages)
    if game.state.finished:
        return [learn]
    rules = _rules(parts, game.game_ui).control(controls, pages)
    return [*game.controller.menu_controls(controls)[1:], rules, learn]


def _learn(parts: TableParts, game_ui: GameUI) -> Link:
    def lessons() -> Sequence[Lesson]:
        game = parts.launcher.game
        return game_ui.lessons(parts.context.preferences, game.state.rules if game else None)

    def page() -> Page:
        return HowToPlay(parts.context.pages, game_ui.game.title, lessons, _rules(parts, game_ui))

    return Link("learn", N_("How to play"), page)


def _practice(parts: TableParts, game_ui: GameUI) -> Link | None:
    page = game_ui.practice
    return page and Link(f"practice:{game_ui.game.name}", N_("Practice"), partial(page, parts.context))


def _rules(parts: TableParts, game_ui: GameUI) -> Link:
    if game := parts.launcher.game:
        return Link("rules", N_("House rules"), partial(RulesInPlay, game))
    # The rules depend on how many play, so the way to them leads past the seats.
    return Link("rules", N_("Set up the rules"), partial(seating.new_game, parts, game_ui))
