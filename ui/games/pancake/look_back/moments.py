"""The moments of a finished round that are worth a look, each with the towers as they then stood."""

from typing import Literal, NamedTuple

from companion.pancake.events import Last, Move, Open, PancakeRules, Play, Uncover
from companion.pancake.state import Pancake, Top
from ui.flow.game.rounds import span
from ui.games.pancake.pending import PancakeLog


class Moment(NamedTuple):
    kind: Literal["opening", "move", "trick", "last", "tally"]
    state: Pancake
    """For the round's end, the state that holds its scores."""
    trick_number: int = 0
    trick: tuple[Play, ...] = ()
    move: Move | None = None
    tower_ids: tuple[tuple[int, ...], ...] = ()
    """For the last cards, whose state has cleared the table."""

    @property
    def actor(self) -> int | None:
        """Who moved, or who won the trick."""
        if self.move:
            return self.move.seat
        return self.state.round.leader if self.kind == "trick" else None

    def tops(self, seat: int) -> dict[int, Top]:
        """By the tower's id, which stays the same when an earlier tower goes."""
        if self.kind == "tally":
            return dict(enumerate(self.state.rounds.last.tops[seat - 1]))
        if self.kind == "last":
            return dict(zip(self.tower_ids[seat - 1], self.state.rounds.last.tops[seat - 1], strict=True))
        now = self.state.round
        tops = dict(zip(now.tower_ids[seat - 1], now.tops(seat), strict=True))
        if self.move:  # The trick's last move stacks it too, which is the next moment.
            tops.pop(self.trick_number, None)
        return tops

    def moved(self) -> Top:
        assert self.move
        return self.state.round.tops(self.move.receiver)[self.move.target - 1]

    def points(self, seat: int, rules: PancakeRules) -> int:
        if self.kind in ("last", "tally"):
            return self.state.rounds.last.scores[seat - 1]
        tops = self.tops(seat).values()
        bonus = sum(rules.bonus(top.value) for top in tops if top.value is not None)
        return len(tops) + self.state.round.moves[seat - 1] + bonus


def moments_of(log: PancakeLog, index: int) -> list[Moment]:
    indexes, moments = span(log, index), list[Moment]()
    for at in indexes[:-1]:
        event, was, state = log.events[at], log.states[at].round, log.states[at + 1]
        if isinstance(event, Open):
            moments = [Moment("opening", state)]
        elif isinstance(event, Move):
            moments.append(Moment("move", state, was.tricks + 1, was.trick, event))
        elif isinstance(event, Uncover):
            moments[-1] = moments[-1]._replace(state=state)
        if state.round.tricks > was.tricks:
            moments.append(Moment("trick", state, state.round.tricks, state.round.won))
    before, scored = log.states[indexes[-1]], log.states[indexes.stop]
    if isinstance(log.events[indexes[-1]], Last):
        return [*moments, Moment("last", scored, tower_ids=before.round.tower_ids)]
    return [*moments, Moment("tally", scored)]
