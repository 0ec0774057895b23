"""The lists of stored games: the history, the deleted ones, and the versions of one that was played twice."""

from collections.abc import Callable
from functools import partial

from companion.errors import BadInput
from companion.store import Summary
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.stack import Link
from ui.flow.toolkit.views import Prompt, Row, Rows
from ui.i18n import _, day, ngettext
from ui.pages.history import words
from ui.pages.history.page import HistoryPage, HistoryParts
from ui.pages.history.stored_game import ScoresOnly, StoredSheet
from ui.pages.sheet import ScoreSheet


class History(HistoryPage):
    def __init__(self, parts: HistoryParts, *links: Link, unfinished_only: bool = False) -> None:
        super().__init__(parts)
        self._links, self._unfinished_only = links, unfinished_only

    def prompt(self, controls: Controls) -> Prompt:
        store, only = self._store, self._unfinished_only
        count = store.count(unfinished_only=only)
        showing, pager = self.paged(controls, count)
        games = store.history(offset=showing.start, limit=len(showing), unfinished_only=only) if count else []
        buttons = [link.control(controls, self._pages) for link in self._links if count]
        if not only and store.deleted_games():
            deleted = partial(self._pages.open, DeletedGames(self._parts))
            buttons.insert(0, controls.add("deleted", deleted, _("Deleted games")))
        return Prompt(
            _("Carry on a game") if only else _("History"),
            Rows(tuple(self._row(controls, game) for game in games), _("No games yet.")),
            ngettext("{n} game", "{n} games", count),
            buttons=tuple(buttons),
            pager=pager,
        )

    def _row(self, controls: Controls, game: Summary) -> Row:
        facts = words.dotted(words.short_title(game, self._games), words.outcome(game), day(game.started))
        return Row(
            facts, words.scores(game), tap=controls.add(f"game:{game.id}", partial(self._open, game)).id
        )

    def _open(self, game: Summary) -> None:
        if game.other_versions:
            self._pages.open(PickVersion(self._parts, game, self._show))
        else:
            self._show(game)

    def _show(self, game: Summary) -> None:
        try:
            match, game_ui = self._store.load(game.id), self._games[game.game]
        except (BadInput, KeyError):
            self._pages.open(ScoresOnly(self._parts, game))
            return
        if game.other_versions:
            self._pages.open(ScoreSheet(self._context, game_ui, match))
        elif self._unfinished_only:
            self._parts.launcher.take_up(match)
        else:
            self._pages.open(StoredSheet(self._parts, game_ui, match))


class DeletedGames(HistoryPage):
    def prompt(self, controls: Controls) -> Prompt:
        showing, pager = self.page_of(controls, games := self._store.deleted_games())
        rows = Rows(tuple(self._row(controls, game) for game in showing))
        return Prompt(_("Deleted games"), rows, ngettext("{n} game", "{n} games", len(games)), pager=pager)

    def _row(self, controls: Controls, game: Summary) -> Row:
        facts = words.dotted(words.short_title(game, self._games), day(game.started))
        back = controls.add(f"bring-back:{game.id}", partial(self._bring_back, game), _("Bring back"))
        return Row(facts, words.scores(game, beside_controls=1), (back,))

    def _bring_back(self, game: Summary) -> None:
        self._store.bring_back(game.id)
        self._pages.back()
        self._context.feedback.say(lambda: _("The game is back in the history"))


class PickVersion(HistoryPage):
    """For a game that was played on in different ways, of which the table keeps one."""

    def __init__(self, parts: HistoryParts, game: Summary, show: Callable[[Summary], None]) -> None:
        super().__init__(parts)
        self._ids, self._show = sorted([game.id, *game.other_versions]), show

    def prompt(self, controls: Controls) -> Prompt:
        versions, pager = self.page_of(controls, list(filter(None, map(self._store.summary, self._ids))))
        return Prompt(
            _("Which one really happened?"),
            Rows(tuple(self._row(controls, game) for game in versions)),
            _("The other goes to Deleted games"),
            pager=pager,
            help=_(
                "This game was carried on differently on two companions, and Restore has kept both. "
                "It counts only once. The one that you do not keep can be brought back."
            ),
        )

    def _row(self, controls: Controls, game: Summary) -> Row:
        look = controls.add(f"look:{game.id}", partial(self._show, game), _("Score sheet"))
        keep = controls.add(f"keep:{game.id}", partial(self._keep, game), _("Keep"))
        facts = words.outcome(game._replace(other_versions=())), _("counts for now") if game.counts else ""
        return Row(words.dotted(*facts), words.scores(game, beside_controls=2), (look, keep))

    def _keep(self, game: Summary) -> None:
        self._store.pick_version(game.id)
        self._pages.back()
