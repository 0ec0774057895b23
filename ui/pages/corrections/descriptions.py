"""A game's entries in words, with covered cards left out until the table agrees to see them."""

from functools import partial

from companion.events import End, Event, Set
from ui.flow.controls import Action
from ui.flow.dialogs import confirm_peeking
from ui.flow.live_game import LiveGame
from ui.i18n import _, listing


class EventDescriptions:
    def __init__(self, game: LiveGame) -> None:
        self.game = game
        self._secret = game.controller.secret()
        self._agreed = False

    @property
    def hiding(self) -> bool:
        return bool(self._secret) and not self._agreed

    def describe(self, event: Event, index: int) -> str:
        game_ui = self.game.game_ui
        if isinstance(event, Set):
            rules = [_(game_ui.house_rules.names[rule]) for rule in event.rules]
            return _("Rule changed: {rules}", rules=listing(rules or ["–"]))
        if isinstance(event, End):
            return _("The game was ended early")
        return game_ui.describe(event, self.game.match.players, self._agreed or index not in self._secret)

    def peek(self, then: Action = lambda: None) -> None:
        def agree() -> None:
            self._agreed = True
            then()

        confirm_peeking(self.game.context.pages, agree)

    def discreetly(self, index: int, action: Action) -> Action:
        """Asks the table first, if working at this event would show covered cards."""
        revealing = index in self._secret or self.game.controller.shows_secret(index)
        return partial(self.peek, action) if revealing and not self._agreed else action
