"""What the first game of Kotatsu asks about the box, and its house rules."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from companion.kotatsu.events import MOST_ORANGES, Leftover, Rules
from ui.flow.dialogs import AskNumber
from ui.flow.page import Page
from ui.flow.protocol import RulesForm
from ui.flow.views import Prompt, Row, Rows
from ui.i18n import N_, _, ngettext

if TYPE_CHECKING:
    from ui.flow.table import Table

_LEFTOVERS: dict[Leftover, tuple[str, str]] = {
    "carry": (N_("Leftover oranges stay on the kotatsu"), N_("They join the next pot. Pick this if unsure")),
    "supply": (
        N_("Leftover oranges go back to the supply"),
        N_("In the last round they stay on the kotatsu"),
    ),
    "deal": (N_("Leftover oranges are dealt out"), N_("One each to those who stayed and have the fewest")),
}


def remembered_rules(table: "Table", seats: int) -> Rules:
    return Rules(**table.preferences.of_game("kotatsu"))


def remember(table: "Table", seats: int, rules: dict[str, Any]) -> None:
    table.preferences.remember("kotatsu", **rules)


def question(table: "Table", seats: int, answered: Callable[[], None]) -> Page | None:
    def put(rule: str, value: object) -> None:
        remember(table, seats, {rule: value})
        answered()

    known = table.preferences.of_game("kotatsu")
    if "supply" not in known:
        return _ask_supply(table, partial(put, "supply"))
    return None if "leftover" in known else AskLeftover(table, None, partial(put, "leftover"))


def _ask_supply(table: "Table", done: Callable[[int], object]) -> Page:
    return AskNumber(
        table,
        lambda: _("How many oranges are in your box?"),
        lambda: _("We have not seen the box. You are asked only once"),
        range(1, MOST_ORANGES + 1),
        done,
        help=lambda: _(
            "Count all the orange pieces. They are the supply, and the game ends when it runs out. "
            "For a shorter game, play with fewer."
        ),
    )


def rule_rows(form: RulesForm) -> list[Row]:
    table = form.table
    rules: Rules = form.rules
    ask_supply = partial(table.open, _ask_supply(table, lambda supply: form.change(supply=supply)))
    ask_leftover = partial(
        table.open, AskLeftover(table, rules.leftover, lambda rule: form.change(leftover=rule))
    )
    return [
        Row(
            ngettext("The supply starts with {n} orange", "The supply starts with {n} oranges", rules.supply),
            _("to change it now, count the oranges from the menu") if form.in_game else _("from your box"),
            tap=form.control("supply", None if form.in_game else ask_supply).id,
        ),
        Row(
            _(_LEFTOVERS[rules.leftover][0]), _("our reading"), tap=form.control("leftover", ask_leftover).id
        ),
        Row(_("Shares round down, so that equal choices earn the same"), _("our reading")),
        Row(_("Oranges on the kotatsu at the end go to nobody"), _("our reading")),
    ]


class AskLeftover(Page):
    def __init__(self, table: "Table", now: Leftover | None, done: Callable[[Leftover], object]) -> None:
        super().__init__(table)
        self._now, self._done = now, done

    def prompt(self) -> Prompt:
        rows = tuple(
            Row(
                _(text),
                _(detail),
                tap=self.control(rule, partial(self._pick, rule)).id,
                strong=rule == self._now,
            )
            for rule, (text, detail) in _LEFTOVERS.items()
        )
        return Prompt(
            _("When oranges do not share evenly"),
            Rows(rows),
            _("Pick what your rules say"),
            help=_(
                "Each share rounds down, so a few oranges may be left over. We do not know what the box's "
                "rules do with them. If you cannot tell either, leave them on the kotatsu."
            ),
        )

    def _pick(self, rule: Leftover) -> None:
        self.table.back()
        self._done(rule)
