"""The house rules in force, each in a plain sentence: before a game, and in the middle of one."""

from functools import partial
from typing import TYPE_CHECKING, Any

from companion.events import Set
from ui.flow.protocol import GameFlow, RulesForm
from ui.flow.views import Prompt, Rows
from ui.i18n import _

if TYPE_CHECKING:
    from ui.flow.play import Play
    from ui.flow.table import Table


def _help() -> str:
    return _(
        "We had no rulebook, only descriptions of the games. Where they are silent, a rule is marked as our "
        "reading. If your box says otherwise, change it here. It is remembered for next time."
    )


class NewGameRules(RulesForm):
    in_game = False

    def __init__(self, table: "Table", flow: GameFlow, names: dict[int, str]) -> None:
        super().__init__(table)
        self._flow, self._names = flow, names
        self.seats = len(names)

    @property
    def rules(self) -> Any:
        return self._flow.remembered_rules(self.table, self.seats)

    def change(self, **rules: Any) -> None:
        self._flow.remember(self.table, self.seats, rules)

    def prompt(self) -> Prompt:
        ways = self._flow.ways_to_start
        buttons = tuple(
            self.control(
                id, partial(self._start, notes), _(label), style="primary" if id == "start" else "plain"
            )
            for id, label, notes in ways
        )
        hint = _("Tap a rule to change it")
        return Prompt(
            _("House rules"), Rows(tuple(self._flow.rule_rows(self))), hint, buttons=buttons, help=_help()
        )

    def _start(self, notes: dict[str, Any]) -> None:
        table, names = self.table, self._names
        table.preferences.seating = {str(place): name for place, name in names.items()}
        notes = {**notes, "places": list(names)}
        table.take_up(table.store.start(self._flow.game, list(names.values()), self.rules, notes))


class RulesInPlay(RulesForm):
    in_game = True

    def __init__(self, play: "Play") -> None:
        super().__init__(play.table)
        self._play = play
        self.seats = len(play.seats)

    @property
    def rules(self) -> Any:
        return self._play.state.rules

    def change(self, **rules: Any) -> None:
        self._play.enter(Set(rules), mark=self._play.mark)

    def prompt(self) -> Prompt:
        return Prompt(
            _("House rules"),
            Rows(tuple(self._play.flow.rule_rows(self))),
            _("A change counts from now on. Finished rounds keep their scores"),
            buttons=(
                self.control(
                    "done", partial(self.table.back_to, self._play), _("Back to the game"), style="primary"
                ),
            ),
            help=_help(),
        )
