"""Made-up games for the demo, the benchmark and tests. Their decks and tiles are not the boxes'."""

from random import Random

from msgspec import Struct

from companion.protocol import E, Game, S


def simulate(game: Game[S, E], seats: int, rules: Struct, seed: int) -> list[E]:
    return list(game.simulate(game.start(seats, rules), Random(seed)))
