"""Games of Kotatsu with real tiles, and the simple players that a computer seat is measured against."""

from collections.abc import Callable, Iterator, Sequence
from math import comb
from random import Random

from bench.games import SUPPLY
from bench.strength.timing import Timer
from companion.kotatsu import GAME
from companion.kotatsu.computer.deciding import leaves, offer
from companion.kotatsu.computer.knowledge import ROUNDS_REMEMBERED, RememberedRound, knowledge, past_rounds
from companion.kotatsu.events import Choose, KotatsuRules, Offer, Reveal
from companion.kotatsu.simulate import MADE_UP_TILES
from companion.kotatsu.split import split
from companion.seats import everyone
from companion.thinking import Level

Leaves = Callable[[int, int, Random], bool]
"""From the pot and what the player takes the tile to be."""
SEATS = 3


def at_random(pot: int, tile: int, random: Random) -> bool:
    return random.random() < 0.5


def always_stay(pot: int, tile: int, random: Random) -> bool:
    return False


def always_leave(pot: int, tile: int, random: Random) -> bool:
    return True


def trusting(pot: int, tile: int, random: Random) -> bool:
    """Does what pays best if the tile is as offered, and the others toss a coin."""
    gain = 0
    for others in range(SEATS):
        leaving, staying = (split(pot, tile, leavers, SEATS - leavers) for leavers in (others + 1, others))
        gain += comb(SEATS - 1, others) * (leaving.each_leaver - staying.each_stayer)
    return gain > 0


def totals(level: Level, timer: Timer, others: Leaves, games: int) -> Iterator[Sequence[int]]:
    """Each game's, the computer seat's first. It moves on one seat each time, and remembers."""
    earlier: list[RememberedRound] = []
    for game in range(games):
        random, own = Random(game), game % SEATS + 1
        names = [f"Player {(seat - own) % SEATS}" for seat in everyone(SEATS)]
        state, tiles = GAME.start(SEATS, KotatsuRules(SUPPLY)), list[int]()
        while not state.finished:
            tiles = tiles or random.sample(MADE_UP_TILES, len(MADE_UP_TILES))
            tile, lead = tiles.pop(), state.suggested_lead
            if lead == own:
                known = knowledge(state, own, names, [own], earlier)
                oranges = timer.conclusion(offer(known, level, random.getrandbits(32)))
            elif others is at_random or random.random() < 0.3:
                oranges = random.randint(1, max(MADE_UP_TILES))
            else:
                oranges = max(1, tile + random.randint(-1, 3))
            state = GAME.apply(state, Offer(lead, oranges := min(oranges, state.supply)))
            known = knowledge(state, own, names, [own], earlier)
            left = {
                seat: others(state.on_kotatsu, tile if seat == lead else oranges, random)
                for seat in state.order
            }
            left[own] = timer.conclusion(leaves(known, level, random.getrandbits(32)))
            state = GAME.apply(GAME.apply(state, Choose(tuple(filter(left.get, left)))), Reveal(tile))
        earlier = [*past_rounds(state, names, [own]), *earlier][:ROUNDS_REMEMBERED]
        yield state.totals[own - 1 :] + state.totals[: own - 1]
