"""What the games that count add up to."""

from collections.abc import Callable, Mapping
from functools import partial

from companion.store import Category, Player, PlayerStats, Store
from ui.flow.game.game_ui import GameUI
from ui.flow.services.preferences import Preferences
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.finding import FindTitle
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.stack import PageStack
from ui.flow.toolkit.views import Control, Prompt, Row, Rows, Sheet, SheetRow
from ui.i18n import N_, Phrase, _, day, ngettext
from ui.pages.history import words
from ui.pages.history.merging import merge_page

_RECORDS = {"best_game": N_("Best game"), "best_round": N_("Best round"), "widest_win": N_("Widest win")}


class StatisticsPage(Page):
    """The featured games have a tab each, and all the others share one."""

    def __init__(
        self, pages: PageStack, store: Store, preferences: Preferences, games: Mapping[str, GameUI]
    ) -> None:
        self._pages, self._store, self._preferences, self._games = pages, store, preferences, games
        self._featured = [
            Category(name, name, game_ui.game.title, None, lowest_wins=False)
            for name, game_ui in games.items()
            if game_ui.featured
        ]
        played = store.categories()
        self._others = [category for category in played if category not in self._featured]
        self._category = [*played, *self._featured][0]

    def prompt(self, controls: Controls) -> Prompt:
        category = self._category
        statistics = self._store.statistics(category.key)
        showing, pager = self.paged(controls, len(statistics.players))
        rows = tuple(self._row(controls, statistics.players[index]) for index in showing)
        heads = "", _("games"), _("wins"), _("average"), _("best")
        records = partial(self._pages.open, Records(self._store, category, self._title))
        hint = _("Tap a player for head-to-head") if rows else ""
        return Prompt(
            self._title() if category in self._others else _("Statistics"),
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

    def _title(self) -> str:
        return words.full_title(self._category, self._games)

    def _row(self, controls: Controls, player: PlayerStats) -> SheetRow:
        average = "–" if player.average is None else f"{player.average:z.1f}".replace("-", "−")
        best = "–" if player.best is None else str(player.best)
        rivals = HeadToHead(self._store, self._category, self._title, player.name, self._merge)
        tap = controls.add(f"player:{player.name}", partial(self._pages.open, rivals))
        return SheetRow((player.name, str(player.games), str(player.wins), average, best), tap.id)

    def _tabs(self, controls: Controls) -> list[Control]:
        tabs = [
            controls.add(
                f"tab:{category.key}",
                partial(self._show, category),
                words.short_title(category, self._games),
                style="chosen" if category == self._category else "plain",
            )
            for category in self._featured
        ]
        if self._others:
            pick = partial(
                self._pages.open, OtherGames(self._pages, self._store, self._games, self._others, self._show)
            )
            is_showing = self._category in self._others
            tabs.append(controls.add("others", pick, _("Others"), style="chosen" if is_showing else "plain"))
        return tabs

    def _show(self, category: Category) -> None:
        self._category = category
        self.turn_to(0)
        self._pages.back_to(self)

    def _merge(self, player: Player) -> None:
        def done() -> None:
            self._pages.back_to(self)
            self._pages.close_between(self)  # A half-made seating further down may hold the old name.

        self._pages.open(merge_page(self._pages, self._store, self._preferences, player, done))


class OtherGames(Page):
    def __init__(
        self,
        pages: PageStack,
        store: Store,
        games: Mapping[str, GameUI],
        categories: list[Category],
        picked: Callable[[Category], None],
    ) -> None:
        self._pages, self._store, self._games = pages, store, games
        self._categories, self._picked = categories, picked

    def prompt(self, controls: Controls) -> Prompt:
        showing, pager = self.paged(controls, len(self._categories))
        rows = tuple(self._row(controls, self._categories[index]) for index in showing)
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


class Records(Page):
    def __init__(self, store: Store, category: Category, title: Phrase) -> None:
        self._store, self._category, self._title = store, category, title

    def prompt(self, controls: Controls) -> Prompt:
        rows = tuple(
            SheetRow((_(_RECORDS[record.kind]), record.name, str(record.value), day(record.date)))
            for record in self._store.statistics(self._category.key).records
        )
        return Prompt(_("Records"), Sheet(("",) * 4, rows), self._title())


class HeadToHead(Page):
    def __init__(
        self, store: Store, category: Category, title: Phrase, name: str, merge: Callable[[Player], None]
    ) -> None:
        self._store, self._category, self._title, self._name = store, category, title, name
        self._merge = merge

    def prompt(self, controls: Controls) -> Prompt:
        rivals = self._store.head_to_head(self._category.key, self._name)
        showing, pager = self.paged(controls, len(rivals))
        rows = tuple(
            SheetRow((rival.name, str(rival.ahead), str(rival.level), str(rival.behind)))
            for rival in (rivals[index] for index in showing)
        )
        heads = "", _("finished ahead"), _("level"), _("finished behind")
        player = next((one for one in self._store.players(unlisted_too=True) if one.name == self._name), None)
        merge = partial(self._merge, player) if player else None
        return Prompt(
            _("{name} against the others", name=self._name),
            Sheet(heads, rows, _("No game played to the end yet."), names="rows"),
            self._title(),
            buttons=(controls.add("merge", merge, _("Merge with another player")),),
            pager=pager,
        )
