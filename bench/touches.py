"""How often the screen must be touched, counted by playing through it."""

from companion import kotatsu
from companion.kotatsu.events import KotatsuRules
from companion.simulate import simulate
from companion.store import Store
from hardware.rig import Rig
from ui.app.assembly import make_table
from ui.app.config import Config
from ui.flow.loop import TableLoop
from ui.flow.services.machine import Machine
from ui.games.kotatsu import PACKAGE
from ui.simulation.hands import Hands, SimulatedClock

NAMES = ("Aki", "Ben", "Chie")
RULES = KotatsuRules(supply=40)


class CountingHands(Hands):
    """At a table that has just been switched on."""

    def __init__(self, store: Store) -> None:
        clock, config = SimulatedClock(), Config()
        table = make_table(store, config, clock, Machine())
        table.resume()
        super().__init__(TableLoop(table, Rig(config.wiring, clock=clock)), clock)
        self.touched = 0
        self.step()

    def touch(self, x: float, y: float) -> None:
        self.touched += 1
        super().touch(x, y)


def later_night() -> int:
    store = Store.in_memory()
    earlier = CountingHands(store)
    earlier.tap("kotatsu", "next")
    earlier.type_number(RULES.supply)
    earlier.tap("carry", "start")
    PACKAGE.players.play_through(earlier, simulate(kotatsu.GAME, len(NAMES), RULES, 0))
    earlier.tap("next", "home")
    tonight = CountingHands(store)
    tonight.tap("again", "offer:5")
    assert (store.count(), len(tonight.game.match.log.events)) == (2, 1)
    tonight.loop.close()
    return tonight.touched
