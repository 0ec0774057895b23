"""The display that ends a round, and the counters of points-only play."""

from collections.abc import Callable
from functools import partial

from companion.pancake.events import Point
from companion.pancake.state import PancakePhase, RoundScore
from companion.pancake.view import PancakeView
from ui.flow.controls import Controls
from ui.flow.views import Prompt, Who
from ui.games.pancake.cards import where_hint
from ui.games.pancake.deck import Deck
from ui.games.pancake.pending import PancakePage
from ui.games.pancake.views import Counter, Counters, ScoreLine, Scores
from ui.i18n import _, listing


def scores_prompt(
    page: PancakePage, controls: Controls, view: PancakeView, scored: RoundScore, deck: Deck
) -> Prompt:
    number, most = view.round_number - 1, max(scored.scores[seat - 1] for seat in scored.order)
    best = [seat for seat in scored.order if scored.scores[seat - 1] == most]
    seated, ranks = page.seated(), page.match.ranks
    lines = [
        ScoreLine(
            # The table may have changed since the round ended.
            seated.get(seat) or Who(page.name(seat), view.totals[seat - 1], 0, 0),
            ranks[seat - 1],
            tuple(map(deck.face, scored.tops[seat - 1])),
            (len(scored.tops[seat - 1]), scored.moves[seat - 1], scored.bonus[seat - 1]),
            seat in best,
        )
        for seat in scored.order
    ]
    flat = page.context.preferences.flat
    heads = (_("towers"), _("chance"), _("tops"), _("round"), _("total"))
    if len(best) <= 2:
        title = _("Round {number} goes to {names}", number=number, names=listing(map(page.name, best)))
    else:
        title = _("Round {number} is a tie", number=number)
    onward = (
        _("See who won") if view.phase is PancakePhase.OVER else _("Start round {number}", number=number + 1)
    )
    return Prompt(
        title,
        Scores(heads, tuple(lines if flat else sorted(lines, key=lambda line: line.rank)), flat),
        _("1 for each tower + chance points + the top cards"),
        note=_other_bonuses(view, scored),
        buttons=(
            controls.add(
                "correct",
                partial(page.rescore_round, number - 1) if page.live else None,
                _("Correct a score"),
            ),
            controls.add("next", page.move_on, onward, style="primary"),
        ),
        help=_(
            "Each tower is 1 point, each card you moved in a pancake chance is 1 point, and each tower's top "
            "card adds a bonus. Our reading is that the bonus is the card's number."
        ),
        our_reading=True,
        lit=page.lamps(*best),
    )


def _other_bonuses(view: PancakeView, scored: RoundScore) -> str:
    """Without this, a house rule's bonus would look like a wrong sum."""
    values = sorted({top.value or 0 for own in scored.tops for top in own})
    others = [f"{value}→{view.rules.bonus(value)}" for value in values if view.rules.bonus(value) != value]
    return _("Top bonus: {bonuses}", bonuses="  ".join(others)) if others else ""


def points_prompt(
    page: PancakePage, controls: Controls, view: PancakeView, score: Callable[[], object] | None
) -> Prompt:
    counters = tuple(
        Counter(
            who,
            view.moves[seat - 1],
            controls.add(f"seat:{seat}", partial(page.enter, Point(seat)), _("chance points")),
        )
        for seat, who in page.seated().items()
    )
    return Prompt(
        _("Moved a card? Press your button"),
        Counters(counters),
        _("{round} · or tap your name, for 1 chance point", round=where_hint(view)),
        note=_("When the last cards are down:"),
        buttons=(controls.add("tally", score, _("Score the round"), style="primary"),),
        help=_(
            "Play the round without tapping in cards. Count each Itadaki or Sashiage here as it happens. "
            "At the end, you enter only the top of each tower."
        ),
    )
