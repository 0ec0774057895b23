"""Goes from the home screen into a game, from one game to another, and back."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct

from companion.match import Match
from companion.protocol import Game
from companion.store import Store
from ui.flow.game.live_game import LiveGame
from ui.flow.game.places import places_of, start_notes
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.stack import PageStack


class Launcher:
    def __init__(
        self, pages: PageStack, store: Store, home: Callable[[], Page], game_page: Callable[[Match], LiveGame]
    ) -> None:
        self._pages, self._store, self._home, self._game_page = pages, store, home, game_page

    @property
    def game(self) -> LiveGame | None:
        bottom = next(iter(self._pages), None)
        return bottom if isinstance(bottom, LiveGame) else None

    def start(self, game: Game, names: Sequence[str], rules: Struct, notes: dict[str, Any]) -> None:
        self.show(self._store.start(game, names, rules, notes))

    def rematch(self) -> None:
        """The same game again, by the rules and with the table as they were at its end."""
        game = self.game
        assert game
        notes = start_notes(game.match.notes, places_of(game.match).values())
        game.pending_type().write(notes)
        self.start(game.game_ui.game, list(map(game.name, game.seats)), game.state.rules, notes)

    def take_up(self, match: Match) -> None:
        """Makes a stored game the one being played."""
        self.show(match)
        self._store.take_up(match)

    def show(self, match: Match) -> None:
        """For the game that the store already holds as the one being played."""
        self._switch_to(self._game_page(match))

    def go_home(self) -> None:
        self._switch_to(self._home())

    def _switch_to(self, page: Page) -> None:
        if self.game:
            self.game.leave()
        self._pages.start_over(page)
