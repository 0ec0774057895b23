"""Making one player of two."""

from collections.abc import Callable
from functools import partial

from companion.store import Player, Store
from ui.flow.services.preferences import Preferences
from ui.flow.toolkit.dialogs import Dialog
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.stack import PageStack
from ui.i18n import _, ngettext
from ui.pages.history.picking import PickPlayer


def merge_page(
    pages: PageStack, store: Store, preferences: Preferences, player: Player, done: Callable[[], None]
) -> Page:
    """Two who sat in one game are two people, so they are not offered."""
    others = [one for one in store.players(unlisted_too=True) if one != player]
    games = {one: store.games_of(one.id) for one in others if not store.games_of(one.id, player.id)}

    def merge(kept: Player) -> None:
        store.merge_players(player.id, into=kept.id)
        preferences.follow_names({player.name: kept.name})
        done()

    def confirm(kept: Player) -> None:
        names = {"name": player.name, "second": kept.name}
        pages.open(
            Dialog(
                pages,
                lambda: _("Merge the two players?"),
                lambda: _(
                    "All games of {name} become those of {second}, and the name {name} goes. "
                    "This cannot be undone.",
                    **names,
                ),
                (lambda: _("Merge"), partial(merge, kept)),
            )
        )

    return PickPlayer(
        lambda: _("Who is {name} really?", name=player.name),
        lambda: _("The name that you tap is kept"),
        list(games),
        lambda one: ngettext("{n} game", "{n} games", games[one]),
        confirm,
        empty=lambda: _("Nobody else could be the same person."),
    )
