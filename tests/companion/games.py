"""Ready-made games for the tests."""

import json
from pathlib import Path

from companion import gamefile
from companion.games import GAMES
from companion.log import Log
from companion.match import Match, new_id
from companion.simulate import simulate

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests/fixtures"
EXAMPLES = sorted(path for path in (ROOT / "tests/examples").glob("*.json") if ".result" not in path.name)
NAMES = ("Aki", "Ben", "Chie", "Dai", "ゆうと")
PANCAKE, KOTATSU = GAMES["pancake"], GAMES["kotatsu"]
RULES = {"pancake": PANCAKE.rules(hand=7, rounds=2), "kotatsu": KOTATSU.rules(supply=50)}


def simulated(name="pancake", seats=3, seed=0, rules=None):
    game, rules = GAMES[name], rules or RULES[name]
    return Match(new_id(), NAMES[:seats], Log(game, seats, rules, simulate(game, seats, rules, seed)))


def play(store, name="pancake", *, seed=0, events=None, players=NAMES[:3]):
    """Enters a simulated game, or its first `events`, one event at a time."""
    match = store.start(GAMES[name], players, RULES[name], {})
    for event in simulate(GAMES[name], len(players), RULES[name], seed)[:events]:
        store.record(match, match.log.appending(event))
    return match


def document(name="pancake", **changes):
    return json.loads(gamefile.write(simulated(name))) | changes


def read(game):
    return gamefile.read(json.dumps(game).encode())
