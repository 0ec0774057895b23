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
        table, sound = self.table, self.table.preferences.sound
        mute = partial(setattr, table.preferences, "sound", not sound)
        controls = (
            *(self._for_the_game(table.play) if table.play else self._between_games()),
            language_control(self)._replace(icon="speech"),
            self.control(
                "sound",
                mute,
                _("Sound is on") if sound else _("Sound is off"),
                icon="speaker" if sound else "muted",
            ),
            self._link(
                "settings",
                partial(Settings, table),
                "sliders",
                _("Settings"),
                _("table, buttons, reader"),
            ),
            self.control("leave", self._ask_to_leave, self._leaving(), icon="power"),
        )
        return Prompt(_("Menu"), Tiles(controls, 4))

    def _link(self, id: str, page: Callable[[], Page], icon: str, label: str, detail: str = "") -> Control:
        return self.control(id, lambda: self.table.open(page()), label, detail=detail, icon=icon)

    def _home(self) -> Control:
        return self.control("home", self.table.go_home, _("Home"), icon="home")

    def _leaving(self) -> str:
        return _("Shut down") if self.table.machine.kiosk else _("Quit")

    def _between_games(self) -> list[Control]:
        table = self.table
        return [
            self._home(),
            self._link("history", partial(History, table), "list", _("History")),
            self._link("statistics", partial(Statistics, table), "chart", _("Statistics")),
            self._link("players", partial(Roster, table), "person", _("Players")),
        ]

    def _for_the_game(self, play: "Play") -> list[Control]:
        table = self.table
        controls = [
            self._link(
                "log", partial(Logbook, play), "pencil", _("Correct an entry"), _("change, insert or delete")
            ),
            self._link("sheet", partial(ScoreSheet, table, play.match), "chart", _("Score sheet")),
            self._link("learn", partial(HowToPlay, table, play.flow), "book", _("How to play")),
        ]
        if play.state.finished:
            return [*controls, self._home()]
        end = partial(self._end, play)
        return [
            *controls,
            self._link("rules", partial(RulesInPlay, play), "list", _("House rules")),
            *play.prompts.actions(),
            self.control(
                "aside",
                table.go_home,
                _("Set the game aside"),
                detail=_("carry on another time"),
                icon="pause",
            ),
            self.control("end", end, _("End the game now"), detail=_("finished rounds count"), icon="flag"),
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

        table.open(Dialog(table, self._leaving, text, (self._leaving, self._leave)))

    def _leave(self) -> None:
        if why := self.table.machine.leave():
            self.table.tell(lambda: _("Could not shut down"), lambda: why)
