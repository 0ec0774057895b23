"""A game's entries in words, with covered cards left out until the table agrees to see them."""

from functools import partial
from typing import TYPE_CHECKING

from companion.events import End, Event, Set
from ui.flow.controls import Action
from ui.flow.dialogs import confirm_peeking
from ui.i18n import _, listing

if TYPE_CHECKING:
    from ui.flow.play import Play


class Entries:
    def __init__(self, play: "Play") -> None:
        self.play = play
        self._secret = play.prompts.secret()
        self._agreed = False

    @property
    def hiding(self) -> bool:
        return bool(self._secret) and not self._agreed

    def describe(self, event: Event, index: int) -> str:
        flow = self.play.flow
        if isinstance(event, Set):
            rules = [_(flow.rule_names[rule]) for rule in event.rules]
            return _("Rule changed: {rules}", rules=listing(rules or ["–"]))
        if isinstance(event, End):
            return _("The game was ended early")
        return flow.describe(event, self.play.match.players, self._agreed or index not in self._secret)

    def peek(self, then: Action = lambda: None) -> None:
        def agree() -> None:
            self._agreed = True
            then()

        confirm_peeking(self.play.table, agree)

    def discreetly(self, index: int, action: Action) -> Action:
        """Asks the table first, if working at this event would show covered cards."""
        revealing = index in self._secret or self.play.prompts.shows_secret(index)
        return partial(self.peek, action) if revealing and not self._agreed else action
