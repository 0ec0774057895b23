"""The games that the benchmark plays and stores."""

from pathlib import Path
from typing import Any

from companion import kotatsu, pancake
from companion.log import Log
from companion.match import Match, new_id, now
from companion.protocol import Game
from companion.simulate import simulate
from companion.store import Store

NAMES = ("Aki", "Ben", "Chie", "ゆうと", "Grandma")
ROSTER = (*NAMES, "Dai", "Emi", "Finn")
HAND, ROUNDS, SUPPLY = 8, 4, 50


def played(game: Game[Any, Any], seed: int, *, rounds: int = ROUNDS) -> Log:
    rules = game.rules(hand=HAND, rounds=rounds) if game is pancake.GAME else game.rules(supply=SUPPLY)
    return Log(game, len(NAMES), rules, simulate(game, len(NAMES), rules, seed))


def nearly_over(rounds: int = ROUNDS) -> Match:
    """A game of Pancake in its last trick, which is the most that resuming can have to replay."""
    log = played(pancake.GAME, 0, rounds=rounds)
    return Match(new_id(), NAMES, Log(log.game, len(NAMES), log.states[0].rules, log.events[:-7]), now())


def fill(data_dir: Path, count: int, current: Match) -> None:
    logs = [played(game, seed) for seed in range(25) for game in (pancake.GAME, kotatsu.GAME)]
    tables = [(ROSTER * 2)[first : first + len(NAMES)] for first in range(len(ROSTER) - 1)]
    store = Store.open(data_dir)
    past = [Match(new_id(), tables[n % len(tables)], logs[n % len(logs)], now(), now()) for n in range(count)]
    store.add([*past, current])
    store.close()
