"""The settings, and the ways on from there."""

from functools import partial

from ui.app.routes import history, playing, seating, setup
from ui.app.routes.parts import TableParts
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.stack import Link
from ui.flow.toolkit.views import Control
from ui.i18n import N_
from ui.pages.leaving import Leaving
from ui.pages.settings import CountdownSettings, SettingsPage
from ui.pages.tags import TagsPage


def page(parts: TableParts, leaving: Leaving) -> Page:
    context, games = parts.context, parts.games.values()

    def machine(controls: Controls) -> list[Control]:
        links = (link.control(controls, context.pages) for link in setup.links(parts))
        return [*leaving.controls(controls), *links]

    kinds = [game.tag_kind for game in games if game.tag_kind]
    every_game = (
        Link("choosing", N_("Countdown"), partial(CountdownSettings, context)),
        Link("tags", N_("Card tags"), partial(TagsPage, context, kinds)),
        history.players(parts),
    )
    this_game = partial(playing.settings_controls, parts)
    return SettingsPage(context, this_game, every_game, seating.slots(parts), machine)
