"""Made-up games for the demo, the benchmark and tests. Their decks and tiles are not the boxes'."""

from random import Random
from typing import cast

from msgspec import Struct

from companion.events import Seating
from companion.protocol import E, Game, S
from companion.seats import everyone


def simulate(game: Game[S, E], seats: int, rules: Struct, seed: int) -> list[E]:
    return list(game.simulate(game.start(seats, rules), Random(seed)))


def simulate_changing(game: Game[S, E], seats: int, rules: Struct, seed: int) -> list[E]:
    """A game in which people come, go and swap seats between rounds. There may be more than it seats."""
    state, random = game.start(seats, rules), Random(seed)
    events: list[E] = []
    while not state.finished:
        if len(state.order) not in game.seats or random.random() < 0.6:
            count = random.randint(game.seats[0], min(seats, game.seats[-1]))
            events.append(cast("E", Seating(tuple(random.sample(everyone(seats), count)))))
            state = game.apply(state, events[-1])
        rounds = len(state.rounds)
        for event in game.simulate(state, random):
            events.append(event)
            state = game.apply(state, event)
            if len(state.rounds) > rounds:
                break
    return events
