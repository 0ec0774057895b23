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
    rounds, sign = list(match.log.state.rounds), -1 if match.lowest_wins else 1
    # Those who left could not win, so trailing them was no deficit.
    rivals = rounds[-1].order
    gaps = [
        max(
            sign * (done.totals[other - 1] - done.totals[seat - 1]) for other in done.order if other in rivals
        )
        if seat in done.order
        else 0
        for done in rounds[:-1]
    ]
    if (gap := max(gaps, default=0)) >= 3:
        text = N_("{names} won from {gap} behind after round {round}")
        yield Highlight(N_("Comeback"), text, (seat,), {"gap": gap, "round": gaps.index(gap) + 1})


def _best_round(match: Match) -> Iterator[Highlight]:
    rounds, pick = list(match.log.state.rounds), min if match.lowest_wins else max
    bests = [pick(done.scores[seat - 1] for seat in done.order) for done in rounds]
    best = pick(bests)
    if len(rounds) > 1 and (best > 0 or match.lowest_wins):
        done = rounds[bests.index(best)]
        seats = tuple(seat for seat in sorted(done.order) if done.scores[seat - 1] == best)
        values = {"score": best, "round": bests.index(best) + 1}
        yield Highlight(N_("Best round"), N_("{names} scored {score} in round {round}"), seats, values)
