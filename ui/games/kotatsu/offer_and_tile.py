"""The table's keys for the oranges that the lead put out, and for what the tile is worth."""

from functools import partial

from ui.flow.asks.kinds import NumberAsk, Source
from ui.flow.game.answers import Answers
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.views import Prompt
from ui.games.kotatsu.correcting import choice_tap
from ui.games.kotatsu.number_keys import NumberQuestion, number_keys
from ui.games.kotatsu.pending import KotatsuGame
from ui.games.kotatsu.room import pot, stock, where_hint
from ui.games.kotatsu.views import Numbers, Sitter
from ui.i18n import _


def _question(game: KotatsuGame, answers: Answers, ask: NumberAsk) -> NumberQuestion:
    return NumberQuestion(ask, lambda number: answers.give(ask, number, Source.TOUCH), game.pending.entered)


def offer_prompt(game: KotatsuGame, controls: Controls, answers: Answers, ask: NumberAsk) -> Prompt:
    state, lead, anyone_may_lead = game.state, ask.seat, game.state.lead is None
    asked = _question(game, answers, ask)._replace(last_round=state.supply)
    sitters = tuple(
        Sitter(
            who,
            _("leads") if seat == lead else "",
            marked=seat == lead,
            tap=controls.add(
                f"seat:{seat}",
                partial(answers.pick, seat) if anyone_may_lead else None,
                why_not=lambda: _("The lead moves on clockwise, so {name} leads", name=game.name(lead)),
            ).id,
        )
        for seat, who in game.seated().items()
    )
    return Prompt(
        ask.title,
        Numbers(sitters, stock(game, controls), number_keys(game.context.pages, controls, asked)),
        _("Round {number} · first look at the top tile in secret", number=len(state.rounds) + 1),
        note=_("If someone else leads, tap their name") if anyone_may_lead else "",
        help=_(
            "The lead looks at the top chore tile in secret, then puts any number of oranges from the "
            "supply on the kotatsu. Bluffing is the point! The round that empties the supply is the "
            "last."
        ),
        lit=game.lamps(lead),
    )


def tile_prompt(game: KotatsuGame, controls: Controls, answers: Answers, ask: NumberAsk) -> Prompt:
    round, leavers = len(game.state.rounds), game.state.leavers or ()
    sitters = tuple(
        Sitter(
            who,
            _("leaves!") if seat in leavers else _("stays"),
            left=seat in leavers,
            tap=choice_tap(game, controls, round, seat),
        )
        for seat, who in game.seated().items()
    )
    asked = _question(game, answers, ask)
    keys = number_keys(game.context.pages, controls, asked)
    return Prompt(
        ask.title,
        Numbers(sitters, stock(game, controls), keys, pot(game, controls)._replace(label=_("pot"))),
        where_hint(game),
        note=ask.hint,
        help=_("Tap the number on the chore tile. That is how many oranges those who left will share."),
        lit=game.lamps(*leavers),
    )
