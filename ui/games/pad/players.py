"""Simulated players at the score pad."""

from companion.events import End
from companion.pad import GAME
from companion.pad.events import PadEvent, Score
from companion.simulate import simulate
from ui.games.pad.setup.remembered import remember
from ui.i18n import _
from ui.simulation.hands import Hands
from ui.simulation.players import SimulatedPlayers

ROUNDS, SEED = 3, 4


def enter(hands: Hands, event: PadEvent) -> None:
    if isinstance(event, Score):
        if hands.view.prompt.title != _("{name}'s score", name=hands.game.name(event.seat)):
            hands.tap(f"seat:{event.seat}")
        hands.tap(*(f"key:{key}" if key.isdigit() else "minus" for key in str(event.points)))
        hands.look("pad-entry")
        hands.tap("ok")
    elif isinstance(event, End):
        hands.tap("menu", "end")
        if not hands.game.state.finished:
            hands.tap("drop")


def _demo(hands: Hands) -> None:
    remember(hands.table.preferences, 0, {"title": _("Hearts"), "wins": "lowest", "rounds": ROUNDS})
    hands.tap("pad", "next")
    hands.look("pad-rules")
    hands.tap("start", "menu", "tools", "starter")
    hands.wait(3)
    hands.look("pad-who-starts")
    hands.tap("done")
    PLAYERS.play_through(hands, simulate(GAME, len(hands.game.seats), hands.game.state.rules, SEED))
    hands.tap("next")
    hands.look("pad-result")
    hands.tap("home")


PLAYERS = SimulatedPlayers(enter, _demo)
