"""The two pages from which every other is reached: the home screen and the menu."""

from functools import partial

from ui.app.routes import history, phones, playing, settings, setup
from ui.app.routes.parts import TableParts
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.views import Control
from ui.i18n import N_
from ui.pages.home import Home
from ui.pages.leaving import Leaving
from ui.pages.menu import Menu
from ui.pages.play_again import PlayAgain


def home(parts: TableParts) -> Page:
    pages, preferences = parts.context.pages, parts.context.preferences
    again = PlayAgain(parts.store, preferences, parts.launcher, parts.games)
    return Home(
        pages, preferences, playing.home_links(parts), partial(history.home_links, parts), again.control
    )


def menu(parts: TableParts) -> Page:
    pages = parts.context.pages

    def top_row(controls: Controls) -> list[Control]:
        game = parts.launcher.game
        tiles = playing.menu_tiles(parts, game, controls) if game else []
        return tiles + [link.control(controls, pages) for link in history.menu_links(parts)[len(tiles) :]]

    leaving = Leaving(pages, parts.store, parts.setup.machine, setup.stick(parts, N_("Save to a stick")))
    links = phones.link(parts), settings.link(parts, leaving)
    return Menu(pages, parts.launcher, top_row, links, lambda controls: leaving.controls(controls)[-1])
