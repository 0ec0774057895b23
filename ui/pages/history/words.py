"""How a stored game is put into words, even one that this release does not know."""

from collections.abc import Mapping

from companion.store import Category, Summary
from ui.flow.game.game_ui import GameUI
from ui.flow.toolkit.clipping import clipped
from ui.i18n import _, listing

# In the width of a Latin letter: what fits a row's small line, and a title that shares its large one.
_SCORES_WIDTH, _TITLE_WIDTH = 76, 22


def full_title(game: Summary | Category, games: Mapping[str, GameUI]) -> str:
    return game.own_title or (_(games[game.game].game.title) if game.game in games else game.title)


def short_title(game: Summary | Category, games: Mapping[str, GameUI]) -> str:
    title = game.own_title or (_(games[game.game].short_title) if game.game in games else game.title)
    return clipped(title, _TITLE_WIDTH)


def outcome(game: Summary) -> str:
    if not game.finished:
        return _("set aside in round {number}", number=game.rounds + 1)
    if not game.rounds:
        return _("ended in the first round")
    if game.ended_early:
        return _("ended early, counted") if game.counts else _("ended early")
    if len(game.winners) == 1:
        return _("won by {names}", names=game.players[game.winners[0] - 1])
    return _("a shared win")


def scores(game: Summary) -> str:
    """Everyone in seat order or, if they do not fit on a line, as many as do, with the winners first."""
    parts = [f"{name} {total}" for name, total in zip(game.players, game.totals, strict=True)]
    if _fits(listing(parts), _SCORES_WIDTH):
        return listing(parts)
    shown = [part for _seat, part in sorted(enumerate(parts, 1), key=lambda one: one[0] not in game.winners)]
    while len(shown) > 1 and not _fits(listing(shown), _SCORES_WIDTH - 12):
        shown.pop()
    return _("{scores} and {count} more", scores=_(", ").join(shown), count=len(parts) - len(shown))


def _fits(text: str, room: int) -> bool:
    return clipped(text, room) == text
