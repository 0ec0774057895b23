"""Whether a round's cards can have left these towers and chance points. A file is never asked."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from companion.pancake.events import PancakeRules, Tally
from companion.pancake.state import opening_cards
from ui.flow.asks.kinds import Objection, Reply
from ui.i18n import _, ngettext


class CountDoubt(NamedTuple):
    text: str
    impossible: bool
    """Too few towers are possible: a round may be cut short, or a one-card tower moved away."""

    def objection(self) -> Objection | None:
        replies = Reply("overrule", lambda: _("Save anyway")), Reply("withdraw", lambda: _("Count again"))
        return Objection(lambda: self.text, *replies) if self.impossible else None


def tricks_in(rules: PancakeRules, players: int) -> int:
    """0 if the hand size is not known."""
    return max(0, (rules.hand or 0) - opening_cards(players) - 1)


def count_doubt(
    rules: PancakeRules, tallies: Sequence[Tally], name: Callable[[int], str]
) -> CountDoubt | None:
    players = len(tallies)
    if not (tricks := tricks_in(rules, players)):
        return None
    towers, most = sum(len(tally.tops) for tally in tallies), players + tricks
    if towers > most:
        return CountDoubt(
            _("{towers} towers, but a round makes at most {most}", towers=towers, most=most), True
        )
    for tally in tallies:
        if tally.moves > (most_moves := tricks * (players - 1)):
            text = _("{name} can have at most {most} chance points", name=name(tally.seat), most=most_moves)
            return CountDoubt(text, True)
    moves, most_moves = sum(tally.moves for tally in tallies), tricks * players * (players - 1) // 2
    if moves > most_moves:
        text = _("{points} chance points, but a round has at most {most}", points=moves, most=most_moves)
        return CountDoubt(text, True)
    if towers < most and all(tally.tops for tally in tallies):
        text = ngettext(
            "A round makes {most} towers. Is {n} missing?",
            "A round makes {most} towers. Are {n} missing?",
            most - towers,
            most=most,
        )
        return CountDoubt(text, False)
    return None
