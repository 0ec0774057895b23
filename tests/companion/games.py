"""Ready-made games for the tests."""

import json
from pathlib import Path

from companion import gamefile
from companion.games import GAMES
from companion.log import Log
from companion.match import Match, new_id
from companion.simulate import simulate, simulate_changing

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests/fixtures"
EXAMPLES = sorted(path for path in (ROOT / "tests/examples").glob("*.json") if ".result" not in path.name)
NAMES = ("Aki", "Ben", "Chie", "Dai", "ゆうと")
EIGHT = (*NAMES, "Fumi", "Gen", "Hana")
PANCAKE, KOTATSU, PAD = GAMES["pancake"], GAMES["kotatsu"], GAMES["pad"]
RULES = {
    "pancake": PANCAKE.rules(hand=7, rounds=2),
    "kotatsu": KOTATSU.rules(supply=50),
    "pad": PAD.rules("Hearts", "lowest", target=100),
}


def simulated(name="pancake", seats=3, seed=0, rules=None):
    game, rules = GAMES[name], rules or RULES[name]
    return Match(new_id(), EIGHT[:seats], Log(game, seats, rules, simulate(game, seats, rules, seed)))


def changing(name="pancake", seats=6, seed=0, rules=None):
    """A simulated game in which people come and go."""
    game, rules = GAMES[name], rules or RULES[name]
    return Match(
        new_id(), EIGHT[:seats], Log(game, seats, rules, simulate_changing(game, seats, rules, seed))
    )


def play(store, name="pancake", *, seed=0, events=None, players=NAMES[:3]):
    """Enters a simulated game, or its first `events`, one event at a time."""
    match = store.start(GAMES[name], players, RULES[name], {})
    for event in simulate(GAMES[name], len(players), RULES[name], seed)[:events]:
        store.record(match, match.log.appending(event))
    return match


def document(name="pancake", **changes):
    return json.loads(gamefile.write(simulated(name))) | changes


def case(name, *more_events):
    """A game as a table really entered it, in the newest format."""
    game = json.loads((ROOT / f"tests/cases/{name}.json").read_text())
    return read(game | {"format": 3, "events": [*game["events"], *more_events]})


def read(game):
    return gamefile.read(json.dumps(game).encode())
