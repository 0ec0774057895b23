"""A round's tally while it is being typed."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.pancake.events import Tally
from companion.pancake.state import Pancake, RoundScore
from companion.seats import everyone, with_item


class Draft(NamedTuple):
    seat: int
    """Whose part is showing."""
    tops: tuple[tuple[int, ...], ...]
    moves: tuple[int, ...]
    old: frozenset[int] = frozenset()
    """Seats whose tops are only as last tracked. The table may have played on since."""
    done: frozenset[int] = frozenset()
    """Seats that have said that their part is complete."""

    @classmethod
    def scored(cls, done: RoundScore) -> "Draft":
        tops = tuple(tuple(top.value or 0 for top in own) for own in done.tops)
        return cls(done.order[0], tops, done.moves)

    @classmethod
    def tracked(cls, state: Pancake, behind: Sequence[int] | None = None) -> "Draft":
        """It starts with whoever has a top that was never entered. A table that fell behind gets no tops."""
        now, seats = state.round, everyone(state.seats)
        tops = tuple(now.top_values(seat) if behind is None else () for seat in seats)
        moves = tuple(now.moves[seat - 1] + (behind or ()).count(seat) for seat in seats)
        old = frozenset(seat for seat in seats if tops[seat - 1] and seat not in now.laid_last)
        first = now.unseen[0] if now.unseen and behind is None else state.order[0]
        return cls(first, tops, moves, old).with_tallies(now.tallies)

    def fitted(self, state: Pancake) -> "Draft":
        """For the table as it is now: someone may have come or gone since this was stored."""
        return self._replace(
            seat=self.seat if self.seat in state.order else state.order[0],
            tops=(*self.tops, *[()] * state.seats)[: state.seats],
            moves=(*self.moves, *[0] * state.seats)[: state.seats],
            old=self.old.intersection(state.order),
        )

    def with_tops(self, *tops: int) -> "Draft":
        seat = self.seat
        return self._replace(
            tops=with_item(self.tops, seat, tops), old=self.old - {seat}, done=self.done - {seat}
        )

    def with_moves(self, moves: int) -> "Draft":
        return self._replace(moves=with_item(self.moves, self.seat, moves))

    def with_tallies(self, tallies: Sequence[Tally]) -> "Draft":
        tops, moves = self.tops, self.moves
        for tally in tallies:
            tops, moves = with_item(tops, tally.seat, tally.tops), with_item(moves, tally.seat, tally.moves)
        return self._replace(tops=tops, moves=moves, old=self.old - {tally.seat for tally in tallies})

    def corrected(self, was: "Draft", now: "Draft") -> "Draft":
        """Follows a change in what was tracked. What the table has typed or confirmed stands."""
        seats = range(len(now.tops))
        return self._replace(
            tops=tuple((now if n + 1 in self.old else self).tops[n] for n in seats),
            moves=tuple((now if self.moves[n] == was.moves[n] else self).moves[n] for n in seats),
            old=frozenset(seat for seat in self.old if now.tops[seat - 1]),
        )

    def lacks(self, seat: int) -> bool:
        return seat in self.old or not self.tops[seat - 1]

    def next_seat(self, order: Sequence[int]) -> int | None:
        """Each later seat gets a look, and an earlier one only if its tops are still wanted."""
        at = order.index(self.seat)
        later = [seat for seat in order[at + 1 :] if seat not in self.done]
        return next(iter([*later, *filter(self.lacks, order[:at])]), None)

    def confirmed(self, order: Sequence[int]) -> "Draft":
        """Moves on from the seat that is showing."""
        own = {self.seat} if self.tops[self.seat - 1] else set()
        return self._replace(
            seat=self.next_seat(order) or self.seat, old=self.old - own, done=self.done | own
        )

    def tallies(self, order: Sequence[int]) -> list[Tally]:
        return [Tally(seat, self.tops[seat - 1], self.moves[seat - 1]) for seat in order]
