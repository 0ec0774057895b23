"""The parts of a table. Only the routes see them all, and they hand each page the few that it needs."""

from collections.abc import Mapping
from typing import NamedTuple

from companion.store import Store
from ui.flow.context import GameContext
from ui.flow.game.game_ui import GameUI
from ui.flow.launcher import Launcher
from ui.flow.services.wifi import Wifi
from ui.pages.setup.page import Setup


class TableParts(NamedTuple):
    context: GameContext
    store: Store
    launcher: Launcher
    games: Mapping[str, GameUI]
    setup: Setup
    wifi: Wifi | None
    """Only the appliance can change its Wi-Fi."""
