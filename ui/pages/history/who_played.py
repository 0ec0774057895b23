"""Changing who played a stored game."""

from collections.abc import Callable
from functools import partial

from companion.store import Player, Store, Summary
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.keyboard import AskName
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.stack import PageStack
from ui.flow.toolkit.views import Control, Prompt, Sheet, SheetRow
from ui.i18n import _
from ui.pages.history.picking import PickPlayer


class WhoPlayed(Page):
    def __init__(self, pages: PageStack, store: Store, id: str, changed: Callable[[Summary], None]) -> None:
        self._pages, self._store, self._id, self._changed = pages, store, id, changed

    def prompt(self, controls: Controls) -> Prompt:
        game = self._store.summary(self._id)
        showing, pager = self.paged(controls, len(game.players) if game else 0)
        rows = tuple(
            SheetRow(
                (game.players[index], str(game.totals[index])),
                controls.add(f"seat:{index + 1}", partial(self._ask, game, index + 1)).id,
            )
            for index in showing
            if game
        )
        body = Sheet(("", ""), rows, names="rows")
        return Prompt(_("Who played"), body, _("Tap a name that is wrong"), pager=pager)

    def _ask(self, game: Summary, seat: int) -> None:
        pages, old = self._pages, game.players[seat - 1]
        seated = self._store.players_of(self._id)
        listed = self._store.players()
        others = [*(one for one in listed if one not in seated), *seated[: seat - 1], *seated[seat:]]

        def question() -> str:
            return _("Who played as {name}?", name=old)

        def pick(player: Player) -> None:
            self._change(seat, player.name)
            pages.back_to(self)

        def type_a_name() -> None:
            pages.back_to(self)
            pages.open(AskName(pages, question, partial(self._change, seat)))

        def buttons(controls: Controls) -> tuple[Control, ...]:
            return (controls.add("new", type_a_name, _("New name"), style="primary"),)

        def remark(player: Player) -> str:
            return _("swap scores") if player in seated else ""

        pages.open(PickPlayer(question, lambda: _("Only this game changes"), others, remark, pick, buttons))

    def _change(self, seat: int, name: str) -> None:
        self._store.change_player(self._id, seat, name)
        if game := self._store.summary(self._id):
            self._changed(game)
