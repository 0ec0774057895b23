"""A page is one thing that the table is doing. Pages stack, and the top one gets all input."""

from math import ceil
from typing import TYPE_CHECKING

from hardware.signals import Edge, Tag
from ui.flow.views import Control, Pager, Prompt
from ui.i18n import _

if TYPE_CHECKING:
    from ui.flow.table import Table

ROWS_A_PAGE = 6


class Page:
    takes_text = False
    """On such a page, the keys that stand in for buttons are only being typed."""

    def __init__(self, table: "Table") -> None:
        self.table = table
        self.control = table.controls.add
        self.leaf = 0
        """Which screenful of a long list is showing."""

    def prompt(self) -> Prompt:
        raise NotImplementedError

    def corner(self) -> tuple[Control, ...]:
        """Controls for the header's right end."""
        return ()

    def on_edge(self, edge: Edge) -> None:
        if edge.down and not (self.table.wiring.switches or (edge.keyboard and self.takes_text)):
            self._turn_away()

    def on_tag(self, tag: Tag) -> None:
        self._turn_away()

    def _turn_away(self) -> None:
        """Whoever pressed may not be looking at the screen, and must not think that it counted."""
        if self.table.play and not self.table.play.state.finished:
            self.table.refuse(lambda: _("That did not count. Go back to the game first"))

    def on_text(self, text: str) -> None:
        """From a real keyboard; "\\b" is its backspace and "\\n" its enter."""

    def on_covered(self) -> None:
        """Another page has opened over this one."""

    def tick(self, now: float) -> None:
        pass

    def due(self) -> float | None:
        """When the prompt next changes by itself."""
        return None

    def paged(self, count: int, a_page: int = ROWS_A_PAGE) -> tuple[range, Pager | None]:
        """Which of `count` items are showing, and the controls that turn the leaf."""
        leaves = max(1, ceil(count / a_page))
        leaf = self.leaf = min(self.leaf, leaves - 1)

        def turn(id: str, icon: str, to: int) -> Control:
            action = (lambda: setattr(self, "leaf", to)) if 0 <= to < leaves else None
            return self.control(id, action, icon=icon, instant=True)

        showing = range(leaf * a_page, min(count, (leaf + 1) * a_page))
        if leaves == 1:
            return showing, None
        label = f"{leaf + 1} / {leaves}"
        return showing, Pager(turn("earlier", "back", leaf - 1), turn("later", "forward", leaf + 1), label)
