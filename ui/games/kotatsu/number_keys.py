"""A key for every number, so that even a large one takes only two taps."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ui.flow.asks.kinds import NumberAsk
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.dialogs import AskNumber
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.stack import PageStack
from ui.flow.toolkit.views import Control, Prompt, Tiles
from ui.i18n import _

FIRST_KEYS = range(30)
# They start on a ten, so that each column keeps its last digit.
FURTHER_KEYS = range(20, 100)


class NumberQuestion(NamedTuple):
    ask: NumberAsk
    put: Callable[[int], object]
    entered: int | None = None
    """The answer that is being corrected."""
    last_round: int | None = None
    """The answer that would end the game."""


def number_keys(pages: PageStack, controls: Controls, asked: NumberQuestion) -> tuple[Control, ...]:
    return _keys(controls, asked, FIRST_KEYS, lambda: pages.open(FurtherNumbers(pages, asked)))


class FurtherNumbers(Page):
    def __init__(self, pages: PageStack, asked: NumberQuestion) -> None:
        self._pages, self._asked = pages, asked._replace(put=partial(self._put, asked.put))

    def prompt(self, controls: Controls) -> Prompt:
        pages, asked = self._pages, self._asked
        typing = partial(
            pages.open, AskNumber(pages, lambda: asked.ask.title, str, asked.ask.allowed, asked.put)
        )
        return Prompt(asked.ask.title, Tiles(_keys(controls, asked, FURTHER_KEYS, typing), 10))

    def _put(self, put: Callable[[int], object], number: int) -> None:
        self._pages.back()
        put(number)


def _keys(
    controls: Controls, asked: NumberQuestion, room: range, more: Callable[[], object]
) -> tuple[Control, ...]:
    all_fit = asked.ask.allowed.stop <= room.stop
    keys = [
        controls.add(
            f"{asked.ask.thing}:{number}",
            partial(asked.put, number),
            str(number),
            detail=_("last round") if number == asked.last_round else "",
            style="chosen" if number == asked.entered else "alert" if number == asked.last_round else "plain",
        )
        for number in range(room.start, asked.ask.allowed.stop if all_fit else room.stop - 1)
    ]
    return (*keys, *([] if all_fit else [controls.add(f"{asked.ask.thing}:more", more, _("more"))]))
