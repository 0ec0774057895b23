"""The pad's own part of the menu."""

from collections.abc import Callable
from functools import partial

from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.views import Control, Prompt, Tiles
from ui.games.pad.pending import PadGame
from ui.games.pad.tools.starter import WhoStarts
from ui.games.pad.tools.vote import Vote
from ui.i18n import _


class Tools(Page):
    def __init__(self, game: PadGame, winner: Callable[[Controls], Control]) -> None:
        self._game, self._winner = game, winner

    def prompt(self, controls: Controls) -> Prompt:
        game = self._game

        def tile(id: str, page: Callable[[], Page], label: str, detail: str, icon: str) -> Control:
            action = partial(self._open, page) if len(game.seats) > 1 else None
            return controls.add(id, action, label, detail=detail, icon=icon)

        tiles = (
            tile("starter", partial(WhoStarts, game), _("Who starts?"), _("picked by chance"), "person"),
            self._winner(controls),
            tile(
                "vote", partial(Vote, game, secret=True), _("Secret vote"), _("shows only the count"), "chart"
            ),
            tile(
                "open-vote",
                partial(Vote, game, secret=False),
                _("Open vote"),
                _("shows who said what"),
                "tick",
            ),
        )
        return Prompt(_("At the table"), Tiles(tiles, 2))

    def _open(self, page: Callable[[], Page]) -> None:
        pages = self._game.context.pages
        pages.back_to_bottom()
        pages.open(page())
