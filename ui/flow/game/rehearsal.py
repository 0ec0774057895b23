"""The screens of a made-up game, so that the window can prepare their words before a tap needs them."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from random import Random

from companion.errors import Refused
from companion.log import IllegalEvent, Log
from companion.match import Match
from companion.store import Store
from ui.flow.game.live_game import LiveGame
from ui.flow.game.page import LivePage
from ui.flow.game.pending import NEXT_STEP
from ui.flow.game.undo import undo_controls
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.views import Control, Prompt

MOST_ENTRIES = 160
UnseenScreen = tuple[Prompt, tuple[Control, ...]]
"""A prompt, and the controls at the header's right end."""


def made_up_screens(real: LiveGame, store: Store) -> Iterator[UnseenScreen]:
    """They have the real game's names and rules, and nothing that was entered in it. Nothing is stored."""
    game_ui, start = real.game_ui, real.match.log.states[0]
    log = Log(game_ui.game, len(start.totals), start.rules)
    game = LiveGame(real.context, store, game_ui, Match("", real.match.players[: len(start.totals)], log))
    page = LivePage(game)

    def screen() -> UnseenScreen:
        return page.prompt(Controls()), undo_controls(game, Controls())

    with suppress(Refused, IllegalEvent):  # Not every set of rules can be simulated.
        for event in islice(game_ui.game.simulate(start, Random(0)), MOST_ENTRIES):
            if game.controller.on_scores():
                game.stage(game_ui.pending(showing=NEXT_STEP))
                yield screen()
            if halfway := game.controller.pending_halfway(event):
                game.stage(halfway)
                yield screen()
            log.change(log.appending(event))
            game.stage(game_ui.pending())
            yield screen()
