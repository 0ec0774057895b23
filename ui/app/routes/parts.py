"""The parts of a table. Only the routes see them all, and they hand each page the few that it needs."""

from collections.abc import Mapping
from typing import NamedTuple

from companion.store import Store
from ui.app.choices import ScreenChoices
from ui.app.config import Config
from ui.flow.context import GameContext
from ui.flow.game.game_ui import GameUI
from ui.flow.launcher import Launcher
from ui.flow.services.background import Background
from ui.flow.services.machine import Machine
from ui.flow.services.phones import PhoneAccess
from ui.flow.services.wifi import Wifi


class TableParts(NamedTuple):
    context: GameContext
    store: Store
    launcher: Launcher
    games: Mapping[str, GameUI]
    machine: Machine
    config: Config
    phones: PhoneAccess
    choices: ScreenChoices
    background: Background
    wifi: Wifi | None
    """Only the appliance can change its Wi-Fi."""
