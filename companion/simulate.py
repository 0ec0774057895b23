"""Made-up games for the demo, the benchmark and tests. Their decks and tiles are not the boxes'."""

from random import Random
from typing import Any

from companion.events import Event
from companion.protocol import Game


def simulate(game: Game, seats: int, rules: Any, seed: int) -> list[Event]:
    return list(game.simulate(game.start(seats, rules), Random(seed)))
