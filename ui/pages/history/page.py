"""What every history page works with."""

from collections.abc import Mapping
from typing import NamedTuple

from companion.store import Store
from ui.flow.context import GameContext
from ui.flow.game.game_ui import GameUI
from ui.flow.launcher import Launcher
from ui.flow.toolkit.page import Page


class HistoryParts(NamedTuple):
    context: GameContext
    store: Store
    launcher: Launcher
    games: Mapping[str, GameUI]


class HistoryPage(Page):
    def __init__(self, parts: HistoryParts) -> None:
        self._parts, self._store, self._games = parts, parts.store, parts.games
        self._context, self._pages = parts.context, parts.context.pages
