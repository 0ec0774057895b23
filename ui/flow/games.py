"""The games on the home screen."""

from ui.flow import kotatsu, pancake
from ui.flow.protocol import GameFlow

FLOWS: dict[str, GameFlow] = {flow.game.name: flow for flow in (pancake.FLOW, kotatsu.FLOW)}
