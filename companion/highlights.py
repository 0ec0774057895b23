"""A few true things to tell at the end of a game."""

from collections.abc import Iterator

from companion.errors import N_
from companion.match import Match
from companion.protocol import Highlight

__all__ = ["Highlight", "highlights"]

MOST = 4


def highlights(match: Match) -> list[Highlight]:
    """Best first. An open round is never told of, so this shows no covered card."""
    log = match.log
    if not log.state.rounds:
        return []
    own = list(log.game.highlights(log.events, log.states))
    return [*own[:2], *_comeback(match), *_best_round(match), *own[2:]][:MOST]


def _comeback(match: Match) -> Iterator[Highlight]:
    if len(match.winners) != 1:
        return
    (seat,) = match.winners
    gaps = [max(done.totals) - done.totals[seat - 1] for done in match.log.state.rounds][:-1]
    if (gap := max(gaps, default=0)) >= 3:
        text = N_("{names} won from {gap} behind after round {round}")
        yield Highlight(N_("Comeback"), text, (seat,), {"gap": gap, "round": gaps.index(gap) + 1})


def _best_round(match: Match) -> Iterator[Highlight]:
    rounds = [done.scores for done in match.log.state.rounds]
    scores = max(rounds, key=max)
    if len(rounds) > 1 and (best := max(scores)) > 0:
        seats = tuple(seat for seat, score in enumerate(scores, 1) if score == best)
        values = {"score": best, "round": rounds.index(scores) + 1}
        yield Highlight(N_("Best round"), N_("{names} scored {score} in round {round}"), seats, values)
