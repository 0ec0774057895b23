"""Teaching: each game's how-to-play, and the "?" at every prompt."""

from functools import partial
from typing import TYPE_CHECKING

from ui.flow.house_rules import RulesInPlay
from ui.flow.page import Page
from ui.flow.protocol import GameFlow
from ui.flow.seating import Seating
from ui.flow.views import Control, Message, Prompt
from ui.i18n import _

if TYPE_CHECKING:
    from ui.flow.table import Table


def _rules_link(page: Page, flow: GameFlow) -> Control:
    table = page.table
    if play := table.play:
        return page.control("rules", lambda: table.open(RulesInPlay(play)), _("House rules"))
    # The rules depend on how many play, so the way to them leads past the seats.
    return page.control("rules", lambda: table.open(Seating(table, flow)), _("Set up the rules"))


class HowToPlay(Page):
    def __init__(self, table: "Table", flow: GameFlow) -> None:
        super().__init__(table)
        self._flow = flow

    def prompt(self) -> Prompt:
        lessons = self._flow.lessons
        showing, pager = self.paged(len(lessons), 1)
        lesson = lessons[showing[0]]
        ours = _("Our reading: {rule}", rule=_(lesson.ours)) if lesson.ours else ""
        if lesson is lessons[-1]:
            onward = self.control("next", self.table.back, _("Done"), style="primary")
        else:
            onward = self.control(
                "next", partial(setattr, self, "leaf", self.leaf + 1), _("Next"), style="primary"
            )
        return Prompt(
            _(lesson.title),
            Message(_(lesson.text), lesson.picture, ours),
            _(self._flow.game.title),
            buttons=(*([_rules_link(self, self._flow)] if ours else []), onward),
            pager=pager,
        )


class Help(Page):
    def __init__(self, table: "Table", about: Page) -> None:
        super().__init__(table)
        self._about = about

    def prompt(self) -> Prompt:
        table, asked, buttons = self.table, self._about.prompt(), []
        if (play := table.play) and play is self._about:
            buttons.append(
                self.control("learn", lambda: table.open(HowToPlay(table, play.flow)), _("How to play"))
            )
            buttons += [_rules_link(self, play.flow)] if asked.our_reading else []
        buttons.append(self.control("ok", table.back, _("Got it"), style="primary"))
        return Prompt(asked.title, Message(asked.help), buttons=tuple(buttons))
