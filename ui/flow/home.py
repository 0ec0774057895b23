"""The first screen: pick a game."""

from functools import partial
from typing import NamedTuple

from ui.flow.games import FLOWS
from ui.flow.guide import HowToPlay
from ui.flow.history import History, Statistics
from ui.flow.page import Page
from ui.flow.protocol import GameFlow
from ui.flow.seating import Seating
from ui.flow.views import Control, Prompt
from ui.i18n import LANGUAGES, _


class Cover(NamedTuple):
    picture: str
    play: Control
    learn: Control


class Shelf(NamedTuple):
    covers: tuple[Cover, ...]


def language_control(page: Page) -> Control:
    """Named in the language that it switches to, so that whoever needs it can read it."""
    other = next(code for code in LANGUAGES if code != page.table.preferences.language)
    return page.control("language", partial(page.table.speak, other), LANGUAGES[other])


class Home(Page):
    def prompt(self) -> Prompt:
        table = self.table
        buttons = [
            language_control(self),
            self.control("statistics", lambda: table.open(Statistics(table)), _("Statistics")),
            self.control("history", lambda: table.open(History(table)), _("History")),
        ]
        if table.store.count(unfinished_only=True):
            unfinished = partial(table.open, History(table, unfinished_only=True))
            buttons.append(self.control("unfinished", unfinished, _("Carry on a game"), style="primary"))
        return Prompt(
            _("What shall we play?"),
            Shelf(tuple(map(self._cover, FLOWS.values()))),
            _("You play with the real pieces. The companion keeps the score"),
            buttons=tuple(buttons),
        )

    def _cover(self, flow: GameFlow) -> Cover:
        table, name = self.table, flow.game.name
        return Cover(
            name,
            self.control(
                name, lambda: table.open(Seating(table, flow)), _(flow.game.title), detail=_(flow.blurb)
            ),
            self.control(f"learn:{name}", lambda: table.open(HowToPlay(table, flow)), _("How to play")),
        )
