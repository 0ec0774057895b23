"""The ways to the settings, and on from there."""

from functools import partial

from ui.app.routes import history, seating, setup
from ui.app.routes.parts import TableParts
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.stack import Link
from ui.flow.toolkit.views import Row
from ui.i18n import N_
from ui.pages.settings import SettingsPage
from ui.pages.tags import TagsPage


def link(parts: TableParts) -> Link:
    return Link(
        "settings", N_("Settings"), partial(_settings, parts), "sliders", N_("table, buttons, reader")
    )


def _settings(parts: TableParts) -> Page:
    context, games = parts.context, parts.games.values()

    def rows(controls: Controls) -> list[Row]:
        return [row for game in games for row in game.setting_rows(context, controls)]

    kinds = [game.tag_kind for game in games if game.tag_kind]
    links = [
        history.players(parts),
        Link("tags", N_("Card tags"), partial(TagsPage, context, kinds)),
        *setup.links(parts),
    ]
    return SettingsPage(context.pages, context.preferences, rows, seating.slots(parts), links)
