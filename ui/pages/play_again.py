"""The home screen's offer of the latest game again, for the same table and by the same rules."""

from functools import lru_cache, partial

from companion.errors import BadInput
from companion.match import Match
from companion.store import Summary
from ui.flow.game.places import places_of
from ui.flow.toolkit.clipping import clipped
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.views import Control
from ui.i18n import _
from ui.pages.history.page import HistoryParts
from ui.pages.history.words import short_title

TITLE_ROOM, NAMES_ROOM = 11, 22


class PlayAgain:
    def __init__(self, parts: HistoryParts) -> None:
        self._store, self._launcher, self._games = parts.store, parts.launcher, parts.games
        self._preferences = parts.context.preferences
        self._match = lru_cache(maxsize=1)(self._load)

    def control(self, controls: Controls) -> Control | None:
        latest = self._store.history(limit=1)
        if not (latest and (match := self._match(latest[0]))):
            return None
        names = {str(place): match.players[seat - 1] for seat, place in places_of(match).items()}
        if names != self._preferences.seating:  # The game came from a file, or people have changed seats.
            return None
        return controls.add(
            "again",
            partial(self._start, match),
            _("{title} again", title=clipped(short_title(latest[0], self._games), TITLE_ROOM)),
            detail=clipped(_(", ").join(names.values()), NAMES_ROOM),
            style="primary",
        )

    def _load(self, game: Summary) -> Match | None:
        try:
            return self._store.load(game.id)
        except BadInput:
            return None

    def _start(self, match: Match) -> None:
        self._launcher.show(match)
        self._launcher.rematch()
