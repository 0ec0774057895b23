"""The score pad as phones and a TV see it."""

from ui.flow.choosing.prompts import for_other_screens
from ui.flow.game.tiles import player_tiles
from ui.flow.toolkit.blocks import Overview
from ui.flow.toolkit.controls import Controls
from ui.games.pad.controller import PadController
from ui.games.pad.words import where_hint
from ui.i18n import _


def overview(controller: PadController) -> Overview:
    game, state = controller.game, controller.game.state
    if (vote := controller.vote) and vote.choices:
        return Overview(vote.tally(), _("Secret vote"), player_tiles(game, vote.said(), vote.choices.yes))
    if vote:
        title, statuses, are_set = for_other_screens(vote.capture, _("Yes or no?"))
        return Overview(title, _("Secret vote"), player_tiles(game, statuses, are_set))
    if controller.on_scores() and controller.between_rounds():
        prompt, done = controller.prompt(Controls()), state.rounds.last
        statuses = {seat: f"{done.scores[seat - 1]:+}" for seat in done.order}
        best = done.best(lowest_wins=state.rules.lowest_wins)
        return Overview(prompt.title, prompt.hint, player_tiles(game, statuses, best))
    statuses = {score.seat: f"{score.points:+}" for score in state.entered}
    hint = where_hint(state.rules, game.round + 1)
    return Overview(_("Everyone enters their score"), hint, player_tiles(game, statuses, state.waiting_for))
