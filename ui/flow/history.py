"""Past games, and what they add up to."""

from functools import partial
from typing import TYPE_CHECKING

from companion.errors import BadInput
from companion.store import Summary
from ui.flow.games import FLOWS
from ui.flow.page import Page
from ui.flow.sheet import ScoreSheet, day
from ui.flow.views import Prompt, Row, Rows, Sheet, SheetRow
from ui.i18n import N_, _, listing, ngettext

if TYPE_CHECKING:
    from ui.flow.table import Table

_RECORDS = {"best_game": N_("Best game"), "best_round": N_("Best round"), "widest_win": N_("Widest win")}


class History(Page):
    def __init__(self, table: "Table", *, unfinished_only: bool = False) -> None:
        super().__init__(table)
        self._unfinished_only = unfinished_only

    def prompt(self) -> Prompt:
        store, only = self.table.store, self._unfinished_only
        count = store.count(unfinished_only=only)
        showing, pager = self.paged(count)
        games = store.history(offset=showing.start, limit=len(showing), unfinished_only=only) if count else []
        return Prompt(
            _("Carry on a game") if only else _("History"),
            Rows(tuple(map(self._row, games)), _("No games yet.")),
            ngettext("{n} game", "{n} games", count),
            pager=pager,
        )

    def _row(self, game: Summary) -> Row:
        if not game.finished:
            outcome = _("set aside in round {number}", number=game.rounds + 1)
        elif not game.rounds:
            outcome = _("ended in the first round")
        elif len(game.winners) == 1:
            outcome = _("won by {names}", names=game.players[game.winners[0] - 1])
        else:
            outcome = _("a shared win")
        title = " · ".join(filter(None, (_(FLOWS[game.game].short_title), outcome, day(game.started))))
        scores = listing(f"{name} {total}" for name, total in zip(game.players, game.totals, strict=True))
        return Row(title, scores, tap=self.control(f"game:{game.id}", partial(self._open, game.id)).id)

    def _open(self, id: str) -> None:
        try:
            match = self.table.store.load(id)
        except BadInput as error:
            self.table.tell(lambda: _("This game cannot be opened"), partial(str, error))
            return
        if self._unfinished_only:
            self.table.take_up(match)
            self.table.store.take_up(match)
        else:
            self.table.open(ScoreSheet(self.table, match))


class Statistics(Page):
    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        self._game = next((game.game for game in table.store.history(limit=1)), next(iter(FLOWS)))

    def prompt(self) -> Prompt:
        table, game = self.table, self._game
        statistics = table.store.statistics(game)
        showing, pager = self.paged(len(statistics.players))
        rows = tuple(
            SheetRow(
                (one.name, str(one.games), str(one.wins), f"{one.average:.1f}", str(one.best)),
                self.control(f"player:{one.name}", partial(table.open, HeadToHead(table, game, one.name))).id,
            )
            for one in (statistics.players[index] for index in showing)
        )
        tabs = (
            self.control(
                f"tab:{name}",
                partial(setattr, self, "_game", name),
                _(flow.short_title),
                style="chosen" if name == game else "plain",
            )
            for name, flow in FLOWS.items()
        )
        records = partial(table.open, Records(table, game)) if statistics.records else None
        return Prompt(
            _("Statistics"),
            Sheet(("", _("games"), _("wins"), _("average"), _("best")), rows, _("No finished games yet.")),
            _("Tap a player for head-to-head") if rows else "",
            buttons=(*tabs, self.control("records", records, _("Records"))),
            pager=pager,
        )


class Records(Page):
    def __init__(self, table: "Table", game: str) -> None:
        super().__init__(table)
        self._game = game

    def prompt(self) -> Prompt:
        rows = tuple(
            SheetRow((_(_RECORDS[record.kind]), record.name, str(record.value), day(record.date)))
            for record in self.table.store.statistics(self._game).records
        )
        return Prompt(_("Records"), Sheet(("",) * 4, rows), _(FLOWS[self._game].game.title))


class HeadToHead(Page):
    def __init__(self, table: "Table", game: str, name: str) -> None:
        super().__init__(table)
        self._game, self._name = game, name

    def prompt(self) -> Prompt:
        rivals = self.table.store.head_to_head(self._game, self._name)
        showing, pager = self.paged(len(rivals))
        rows = tuple(
            SheetRow((rival.name, str(rival.ahead), str(rival.level), str(rival.behind)))
            for rival in (rivals[index] for index in showing)
        )
        return Prompt(
            _("{name} against the others", name=self._name),
            Sheet(("", _("finished ahead"), _("level"), _("finished behind")), rows),
            _(FLOWS[self._game].game.title),
            pager=pager,
        )
