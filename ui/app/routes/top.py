"""The two pages from which every other is reached: the home screen and the menu."""

from functools import partial

from ui.app.routes import history, playing, settings, setup
from ui.app.routes.parts import TableParts
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.stack import Link
from ui.flow.toolkit.views import Control
from ui.i18n import N_
from ui.pages.home import Home
from ui.pages.leaving import Leaving
from ui.pages.menu import Menu
from ui.pages.phones import PhonesPage
from ui.pages.play_again import PlayAgain


def home(parts: TableParts) -> Page:
    again = PlayAgain(parts.store, parts.context.preferences, parts.launcher, parts.games)
    return Home(parts.context, playing.home_links(parts), partial(history.home_links, parts), again.control)


def menu(parts: TableParts) -> Page:
    context, pages = parts.context, parts.context.pages

    def top_row(controls: Controls) -> list[Control]:
        game = parts.launcher.game
        tiles = playing.menu_tiles(parts, game, controls) if game else []
        return tiles + [link.control(controls, pages) for link in history.menu_links(parts)[len(tiles) :]]

    def phones() -> Page:
        game = parts.launcher.game
        return PhonesPage(context, parts.wifi, game.match if game else None)

    leaving = Leaving(pages, parts.store, parts.setup.machine, setup.stick(parts, N_("Save to a stick")))
    to_settings = partial(settings.page, parts, leaving)
    links = (
        Link("phones", N_("Phones"), phones, "phone", N_("On") if context.phones.on else N_("Off")),
        Link("settings", N_("Settings"), to_settings, "sliders", N_("rules, language, sound")),
    )
    return Menu(pages, parts.launcher, top_row, links, lambda controls: leaving.controls(controls)[-1])
