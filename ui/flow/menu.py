"""The menu, which every screen can reach."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from companion.events import End
from ui.flow.dialogs import Dialog
from ui.flow.guide import HowToPlay
from ui.flow.history import History, Statistics
from ui.flow.home import language_control
from ui.flow.house_rules import RulesInPlay
from ui.flow.logbook import Logbook
from ui.flow.page import Page
from ui.flow.roster import Roster
from ui.flow.settings import Settings
from ui.flow.sheet import ScoreSheet
from ui.flow.views import Control, Prompt, Tiles
from ui.i18n import _

if TYPE_CHECKING:
    from ui.flow.play import Play


class Menu(Page):
    def prompt(self) -> Prompt:
        table, preferences = self.table, self.table.preferences
        mute = partial(setattr, preferences, "sound", not preferences.sound)
        controls = (
            *(self._for_the_game(table.play) if table.play else self._between_games()),
            language_control(self),
            self.control("sound", mute, _("Sound is on") if preferences.sound else _("Sound is off")),
            self._link("settings", partial(Settings, table), _("Settings"), _("table, buttons, card reader")),
            self.control("leave", self._ask_to_leave, _("Shut down") if table.machine.kiosk else _("Quit")),
        )
        return Prompt(_("Menu"), Tiles(controls, 4))

    def _link(self, id: str, page: Callable[[], Page], label: str, detail: str = "") -> Control:
        return self.control(id, lambda: self.table.open(page()), label, detail=detail)

    def _between_games(self) -> list[Control]:
        table = self.table
        return [
            self.control("home", table.go_home, _("Home")),
            self._link("history", partial(History, table), _("History")),
            self._link("statistics", partial(Statistics, table), _("Statistics")),
            self._link("players", partial(Roster, table), _("Players")),
        ]

    def _for_the_game(self, play: "Play") -> list[Control]:
        table = self.table
        controls = [
            self._link("log", partial(Logbook, play), _("Correct an entry"), _("change, insert or delete")),
            self._link("sheet", partial(ScoreSheet, table, play.match), _("Score sheet")),
            self._link("learn", partial(HowToPlay, table, play.flow), _("How to play")),
        ]
        if play.state.finished:
            return [*controls, self.control("home", table.go_home, _("Home"))]
        return [
            *controls,
            self._link("rules", partial(RulesInPlay, play), _("House rules")),
            *play.prompts.actions(),
            self.control("aside", table.go_home, _("Set the game aside"), detail=_("carry on another time")),
            self.control(
                "end", partial(self._end, play), _("End the game now"), detail=_("finished rounds count")
            ),
        ]

    def _end(self, play: "Play") -> None:
        play.enter(End(), mark=play.mark)
        self.table.back_to(play)

    def _ask_to_leave(self) -> None:
        table = self.table
        if not (table.machine.kiosk or table.store.unsaved):
            self._leave()
            return

        def text() -> str:
            if table.store.unsaved:
                return _("The latest play could not be saved, and will be lost.")
            return _("Everything is saved. Wait until the screen is dark before you pull the plug.")

        def label() -> str:
            return _("Shut down") if table.machine.kiosk else _("Quit")

        table.open(Dialog(table, label, text, (label, self._leave)))

    def _leave(self) -> None:
        if why := self.table.machine.leave():
            self.table.tell(lambda: _("Could not shut down"), lambda: why)
