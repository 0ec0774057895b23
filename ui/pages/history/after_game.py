"""What the history adds to the result of a game that has just ended."""

from collections.abc import Callable

from companion.store import Store
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.views import Control
from ui.i18n import _
from ui.pages.history.counting import count_control


def after_game(store: Store, id: str, controls: Controls, show_tonight: Callable[[], None]) -> list[Control]:
    """At most one control, since the result has little room."""
    if count := count_control(store, id, controls):
        return [count]
    counted = [game.id for game in store.tonight().games if game.counts]
    return [controls.add("tonight", show_tonight, _("Tonight"))] if id in counted and len(counted) > 1 else []
