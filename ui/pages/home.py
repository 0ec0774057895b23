"""The first screen: pick a game."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ui.flow.context import GameContext
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.fields import language_control
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.stack import Link
from ui.flow.toolkit.views import Control, Prompt
from ui.i18n import _


class GameLinks(NamedTuple):
    play: Link
    """Its id is the game's name, which is also that of its cover picture."""
    learn: Link
    practice: Link | None = None
    featured: bool = True


class Cover(NamedTuple):
    picture: str
    play: Control
    lessons: tuple[Control, ...]


class Covers(NamedTuple):
    covers: tuple[Cover, ...]
    row: tuple[Control | None, ...]
    """Under the covers. One that does not apply yet leaves its place empty."""


class Home(Page):
    def __init__(
        self,
        context: GameContext,
        games: Sequence[GameLinks],
        links: Callable[[], Sequence[Link | None]],
        again: Callable[[Controls], Control | None],
    ) -> None:
        self._pages, self._preferences = context.pages, context.preferences
        self._games, self._links, self._again = games, links, again

    def prompt(self, controls: Controls) -> Prompt:
        pages = self._pages
        covers = tuple(
            Cover(
                game.play.id,
                game.play.control(controls, pages),
                tuple(link.control(controls, pages) for link in (game.learn, game.practice) if link),
            )
            for game in self._games
            if game.featured
        )
        row = (
            *(game.play.control(controls, pages) for game in self._games if not game.featured),
            language_control(self._preferences, controls),
            *(link.control(controls, pages) if link else None for link in self._links()),
            self._again(controls),
        )
        hint = _("You play with the real pieces. The companion keeps the score")
        return Prompt(_("What shall we play?"), Covers(covers, row), hint)
