"""The display that ends a round, and light play's counters."""

from collections.abc import Callable
from functools import partial

from companion.pancake.events import Point
from companion.pancake.state import Phase, RoundScore
from companion.pancake.view import PancakeView
from companion.seats import leaders, ranks
from ui.flow.mending import rescore_round
from ui.flow.pancake.cards import where_hint
from ui.flow.pancake.deck import Deck
from ui.flow.pancake.views import Counter, Counters, ScoreLine, Scores
from ui.flow.protocol import Desk
from ui.flow.views import Prompt
from ui.i18n import _, listing


def scores_prompt(desk: Desk, view: PancakeView, scored: RoundScore, deck: Deck) -> Prompt:
    number, best = view.round_number - 1, leaders(scored.scores)
    lines = [
        ScoreLine(who, rank, tuple(map(deck.face, tops)), (len(tops), moves, bonus), seat in best)
        for seat, who, rank, tops, moves, bonus in zip(
            desk.seats,
            desk.everyone(),
            ranks(view.totals),
            scored.tops,
            scored.moves,
            scored.bonus,
            strict=True,
        )
    ]
    flat = desk.table.preferences.flat
    heads = (_("towers"), _("chance"), _("tops"), _("round"), _("total"))
    if len(best) <= 2:
        title = _("Round {number} goes to {names}", number=number, names=listing(map(desk.name, best)))
    else:
        title = _("Round {number} is a tie", number=number)
    onward = _("See who won") if view.phase is Phase.OVER else _("Start round {number}", number=number + 1)
    play = desk.table.play
    return Prompt(
        title,
        Scores(heads, tuple(lines if flat else sorted(lines, key=lambda line: line.rank)), flat),
        _("1 for each tower + chance points + the top cards"),
        note=_other_bonuses(view, scored),
        buttons=(
            desk.control(
                "correct", partial(rescore_round, play, number - 1) if play else None, _("Correct a score")
            ),
            desk.control("next", desk.pass_on, onward, style="primary"),
        ),
        help=_(
            "Each tower is 1 point, each card you moved in a pancake chance is 1 point, and each tower's top "
            "card adds a bonus. Our reading is that the bonus is the card's number."
        ),
        our_reading=True,
        lit=desk.lamps(*best),
    )


def _other_bonuses(view: PancakeView, scored: RoundScore) -> str:
    """Without this, a house rule's bonus would look like a wrong sum."""
    values = sorted({top.value or 0 for own in scored.tops for top in own})
    others = [f"{value}→{view.rules.bonus(value)}" for value in values if view.rules.bonus(value) != value]
    return _("Top bonus: {bonuses}", bonuses="  ".join(others)) if others else ""


def light_prompt(desk: Desk, view: PancakeView, score: Callable[[], object] | None) -> Prompt:
    counters = tuple(
        Counter(
            who, points, desk.control(f"seat:{seat}", partial(desk.enter, Point(seat)), _("chance points"))
        )
        for seat, who, points in zip(desk.seats, desk.everyone(), view.moves, strict=True)
    )
    return Prompt(
        _("Moved a card? Press your button"),
        Counters(counters),
        _("{round} · or tap your name, for 1 chance point", round=where_hint(view)),
        note=_("When the last cards are down:"),
        buttons=(desk.control("tally", score, _("Score the round"), style="primary"),),
        help=_(
            "Play the round without tapping in cards. Count each Itadaki or Sashiage here as it happens. "
            "At the end, you enter only the top of each tower."
        ),
    )
