"""Asks the table whether those who have come back on a new phone may have their seats again."""

from ui.flow.game.live_game import LiveGame
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.views import Prompt
from ui.i18n import _


def with_seat_requests(prompt: Prompt, game: LiveGame, controls: Controls) -> Prompt:
    """In the header, so that play goes on. A question about an entry, and a count, come first."""
    phones, players = game.context.phones, game.match.players
    asked = dict(phones.requests)
    if not asked or prompt.replies or game.over or game.waits_for() or game.controller.is_counting_down():
        return prompt

    def agree() -> None:
        for name, hold in asked.items():
            phones.take(name, hold, players)
        game.follow_phones()

    several = _("New phones for {count} players?", count=len(asked))
    return prompt._replace(
        alert=several if len(asked) > 1 else _("A new phone for {name}?", name=min(asked)),
        replies=(
            controls.add("seats-back", agree, icon="tick", style="alert", about=asked),
            controls.add("seats-stay", phones.requests.clear, icon="cross", about=asked),
        ),
    )
