"""The two ways to play, each with what it costs and what it gives."""

from companion.pancake.events import PancakeRules
from ui.flow.game.game_ui import RulesForm, WayToStart
from ui.games.pancake.deck import deck_of, remembered_box
from ui.games.pancake.pending import POINTS_ONLY
from ui.games.pancake.scoring.tally_check import tricks_in
from ui.i18n import N_, _


def _taps(form: RulesForm[PancakeRules], *, points_only: bool) -> int:
    """In a round, to the nearest five, with as many chances as shuffled cards bring."""
    seats, deck = form.seats, deck_of(remembered_box(form.context.preferences))
    tricks = tricks_in(form.rules, seats)
    moves = tricks * seats * (seats - 1) / 2 / len(deck.values)
    if points_only:
        taps = moves + (seats + tricks) + seats + 1  # Each top, and on to the next player.
    else:
        cards = seats * (tricks + 2)
        taps = cards * (1 if deck.keys().one_tap else 2) + moves * 2 + seats / 2
    return 5 * round(taps / 5)


def _counting(form: RulesForm[PancakeRules]) -> tuple[str, str]:
    costs = _(
        "About {taps} taps a round: your button for each card that you move, and the tops at the end",
        taps=_taps(form, points_only=True),
    )
    return costs, _("The scores, once each round is over")


def _following(form: RulesForm[PancakeRules]) -> tuple[str, str]:
    costs = _(
        "About {taps} taps a round, as every card is entered. Phones or a card reader share the tapping",
        taps=_taps(form, points_only=False),
    )
    return costs, _("Live scores, what each move would gain, who wins each trick, and no counting at the end")


WAYS_TO_START = (
    WayToStart("light", N_("Start: count points only"), (POINTS_ONLY,), _counting),
    WayToStart("start", N_("Start: follow every card"), (), _following),
)
