"""Setting the oranges to what is really on the table."""

from collections.abc import Callable
from functools import partial

from companion.events import Event
from companion.kotatsu.events import MOST_ORANGES, Count
from ui.flow.dialogs import AskNumber, stepper
from ui.flow.page import Page
from ui.flow.protocol import Desk
from ui.flow.views import Prompt, Row, Rows
from ui.i18n import _

ORANGES = range(MOST_ORANGES + 1)


class CountOranges(Page):
    def __init__(self, desk: Desk, count: Count, done: Callable[[Event], None]) -> None:
        super().__init__(desk.table)
        self._desk, self._done = desk, done
        self._counts = [min(one, MOST_ORANGES) for one in (count.supply, count.on_kotatsu, *count.oranges)]

    def prompt(self) -> Prompt:
        rows = []
        for index, (label, count) in enumerate(zip(self._labels(), self._counts, strict=True)):
            minus, _value, plus = stepper(
                self, f"count:{index}", count, ORANGES, partial(self._counts.__setitem__, index)
            )
            value = self.control(f"count:{index}", partial(self._ask, index), str(count), instant=True)
            rows.append(Row(label, controls=(minus, value, plus)))
        supply, on_kotatsu, *held = self._counts
        save = partial(self._done, Count(supply, on_kotatsu, tuple(held)))
        return Prompt(
            _("Count the oranges"),
            Rows(tuple(rows)),
            _("Set them to what is really on the table"),
            note=_("{count} in all", count=sum(self._counts))
            if supply
            else _("An empty supply ends the game"),
            buttons=(self.control("ok", save, _("Save the count"), style="primary"),),
        )

    def _labels(self) -> list[str]:
        return [_("In the supply"), _("On the kotatsu"), *self._desk.match.players]

    def _ask(self, index: int) -> None:
        put = partial(self._counts.__setitem__, index)
        self.table.open(
            AskNumber(self.table, lambda: self._labels()[index], lambda: _("How many oranges?"), ORANGES, put)
        )


def form_for(desk: Desk, event: Event, done: Callable[[Event], None]) -> Page | None:
    return CountOranges(desk, event, done) if isinstance(event, Count) else None
