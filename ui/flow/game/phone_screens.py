"""A game's side of the phones. One is made for each game played, when a phone first looks at it."""

import re
from collections.abc import Callable, Container, Mapping
from typing import Generic

from companion.protocol import E, S
from ui.flow.game.entry_page import EntryPage, P
from ui.flow.toolkit.blocks import Overview, PlayerTile, SeatPanel
from ui.flow.toolkit.controls import Controls, TapRefused
from ui.i18n import _


class PhoneScreens(Generic[S, E, P]):
    """Its controls' ids must differ from seat to seat, since one phone may hold two."""

    def __init__(self, page: EntryPage[S, E, P]) -> None:
        self.page = page

    def looks(self) -> Mapping[str, tuple[int, int, str]]:
        """The ink, fill and shape of each kind of piece."""
        return {}

    def overview(self) -> Overview:
        """A game with no screens of its own still gets a scoreboard."""
        return Overview(self.page.match.title_in(_), players=self.players({}))

    def players(self, statuses: Mapping[int, str], active: Container[int] = ()) -> tuple[PlayerTile, ...]:
        page = self.page
        return tuple(
            PlayerTile(page.name(seat), page.state.totals[seat - 1], statuses.get(seat, ""), seat in active)
            for seat in page.seats
        )

    def panel(self, seat: int, controls: Controls) -> SeatPanel:
        return SeatPanel(self.page.name(seat))

    def takes_input(self) -> bool:
        """Not under a menu, which may be changing the game."""
        return self.page.context.pages.top is self.page

    def own_entry(self, seat: int) -> int | None:
        """The index of the seat's latest event, if it may take that back: nothing since depends on it."""
        return None

    def forget(self, seat: int) -> None:
        """The seat has left its phone, and what that had half entered goes with it."""

    def catch_up(self) -> None:
        """Enters whatever was waiting for its turn."""


def add_number_keypad(
    controls: Controls, name: str, allowed: Container[int], put: Callable[[int], object], about: object
) -> str:
    """A key is whatever text a browser sent. Returns the name."""

    def on_key(key: str) -> None:
        if not (re.fullmatch(r"-?[0-9]{1,9}", key) and int(key) in allowed):
            raise TapRefused(lambda: _("That cannot be entered here"))
        put(int(key))

    controls.add_keypad(name, on_key, about=about)
    return name
