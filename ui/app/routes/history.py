"""The ways to past games and their players."""

from functools import partial

from ui.app.routes.parts import TableParts
from ui.flow.toolkit.stack import Link
from ui.i18n import N_
from ui.pages.history.games import History
from ui.pages.history.players import PlayersPage
from ui.pages.history.statistics import StatisticsPage
from ui.pages.history.tonight import TonightPage


def home_links(parts: TableParts) -> list[Link | None]:
    return [
        _statistics(parts),
        _history(parts),
        tonight(parts) if parts.store.count() else None,
        _carry_on(parts) if parts.store.count(unfinished_only=True) else None,
    ]


def menu_links(parts: TableParts) -> list[Link]:
    """The menu's top row, as far as the game in play leaves it free."""
    return [
        tonight(parts)._replace(icon="flag"),
        _history(parts)._replace(icon="list"),
        _statistics(parts)._replace(icon="chart"),
        players(parts)._replace(icon="person"),
    ]


def _carry_on(parts: TableParts) -> Link:
    page = partial(History, parts.context, parts.store, parts.launcher, parts.games, unfinished_only=True)
    return Link("unfinished", N_("Carry on"), page)


def players(parts: TableParts) -> Link:
    context = parts.context
    return Link(
        "players", N_("Players"), partial(PlayersPage, context.pages, parts.store, context.preferences)
    )


def tonight(parts: TableParts) -> Link:
    return Link("tonight", N_("Tonight"), partial(TonightPage, parts.context.pages, parts.store, parts.games))


def _history(parts: TableParts) -> Link:
    page = partial(History, parts.context, parts.store, parts.launcher, parts.games, tonight(parts))
    return Link("history", N_("History"), page)


def _statistics(parts: TableParts) -> Link:
    context = parts.context
    page = partial(StatisticsPage, context.pages, parts.store, context.preferences, parts.games)
    return Link("statistics", N_("Statistics"), page)
