"""The ways to say who plays, and where they sit."""

from collections.abc import Callable
from functools import partial

from companion.seats import everyone
from ui.app.routes.parts import TableParts
from ui.flow.game.game_ui import GameUI
from ui.flow.game.live_game import LiveGame
from ui.flow.game.places import SlotSettings, drawn_places
from ui.flow.game.table_change import change_table, in_mid_round, line_up
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.stack import Link
from ui.i18n import N_, _
from ui.pages.open_round import BeforeTableChange
from ui.pages.seating.changes import TableChanges
from ui.pages.seating.new_game import SeatingPage
from ui.pages.seating.slots import SlotsPage

UNNAMED_PLAYERS = 3
"""How many to show before anyone has played."""


def new_game(parts: TableParts, game_ui: GameUI) -> Page:
    return SeatingPage(parts.context, parts.store, parts.launcher, game_ui)


def table_changes(parts: TableParts, game: LiveGame) -> Link:
    changes = partial(TableChanges, game, parts.store)

    def page() -> Page:
        if in_mid_round(game):
            return BeforeTableChange(game, lambda: parts.context.pages.open(changes()))
        return changes()

    return Link("table", N_("The table changes"), page, "person", N_("leave, join, swap"))


def slots(parts: TableParts) -> Link:
    return Link("slots", N_("Who sits where"), partial(_slots_page, parts))


def _slots_page(parts: TableParts) -> Page:
    game, pages, preferences = parts.launcher.game, parts.context.pages, parts.context.preferences
    settings = SlotSettings(preferences)
    if game:
        reseat = None if game.state.finished else partial(_reseat_game, game)
        return SlotsPage(pages, settings, line_up(game), drawn_places(game.match), reseat)

    def reseat_next_game(names: dict[int, str], then: Callable[[], object]) -> None:
        preferences.line_up = names
        then()
        # A half-made seating further down would still have the old places.
        parts.launcher.go_home()

    names = preferences.line_up
    if len(names) > 1:
        return SlotsPage(pages, settings, names, list(names), reseat_next_game)
    names = {place: _("Player {number}", number=place) for place in everyone(UNNAMED_PLAYERS)}
    return SlotsPage(pages, settings, names, list(names), None)


def _reseat_game(game: LiveGame, names: dict[int, str], then: Callable[[], object]) -> None:
    change = partial(change_table, game, names, then)
    if in_mid_round(game):
        game.context.pages.open(BeforeTableChange(game, change))
    else:
        change()
