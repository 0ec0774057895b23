"""What each game tells of how its players use the screens."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from companion.events import Event
from ui.simulation.hands import Hands


class SimulatedPlayers(NamedTuple):
    enter: Callable[[Hands, Any], None]
    """Enters one of the game's own events."""
    demo: Callable[[Hands], None]
    """Plays a whole game, from the home screen and back to it."""

    def play_through(self, hands: Hands, events: Iterable[Event]) -> None:
        """Enters the events, and stops on the last round's scores if the last of them ends a round."""
        game = hands.game
        for event in events:
            if game.controller.on_scores():
                hands.tap("next")
            self.enter(hands, event)
            if game.controller.on_scores():
                hands.look(f"{game.match.log.game.name}-scores")
