"""Naming the rows of a game that is scored by category."""

from functools import partial

from companion.pad.events import MOST_ROUND_NAMES, PadRules, clean_round_name
from ui.flow.game.game_ui import RulesForm
from ui.flow.toolkit.clipping import clipped
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.keyboard import AskName
from ui.flow.toolkit.page import ROWS_A_PAGE, Page
from ui.flow.toolkit.views import Prompt, Row, Rows
from ui.i18n import _

NAME_ROOM = 30


class NameRows(Page):
    def __init__(self, form: RulesForm[PadRules]) -> None:
        self._form, self._pages = form, form.context.pages

    def prompt(self, controls: Controls) -> Prompt:
        names = self._form.rules.round_names
        showing, pager = self.paged(controls, len(names))
        add = partial(self._ask, len(names)) if len(names) < MOST_ROUND_NAMES else None
        return Prompt(
            _("Named rows"),
            Rows(tuple(self._row(controls, index) for index in showing), _("Such as Coins, Cards and Bonus")),
            _("For a game that is scored by category, on one sheet"),
            buttons=(
                controls.add("add", add, _("Add a row")),
                controls.add("done", self._pages.back, _("Done"), style="primary"),
            ),
            pager=pager,
        )

    def _row(self, controls: Controls, index: int) -> Row:
        names = self._form.rules.round_names
        remove = controls.add(f"remove:{index + 1}", partial(self._put, index), icon="cross", about=names)
        rename = controls.add(f"rename:{index + 1}", partial(self._ask, index), _("Rename"), about=names)
        return Row(clipped(names[index], NAME_ROOM), controls=(remove, rename))

    def _ask(self, index: int) -> None:
        self._pages.open(
            AskName(
                self._pages,
                lambda: _("What is row {number} called?", number=index + 1),
                lambda typed: self._put(index, clean_round_name(typed)),
                "".join(self._form.rules.round_names[index : index + 1]),
            )
        )

    def _put(self, index: int, *name: str) -> None:
        """The game ends with its last row, unless it has been given another number of rounds."""
        rules = self._form.rules
        names = [*rules.round_names[:index], *name, *rules.round_names[index + 1 :]]
        follows = rules.rounds == len(rules.round_names) or not (rules.round_names or self._form.in_game)
        self._form.change(round_names=names, **({"rounds": len(names) or None} if follows else {}))
        self.turn_to(index // ROWS_A_PAGE)
