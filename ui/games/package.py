"""What a game's folder hands to the list of games."""

from typing import Any, NamedTuple

from ui.flow.game.game_ui import GameUI
from ui.simulation.players import SimulatedPlayers


class GamePackage(NamedTuple):
    ui: GameUI[Any, Any, Any]
    players: SimulatedPlayers
