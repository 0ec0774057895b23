"""A page is one thing that the table is doing. Pages stack, and the top one has the screen."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import TypeVar

from hardware.signals import Edge, InputChange, Tag
from ui.flow.toolkit.controls import Action, Controls
from ui.flow.toolkit.views import Control, Pager, Prompt
from ui.i18n import N_

T = TypeVar("T")
ROWS_A_PAGE = 6
CORRECTING = N_("The game waits for a correction at the table")
DECIDING = N_("The game waits while the table decides how to go on")


class Page:
    takes_buttons = False
    takes_tags = False
    takes_text = False
    """On such a page, the keys that stand in for buttons are only being typed."""
    listens = False
    """Such a page hears every free pin and key through `on_input`, and no lamp or buzzer works meanwhile."""
    is_menu = False
    changes_the_game = False
    """On such a page, a control that comes up under the finger is guarded for longer."""
    holds_the_game = ""
    """While such a page is open the game takes no answers, and other screens say this. It is a template."""
    page_number = 0
    """Which screenful of a long list is showing, from 0."""

    def prompt(self, controls: Controls) -> Prompt:
        """Changes nothing but `controls`, so anyone may ask for it at any time."""
        raise NotImplementedError

    def coming_prompt(self) -> Prompt | None:
        """The one that is sure to follow, if any. The window prepares it while this one is being read."""
        return None

    def corner(self, controls: Controls) -> tuple[Control, ...]:
        """Controls for the header's right end."""
        return ()

    def fix(self) -> Action | None:
        """What the header's Fix does, on a page that has it."""
        return None

    def on_edge(self, edge: Edge) -> None:
        pass

    def on_input(self, change: InputChange) -> None:
        pass

    def on_tag(self, tag: Tag) -> None:
        pass

    def on_text(self, text: str) -> None:
        pass

    def on_covered(self) -> None:
        """Another page has opened over this one."""

    def on_closed(self) -> None:
        """This page has left the stack, by whatever way."""

    def tick(self, now: float) -> None:
        pass

    def due(self) -> float | None:
        """When the prompt next changes by itself."""
        return None

    def turn_to(self, page_number: int) -> None:
        self.page_number = page_number

    def paged(self, controls: Controls, count: int, a_page: int = ROWS_A_PAGE) -> tuple[range, Pager | None]:
        """Which of `count` items are showing, and the controls that turn to the others."""
        pages = max(1, ceil(count / a_page))
        number = min(self.page_number, pages - 1)

        def turn(id: str, icon: str, to: int) -> Control:
            return controls.add(
                id, partial(self.turn_to, to) if 0 <= to < pages else None, icon=icon, instant=True
            )

        showing = range(number * a_page, min(count, (number + 1) * a_page))
        if pages == 1:
            return showing, None
        label = f"{number + 1} / {pages}"
        return showing, Pager(
            turn("earlier", "back", number - 1), turn("later", "forward", number + 1), label
        )

    def page_of(
        self, controls: Controls, items: Sequence[T], a_page: int = ROWS_A_PAGE
    ) -> tuple[Sequence[T], Pager | None]:
        showing, pager = self.paged(controls, len(items), a_page)
        return items[showing.start : showing.stop], pager
