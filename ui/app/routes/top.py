"""The two pages from which every other is reached: the home screen and the menu."""

from functools import partial

from ui.app.routes import history, phones, playing, settings
from ui.app.routes.parts import TableParts
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.stack import Link
from ui.pages.home import Home
from ui.pages.leaving import Leaving
from ui.pages.menu import Menu


def home(parts: TableParts) -> Page:
    context, carry_on = parts.context, partial(history.carry_on, parts)
    return Home(
        context.pages, context.preferences, playing.home_links(parts), history.home_links(parts), carry_on
    )


def menu(parts: TableParts) -> Page:
    def links() -> list[Link]:
        game = parts.launcher.game
        return playing.menu_links(parts, game) if game else history.menu_links(parts)

    context = parts.context
    leaving = Leaving(context.pages, parts.store, parts.machine)
    return Menu(
        context.pages,
        context.preferences,
        parts.launcher,
        links,
        [phones.link(parts), settings.link(parts)],
        leaving.controls,
    )
