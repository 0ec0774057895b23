"""Simulated players, who offer about what the tile is worth and sometimes bluff."""

from collections.abc import Iterator
from random import Random

from companion.kotatsu.events import Choose, KotatsuEvent, Offer, Reveal
from companion.kotatsu.rules import apply
from companion.kotatsu.state import TILES, Kotatsu

MADE_UP_TILES = (*range(1, 13), 4, 5, 6, 7)


def simulate(state: Kotatsu, random: Random) -> Iterator[KotatsuEvent]:
    tiles = random.sample(MADE_UP_TILES, TILES)
    rounds_left = min(max(1, random.randint(6, 10) - len(state.rounds)), state.supply)
    while not state.finished:
        tile, oranges = tiles.pop(), state.supply
        rounds_left -= 1
        if rounds_left:
            boldness = (tile + 6) / 12 if random.random() < 0.7 else random.uniform(0.3, 1.8)
            fair_share = state.supply / (rounds_left + 1)
            oranges = max(1, min(round(fair_share * boldness), state.supply - rounds_left))
        leavers = tuple(seat for seat in sorted(state.order) if random.random() < 0.45)
        for event in (Offer(state.suggested_lead, oranges), Choose(leavers), Reveal(tile)):
            yield event
            state = apply(state, event)
