"""The ways to say who plays, and where they sit."""

from ui.app.routes.parts import TableParts
from ui.flow.game_ui import GameUI
from ui.flow.live_game import LiveGame
from ui.flow.page import Page
from ui.flow.places import SlotSettings
from ui.flow.stack import Link
from ui.i18n import N_
from ui.pages.seating.new_game import SeatingPage
from ui.pages.seating.slots import SlotsPage


def new_game(parts: TableParts, game_ui: GameUI) -> Page:
    return SeatingPage(parts.context, parts.store, parts.launcher, game_ui)


def menu_links(parts: TableParts, game: LiveGame) -> list[Link]:
    """For an unfinished game."""
    return []


def slots(parts: TableParts) -> Link:
    def page() -> Page:
        game, preferences = parts.launcher.game, parts.context.preferences
        names = list(map(game.name, game.seats) if game else preferences.seating.values())
        return SlotsPage(parts.context.pages, SlotSettings(preferences), names)

    return Link("slots", N_("Who sits where"), page)
