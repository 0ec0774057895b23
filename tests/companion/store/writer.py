"""A process that plays through the store until it is killed, and says what a screen would have shown."""

import random
import sys
import time
import zlib
from pathlib import Path

from companion.log import Log, Redo, Undo
from companion.simulate import simulate
from companion.store import Store, upkeep
from tests.companion.games import KOTATSU, NAMES, PANCAKE, RULES


def digest(log):
    return str(zlib.crc32(repr((log.events, log.to_undo, log.to_redo)).encode()))


def say(*words):
    sys.stdout.write(" ".join(words) + "\n")
    sys.stdout.flush()


def main(directory, chance):
    upkeep.WRITES_PER_CHECKPOINT, upkeep.GATHER_SECONDS = 5, 0.001
    say("opening")
    store = Store.open(directory)
    match = store.resume()
    store.resumed()
    while not store.unsaved:
        if not match:
            game = chance.choice([PANCAKE, KOTATSU])
            match = store.start(game, NAMES[:3], RULES[game.name], {"seed": chance.randrange(999)})
            say("shown", match.id, digest(match.log))
        log, rules = match.log, match.log.state.rules
        events = simulate(log.game, 3, rules, match.notes["seed"])
        ahead = Log(log.game, 3, rules, changes=log.history())
        while not log.state.finished:
            changes = [log.appending(events[len(log.events)])] * 4
            change = chance.choice([*changes, *[Undo()] * bool(log.to_undo), *[Redo()] * bool(log.to_redo)])
            ahead.change(change)
            say("entering", match.id, digest(ahead))
            store.record(match, change)
            say("shown", match.id, digest(log))
            time.sleep(chance.choice([0] * 9 + [0.01]))  # A pause lets a checkpoint finish.
        match = None


if __name__ == "__main__":
    main(Path(sys.argv[1]), random.Random(sys.argv[2]))
