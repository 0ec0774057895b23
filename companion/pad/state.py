"""A game on the score pad. It holds no secret."""

from typing import NamedTuple

from companion.chain import Chain
from companion.pad.events import PadRules, Score


class PadRound(NamedTuple):
    order: tuple[int, ...]
    scores: tuple[int, ...]
    totals: tuple[int, ...]

    def best(self, *, lowest_wins: bool) -> list[int]:
        """The seats that played it and had its best score."""
        best = (min if lowest_wins else max)(self.scores[seat - 1] for seat in self.order)
        return [seat for seat in self.order if self.scores[seat - 1] == best]


class Pad(NamedTuple):
    rules: PadRules
    totals: tuple[int, ...]
    order: tuple[int, ...]
    rounds: Chain[PadRound]
    entered: tuple[Score, ...] = ()
    """The open round's scores so far."""
    finished: bool = False
    ended_early: bool = False

    @property
    def between_rounds(self) -> bool:
        return not self.entered

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats with no score in the open round, clockwise."""
        scored = {score.seat for score in self.entered}
        return tuple(seat for seat in self.order if seat not in scored)
