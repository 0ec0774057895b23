"""Small pages that tell or ask one thing."""

import re
from collections.abc import Callable
from functools import partial

from companion.text import narrowed
from ui.flow.toolkit.controls import Action, Controls
from ui.flow.toolkit.keyboard import TypingPage
from ui.flow.toolkit.page import CORRECTING, Page
from ui.flow.toolkit.stack import PageStack
from ui.flow.toolkit.views import Control, Message, Prompt
from ui.i18n import Phrase, _


class Dialog(Page):
    """A message; with `confirm`, a question about something that undo could not take back."""

    def __init__(
        self, pages: PageStack, title: Phrase, text: Phrase, confirm: tuple[Phrase, Action] | None = None
    ) -> None:
        self._pages = pages
        self._title, self._text, self._confirm = title, text, confirm

    def prompt(self, controls: Controls) -> Prompt:
        buttons: tuple[Control, ...] = (controls.add("ok", self._pages.back, _("OK"), style="primary"),)
        if self._confirm:
            label, action = self._confirm
            buttons = (
                controls.add("cancel", self._pages.back, _("Cancel")),
                controls.add("confirm", self._pages.back_then(action), label(), style="danger"),
            )
        return Prompt(self._title(), Message(self._text()), buttons=buttons)


def confirming(pages: PageStack, title: str, text: str, label: str, then: Action, **values: object) -> Action:
    """For a control that asks before it acts. The words are templates, to be filled with the `values`."""
    question, about, answer = (partial(_, words, **values) for words in (title, text, label))
    return lambda: pages.open(Dialog(pages, question, about, (answer, then)))


def confirm_peeking(pages: PageStack, then: Action) -> None:
    dialog = Dialog(
        pages,
        lambda: _("This shows hidden cards"),
        lambda: _("Going further back shows cards that are now covered. Does the whole table agree?"),
        (lambda: _("Show them"), then),
    )
    dialog.holds_the_game = CORRECTING
    pages.open(dialog)


class AskNumber(TypingPage):
    def __init__(
        self,
        pages: PageStack,
        question: Phrase,
        hint: Phrase,
        allowed: range,
        done: Callable[[int], object],
        *,
        help: Phrase = str,
    ) -> None:
        self._pages = pages
        self._question, self._hint, self._allowed, self._done = question, hint, allowed, done
        self._help = help

    def prompt(self, controls: Controls) -> Prompt:
        enter = partial(self.on_text, "\n") if self._number() is not None else None
        return Prompt(
            self._question(),
            self._keys(controls, ("12345", "67890")),
            self._hint(),
            alert="" if self._typed.isdecimal() or not self._typed else _("Type a whole number"),
            note=_("From {least} to {most}", least=self._allowed[0], most=self._allowed[-1]),
            buttons=(controls.add("ok", enter, _("OK"), style="primary", instant=True),),
            help=self._help(),
        )

    def on_text(self, text: str) -> None:
        if text == "\b":
            self._typed = self._typed[:-1]
        elif text == "\n" and (number := self._number()) is not None:
            self._pages.back()
            self._done(number)
        elif text.isprintable():
            # A stray key or a digit too many stays in sight, since without it this is another number.
            typed = re.sub("^0(?=[0-9])", "", self._typed + narrowed(text))
            self._typed = typed[: len(str(self._allowed[-1])) + 1]

    def _number(self) -> int | None:
        return int(self._typed) if self._typed.isdecimal() and int(self._typed) in self._allowed else None
