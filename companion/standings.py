"""Who is ahead, and who has won, when not everyone has played every round."""

from collections.abc import Collection

from companion.protocol import State
from companion.seats import everyone


def rounds_played(state: State) -> list[int]:
    """For each seat, how many of the finished rounds it took part in."""
    played = [0] * len(state.totals)
    for done in reversed(state.rounds):
        for seat in done.order:
            played[seat - 1] += 1
    return played


def took_part(state: State, winners: Collection[int] = ()) -> list[int]:
    """The seats that played a round or are among these winners. With no round, those who are seated."""
    played = rounds_played(state)
    return [
        seat
        for seat in everyone(len(played))
        if seat in winners or (played[seat - 1] if state.rounds else seat in state.order)
    ]


def rank_by_totals(
    state: State, *, lowest_wins: bool = False, winners: Collection[int] | None = None
) -> list[int]:
    """Equals share the better rank: 1, 1, 3. Whoever has not played a round comes last.

    Once the game is over, those who played its last round come before those who had left. If `winners`
    were named, they alone come first. If that is nobody, all lost together and share the second rank.
    """
    if winners is not None and not winners:
        return [2] * len(state.totals)
    latest = state.rounds.last.order if state.rounds else state.order
    played = rounds_played(state) if len(latest) < len(state.totals) else []

    def standing(seat: int) -> tuple[int, ...]:
        if winners and seat in winners:
            return ()
        absent, total = seat not in latest, state.totals[seat - 1]
        return absent and not played[seat - 1], absent and state.finished, total if lowest_wins else -total

    standings = [standing(seat) for seat in range(1, len(state.totals) + 1)]
    return [1 + sum(other < own for other in standings) for own in standings]
