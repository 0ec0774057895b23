"""The menu, which every screen can reach."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.events import End
from ui.flow.game.live_game import LiveGame
from ui.flow.launcher import Launcher
from ui.flow.services.preferences import Preferences
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.stack import Link, PageStack
from ui.flow.toolkit.views import Control, Prompt, Tiles
from ui.i18n import _
from ui.pages.language import language_control


class Menu(Page):
    is_menu = True

    def __init__(
        self,
        pages: PageStack,
        preferences: Preferences,
        launcher: Launcher,
        links: Callable[[], Sequence[Link]],
        table_links: Sequence[Link],
        leaving: Callable[[Controls], Sequence[Control]],
    ) -> None:
        """`links` are those for the game in play, or for between games; `table_links` are always there."""
        self._pages, self._preferences, self._launcher = pages, preferences, launcher
        self._links, self._table_links, self._leaving = links, table_links, leaving

    def prompt(self, controls: Controls) -> Prompt:
        game, preferences = self._launcher.game, self._preferences
        tiles = [link.control(controls, self._pages) for link in self._links()]
        if game and not game.state.finished:
            tiles += self._in_mid_game(game, controls)
        else:
            home = controls.add("home", self._launcher.go_home, _("Home"), icon="home")
            tiles.insert(len(tiles) if game else 0, home)
        sound = controls.add(
            "sound",
            partial(setattr, preferences, "sound", not preferences.sound),
            _("Sound is on") if preferences.sound else _("Sound is off"),
            icon="speaker" if preferences.sound else "muted",
        )
        tiles += [language_control(preferences, controls, "speech"), sound]
        tiles += [link.control(controls, self._pages) for link in self._table_links]
        tiles += self._leaving(controls)
        return Prompt(_("Menu"), Tiles(tuple(tiles), 4 if len(tiles) <= 12 else 5))

    def _in_mid_game(self, game: LiveGame, controls: Controls) -> list[Control]:
        aside, end = self._launcher.go_home, partial(self._end, game)
        return [
            *game.controller.menu_controls(controls),
            controls.add(
                "aside", aside, _("Set the game aside"), detail=_("carry on another time"), icon="pause"
            ),
            controls.add("end", end, _("End the game now"), detail=_("the scores so far stand"), icon="flag"),
        ]

    def _end(self, game: LiveGame) -> None:
        game.enter(End(), pending=game.pending)
        self._pages.back_to(game)
