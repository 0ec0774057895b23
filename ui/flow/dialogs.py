"""Small pages that tell or ask one thing."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from ui.flow.controls import Action
from ui.flow.page import Page
from ui.flow.views import Control, Keys, Message, Prompt
from ui.i18n import Phrase, _

if TYPE_CHECKING:
    from ui.flow.table import Table


class Dialog(Page):
    """A message; with `confirm`, a question about something that undo could not take back."""

    def __init__(
        self, table: "Table", title: Phrase, text: Phrase, confirm: tuple[Phrase, Action] | None = None
    ) -> None:
        super().__init__(table)
        self._title, self._text, self._confirm = title, text, confirm

    def prompt(self) -> Prompt:
        buttons: tuple[Control, ...] = (self.control("ok", self.table.back, _("OK"), style="primary"),)
        if self._confirm:
            label, action = self._confirm
            buttons = (
                self.control("cancel", self.table.back, _("Cancel")),
                self.control("confirm", partial(self._agree, action), label(), style="danger"),
            )
        return Prompt(self._title(), Message(self._text()), buttons=buttons)

    def _agree(self, action: Action) -> None:
        self.table.back()
        action()


def confirm_peeking(table: "Table", then: Action) -> None:
    table.open(
        Dialog(
            table,
            lambda: _("This shows hidden cards"),
            lambda: _("Going further back shows cards that are now covered. Does the whole table agree?"),
            (lambda: _("Show them"), then),
        )
    )


class AskNumber(Page):
    takes_text = True

    def __init__(
        self,
        table: "Table",
        question: Phrase,
        hint: Phrase,
        allowed: range,
        done: Callable[[int], object],
        *,
        help: Phrase = str,
    ) -> None:
        super().__init__(table)
        self._question, self._hint, self._allowed, self._done = question, hint, allowed, done
        self._help = help
        self._typed = ""

    def prompt(self) -> Prompt:
        rows = tuple(
            tuple(self.control(f"key:{key}", partial(self.on_text, key), key, instant=True) for key in row)
            for row in ("12345", "67890")
        )
        erase = self.control("erase", partial(self.on_text, "\b"), icon="erase", instant=True)
        enter = partial(self.on_text, "\n") if self._number() is not None else None
        return Prompt(
            self._question(),
            Keys(self._typed, rows, erase),
            self._hint(),
            note=_("From {least} to {most}", least=self._allowed[0], most=self._allowed[-1]),
            buttons=(self.control("ok", enter, _("OK"), style="primary", instant=True),),
            help=self._help(),
        )

    def on_text(self, text: str) -> None:
        if text == "\b":
            self._typed = self._typed[:-1]
        elif text == "\n" and (number := self._number()) is not None:
            self.table.back()
            self._done(number)
        elif text.isascii() and text.isdigit():
            self._typed = str(int(self._typed + text))[: len(str(self._allowed[-1]))]

    def _number(self) -> int | None:
        return int(self._typed) if self._typed and int(self._typed) in self._allowed else None


def stepper(
    page: Page, id: str, value: int, allowed: range, put: Callable[[int], object]
) -> tuple[Control, ...]:
    """Minus, the value and plus, for a row."""

    def step(icon: str, to: int) -> Control:
        action = partial(put, to) if to in allowed else None
        return page.control(f"{id}:{icon}", action, icon=icon, instant=True)

    return step("minus", value - 1), Control("", str(value)), step("plus", value + 1)
