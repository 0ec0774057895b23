"""What the finished games add up to."""

from collections.abc import Mapping
from functools import partial

from companion.store import Store
from ui.flow.controls import Controls
from ui.flow.game_ui import GameUI
from ui.flow.page import Page
from ui.flow.stack import PageStack
from ui.flow.views import Prompt, Sheet, SheetRow
from ui.i18n import N_, _, day

_RECORDS = {"best_game": N_("Best game"), "best_round": N_("Best round"), "widest_win": N_("Widest win")}


class StatisticsPage(Page):
    def __init__(self, pages: PageStack, store: Store, games: Mapping[str, GameUI]) -> None:
        self._pages, self._store, self._games = pages, store, games
        self._game = next((game.game for game in store.history(limit=1)), next(iter(games)))

    def prompt(self, controls: Controls) -> Prompt:
        pages, store, game = self._pages, self._store, self._game
        statistics = store.statistics(game)
        showing, pager = self.paged(controls, len(statistics.players))
        rows = tuple(
            SheetRow(
                (one.name, str(one.games), str(one.wins), f"{one.average or 0:.1f}", str(one.best or 0)),
                controls.add(
                    f"player:{one.name}", partial(pages.open, HeadToHead(store, self._games[game], one.name))
                ).id,
            )
            for one in (statistics.players[index] for index in showing)
        )
        tabs = (
            controls.add(
                f"tab:{name}",
                partial(setattr, self, "_game", name),
                _(game_ui.short_title),
                style="chosen" if name == game else "plain",
            )
            for name, game_ui in self._games.items()
        )
        records = partial(pages.open, Records(store, self._games[game])) if statistics.records else None
        return Prompt(
            _("Statistics"),
            Sheet(("", _("games"), _("wins"), _("average"), _("best")), rows, _("No finished games yet.")),
            _("Tap a player for head-to-head") if rows else "",
            buttons=(*tabs, controls.add("records", records, _("Records"))),
            pager=pager,
        )


class Records(Page):
    def __init__(self, store: Store, game_ui: GameUI) -> None:
        self._store, self._game = store, game_ui.game

    def prompt(self, controls: Controls) -> Prompt:
        rows = tuple(
            SheetRow((_(_RECORDS[record.kind]), record.name, str(record.value), day(record.date)))
            for record in self._store.statistics(self._game.name).records
        )
        return Prompt(_("Records"), Sheet(("",) * 4, rows), _(self._game.title))


class HeadToHead(Page):
    def __init__(self, store: Store, game_ui: GameUI, name: str) -> None:
        self._store, self._game, self._name = store, game_ui.game, name

    def prompt(self, controls: Controls) -> Prompt:
        rivals = self._store.head_to_head(self._game.name, self._name)
        showing, pager = self.paged(controls, len(rivals))
        rows = tuple(
            SheetRow((rival.name, str(rival.ahead), str(rival.level), str(rival.behind)))
            for rival in (rivals[index] for index in showing)
        )
        return Prompt(
            _("{name} against the others", name=self._name),
            Sheet(("", _("finished ahead"), _("level"), _("finished behind")), rows),
            _(self._game.title),
            pager=pager,
        )
