"""Touch to frame while Bear or the coach thinks, and the same touch once they have finished."""

import sys
from collections.abc import Callable
from pathlib import Path
from time import perf_counter

from bench.playing import TimedUser  # isort: skip (it prepares Kivy)
from bench.games import played
from bench.stopwatch import report
from companion import pancake
from companion.pancake.simulate import DECK
from ui.flow.computer.settings import ComputerSettings
from ui.flow.names import computer_names
from ui.games.pancake import PACKAGE
from ui.games.pancake.players import tap_card
from ui.simulation.user import SimulatedClock

TAPS = 60
PAUSE_SECONDS = 0.005, 0.055
"""Bear has made up its mind in about 130 ms."""


class RunningClock(SimulatedClock):
    """It can be put forward, and also runs by itself, so that thinking goes on while a touch is awaited."""

    @property
    def now(self) -> float:
        return self._ahead + perf_counter()

    @now.setter
    def now(self, time: float) -> None:
        self._ahead = time - perf_counter()


def taps_on_help(
    user: TimedUser, begin: Callable[[], object], has_finished: Callable[[], object]
) -> dict[str, list[float]]:
    """A touch that comes after a thought has been shown is too late, and is left out."""
    watch, times = user.watch, {"thinking": list[float](), "usual": list[float]()}
    for name in [*times] * TAPS:
        begin()
        while name == "usual" and not has_finished():
            user.wait(1)
        user.clock.now += 1  # Past the guard against doubled taps.
        watch.settle()
        frames = watch.frames
        watch.tap(*user.position("help"))
        if watch.frames == frames + 1:
            times[name].append(watch.to_frame[-1])
        user.tap("ok")
    return times


def bear(user: TimedUser) -> dict[str, list[float]]:
    """Its opening tower, which it thinks out afresh whenever that has been undone."""
    ComputerSettings(user.table.preferences.storage).computer_level = "sharp"
    names = (computer_names(())[0], "Aki", "Ben")
    user.table.launcher.start(PACKAGE.ui.game, names, pancake.GAME.rules(hand=13), {})
    user.step()
    for card in DECK[:39:3]:
        tap_card(user, card)

    def undo() -> None:
        user.wait(1)
        user.tap("undo", "moved")

    return taps_on_help(user, undo, lambda: user.game.pieces.on_show)


def coach(user: TimedUser) -> dict[str, list[float]]:
    log = played(pancake.GAME, 0, rounds=1)
    user.begin(log)
    PACKAGE.players.play_through(user, log.events)
    user.tap("look-back", "coach")
    return taps_on_help(user, lambda: user.tap("done", "coach"), lambda: not user.table.pages.top.due())


if __name__ == "__main__":
    players = TimedUser(Path(sys.argv[1]), RunningClock())
    players.timing, players.watch.pause = False, PAUSE_SECONDS
    report(Bear=bear(players), coach=coach(players))
    players.app.close()
