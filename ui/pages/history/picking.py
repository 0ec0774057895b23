"""Picking one of the players."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.store import Player
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.views import Control, Prompt, Sheet, SheetRow
from ui.i18n import Phrase


class PickPlayer(Page):
    def __init__(
        self,
        question: Phrase,
        hint: Phrase,
        players: Sequence[Player],
        remark: Callable[[Player], str],
        picked: Callable[[Player], object],
        buttons: Callable[[Controls], tuple[Control, ...]] = lambda controls: (),
        empty: Phrase = str,
    ) -> None:
        """`remark` is a few words beside a name."""
        self._question, self._hint, self._players = question, hint, players
        self._remark, self._picked, self._buttons, self._empty = remark, picked, buttons, empty

    def prompt(self, controls: Controls) -> Prompt:
        showing, pager = self.paged(controls, len(self._players))
        rows = tuple(
            SheetRow(
                (player.name, self._remark(player)),
                controls.add(f"player:{player.name}", partial(self._picked, player)).id,
            )
            for player in (self._players[index] for index in showing)
        )
        body = Sheet(("", ""), rows, self._empty(), names="rows")
        return Prompt(self._question(), body, self._hint(), buttons=self._buttons(controls), pager=pager)
