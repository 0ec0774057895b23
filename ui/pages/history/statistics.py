"""What the games that count add up to."""

from collections.abc import Callable
from functools import partial

from companion.store import Category, PlayerStats
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.finding import FindTitle
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.views import Control, Prompt, Row, Rows, Sheet, SheetRow
from ui.i18n import N_, _, day, ngettext
from ui.pages.history import words
from ui.pages.history.page import HistoryPage, HistoryParts
from ui.pages.history.players import MergePlayer

_RECORDS = {"best_game": N_("Best game"), "best_round": N_("Best round"), "widest_win": N_("Widest win")}


class StatisticsPage(HistoryPage):
    """The featured games have a tab each, and all the others share one."""

    def __init__(self, parts: HistoryParts) -> None:
        super().__init__(parts)
        self._featured = [
            Category(name, name, game_ui.game.title, None, lowest_wins=False)
            for name, game_ui in parts.games.items()
            if game_ui.featured
        ]
        played = parts.store.categories()
        self._others = [category for category in played if category not in self._featured]
        self._category = [*played, *self._featured][0]

    def prompt(self, controls: Controls) -> Prompt:
        category = self._category
        statistics = self._store.statistics(category.key)
        players, pager = self.page_of(controls, statistics.players)
        rows = tuple(self._row(controls, player) for player in players)
        heads = "", _("games"), _("wins"), _("average"), _("best")
        records = partial(self._pages.open, Records(self._parts, category))
        hint = _("Tap a player for head-to-head") if rows else ""
        return Prompt(
            words.full_title(category, self._games) if category in self._others else _("Statistics"),
            Sheet(heads, rows, _("No finished games yet."), names="rows"),
            f"{_('lowest wins')} · {hint}" if category.lowest_wins else hint,
            buttons=(
                *self._tabs(controls),
                controls.add("records", records if statistics.records else None, _("Records")),
            ),
            pager=pager,
            help=_(
                "A game that was ended early is left out, unless you count it under History. "
                "Average and best are over the games in which a player played every round."
            ),
        )

    def _row(self, controls: Controls, player: PlayerStats) -> SheetRow:
        average = "–" if player.average is None else f"{player.average:z.1f}".replace("-", "−")
        best = "–" if player.best is None else str(player.best)
        rivals = HeadToHead(self._parts, self._category, player.name, self)
        tap = controls.add(f"player:{player.name}", partial(self._pages.open, rivals))
        return SheetRow((player.name, str(player.games), str(player.wins), average, best), tap.id)

    def _tabs(self, controls: Controls) -> list[Control]:
        tabs = [
            controls.add(
                f"tab:{category.key}",
                partial(self._show, category),
                words.short_title(category, self._games),
                chosen=category == self._category,
            )
            for category in self._featured
        ]
        if self._others:
            pick = partial(self._pages.open, OtherGames(self._parts, self._others, self._show))
            tabs.append(controls.add("others", pick, _("Others"), chosen=self._category in self._others))
        return tabs

    def _show(self, category: Category) -> None:
        self._category = category
        self.turn_to(0)
        self._pages.back_to(self)


class OtherGames(HistoryPage):
    def __init__(
        self, parts: HistoryParts, categories: list[Category], picked: Callable[[Category], None]
    ) -> None:
        super().__init__(parts)
        self._categories, self._picked = categories, picked

    def prompt(self, controls: Controls) -> Prompt:
        categories, pager = self.page_of(controls, self._categories)
        rows = tuple(self._row(controls, category) for category in categories)
        find = (controls.add("find", self._find, _("Find a game")),) if pager else ()
        return Prompt(_("Statistics of which game?"), Rows(rows), buttons=find, pager=pager)

    def _find(self) -> None:
        titles = [
            (words.full_title(one, self._games), partial(self._picked, one)) for one in self._categories
        ]
        self._pages.open(FindTitle(self._pages, lambda: _("Statistics of which game?"), titles))

    def _row(self, controls: Controls, category: Category) -> Row:
        played = ngettext("{n} game", "{n} games", self._store.statistics(category.key).games)
        return Row(
            words.full_title(category, self._games),
            f"{played} · {_('lowest wins')}" if category.lowest_wins else played,
            tap=controls.add(f"title:{category.key}", partial(self._picked, category)).id,
        )


class Records(HistoryPage):
    def __init__(self, parts: HistoryParts, category: Category) -> None:
        super().__init__(parts)
        self._category = category

    def prompt(self, controls: Controls) -> Prompt:
        rows = tuple(
            SheetRow((_(_RECORDS[record.kind]), record.name, str(record.value), day(record.date)))
            for record in self._store.statistics(self._category.key).records
        )
        return Prompt(_("Records"), Sheet(("",) * 4, rows), words.full_title(self._category, self._games))


class HeadToHead(HistoryPage):
    def __init__(self, parts: HistoryParts, category: Category, name: str, statistics: Page) -> None:
        super().__init__(parts)
        self._category, self._name, self._statistics = category, name, statistics

    def prompt(self, controls: Controls) -> Prompt:
        rivals, pager = self.page_of(controls, self._store.head_to_head(self._category.key, self._name))
        rows = tuple(SheetRow((one.name, str(one.ahead), str(one.level), str(one.behind))) for one in rivals)
        heads = "", _("finished ahead"), _("level"), _("finished behind")
        player = next((one for one in self._store.players(unlisted_too=True) if one.name == self._name), None)
        merge = player and (lambda: self._pages.open(MergePlayer(self._parts, player, self._statistics)))
        return Prompt(
            _("{name} against the others", name=self._name),
            Sheet(heads, rows, _("No game played to the end yet."), names="rows"),
            words.full_title(self._category, self._games),
            buttons=(controls.add("merge", merge, _("Merge with another player")),),
            pager=pager,
        )
