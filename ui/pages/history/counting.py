"""Whether a game that was ended early counts."""

from functools import partial

from companion.store import Store
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.views import Control
from ui.i18n import _


def count_control(store: Store, id: str, controls: Controls) -> Control | None:
    """None for a game that leaves nothing to decide."""
    game = store.summary(id)
    if not (game and game.ended_early and game.rounds):
        return None
    return controls.add(
        "counts",
        partial(store.set_counts, id, not game.counts),
        _("It counts") if game.counts else _("Count it"),
        detail=_("tap to leave it out") if game.counts else _("not in the statistics"),
        style="chosen" if game.counts else "plain",
    )
