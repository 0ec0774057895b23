"""A game that was played on in different ways, of which the table keeps one."""

from collections.abc import Callable
from functools import partial

from companion.store import Store, Summary
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.stack import PageStack
from ui.flow.toolkit.views import Prompt, Row, Rows
from ui.i18n import _
from ui.pages.history import words


class PickVersion(Page):
    def __init__(
        self, pages: PageStack, store: Store, game: Summary, show: Callable[[Summary], None]
    ) -> None:
        self._pages, self._store, self._show = pages, store, show
        self._ids = sorted([game.id, *game.other_versions])

    def prompt(self, controls: Controls) -> Prompt:
        versions = list(filter(None, map(self._store.summary, self._ids)))
        showing, pager = self.paged(controls, len(versions))
        return Prompt(
            _("Which one really happened?"),
            Rows(tuple(self._row(controls, versions[index]) for index in showing)),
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
        return Row(" · ".join(filter(None, facts)), words.scores(game, beside_controls=2), (look, keep))

    def _keep(self, game: Summary) -> None:
        self._store.pick_version(game.id)
        self._pages.back()
