"""Correcting what is on show by tapping it. Rounds count from 0, and each function gives a control's id."""

from collections.abc import Mapping
from functools import partial

from companion.kotatsu.events import Choose, KotatsuEvent, Offer, Reveal
from companion.kotatsu.state import Kotatsu, KotatsuPhase
from companion.log import Log
from ui.flow.toolkit.controls import Action, Controls
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.views import Prompt, Tiles
from ui.games.kotatsu.counting import count_the_oranges
from ui.games.kotatsu.pending import KotatsuPage
from ui.i18n import _


def offer_tap(page: KotatsuPage, controls: Controls, round: int) -> str:
    return controls.add(f"its-offer:{round + 1}", _change(page, round, Offer)).id


def tile_tap(page: KotatsuPage, controls: Controls, round: int) -> str:
    return controls.add(f"its-tile:{round + 1}", _change(page, round, Reveal)).id


def choice_tap(page: KotatsuPage, controls: Controls, round: int, seat: int) -> str:
    return controls.add(f"its-choice:{seat}", _change(page, round, Choose), about=round).id


def tiles_tap(page: KotatsuPage, controls: Controls, tiles: Mapping[int, int]) -> str:
    pick = partial(page.context.pages.open, PickTile(page, tiles)) if page.live and tiles else None
    return controls.add("used-tiles", pick).id


def count_tap(page: KotatsuPage, controls: Controls) -> str:
    if not page.live:
        return ""
    possible = page.state.phase is KotatsuPhase.OFFER
    return controls.add(
        "supply",
        partial(count_the_oranges, page) if possible else None,
        why_not=lambda: _("Oranges can be counted only between rounds"),
    ).id


def index_of(log: Log[Kotatsu, KotatsuEvent], round: int, kind: type[Offer | Choose | Reveal]) -> int:
    return next(
        index
        for index in reversed(range(len(log.events)))
        if isinstance(log.events[index], kind) and len(log.states[index].rounds) == round
    )


def _change(page: KotatsuPage, round: int, kind: type[Offer | Choose | Reveal]) -> Action | None:
    return (lambda: page.change_event(index_of(page.match.log, round, kind))) if page.live else None


class PickTile(Page):
    def __init__(self, page: KotatsuPage, tiles: Mapping[int, int]) -> None:
        """`tiles` has the value for each round."""
        self._page, self._tiles = page, tiles

    def prompt(self, controls: Controls) -> Prompt:
        keys = tuple(
            controls.add(
                f"its-tile:{round + 1}",
                _change(self._page, round, Reveal),
                str(value),
                detail=_("Round {number}", number=round + 1),
            )
            for round, value in self._tiles.items()
        )
        return Prompt(_("Which tile is wrong?"), Tiles(keys, 4))
