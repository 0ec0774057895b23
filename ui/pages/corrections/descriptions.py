"""A game's events in words, with what is covered left out until the table agrees to see it."""

from functools import partial

from companion.events import AnotherRound, End, Event, Seating, Set
from companion.protocol import State
from ui.flow.game.live_game import LiveGame
from ui.flow.game.outline import EventChip
from ui.flow.toolkit.controls import Action
from ui.flow.toolkit.dialogs import confirm_peeking
from ui.i18n import _, listing

SHARED_EVENTS = (Set, Seating, End, AnotherRound)
"""None of these is entered at a game's prompts."""


class EventDescriptions:
    def __init__(self, game: LiveGame) -> None:
        self.game = game
        self._secret = game.controller.secret()
        self._agreed = False

    @property
    def hiding(self) -> bool:
        return bool(self._secret) and not self._agreed

    def describe(self, event: Event, index: int) -> str:
        game = self.game
        match event:
            case Set():
                rules = [_(game.game_ui.house_rules.names[rule]) for rule in event.rules]
                return _("Rule changed: {rules}", rules=listing(rules or ["–"]))
            case Seating():
                return _("Now playing: {names}", names=listing(map(game.name, event.order)))
            case End():
                return _("The game was ended early") if game.match.ended_early else _("The game was ended")
        return game.game_ui.describe(event, game.match.players, self._is_shown(index))

    def chip(self, event: Event, index: int) -> EventChip:
        match event:
            case Set():
                return EventChip(_("New rule"))
            case Seating():
                return EventChip(_("New seating"))
            case End():
                return EventChip(_("Ended"))
        if outline := self.game.game_ui.outline:
            return outline.chip(event, self.game.match.players, self._is_shown(index))
        return EventChip(self.describe(event, index))

    def part(self, before: State, event: Event) -> str:
        outline = self.game.game_ui.outline
        return outline.part(before, event) if outline else ""

    def peek(self, then: Action = lambda: None) -> None:
        def agree() -> None:
            self._agreed = True
            then()

        confirm_peeking(self.game.context.pages, agree)

    def discreetly(self, index: int, action: Action) -> Action:
        """Asks the table first, if working at this event would show something covered."""
        return partial(self.peek, action) if self.needs_consent(index) else action

    def needs_consent(self, index: int) -> bool:
        return not self._agreed and (index in self._secret or self.game.controller.shows_secret(index))

    def _is_shown(self, index: int) -> bool:
        return self._agreed or index not in self._secret
