"""Who is ahead, and who has won, when not everyone has played every round."""

from companion.protocol import State


def rounds_played(state: State) -> list[int]:
    """For each seat, how many of the finished rounds it took part in."""
    played = [0] * len(state.totals)
    for done in reversed(state.rounds):
        for seat in done.order:
            played[seat - 1] += 1
    return played


def rank_by_totals(state: State, *, lowest_wins: bool = False) -> list[int]:
    """Equals share the better rank: 1, 1, 3. Whoever has not played a round comes last.

    Once the game is over, those who played its last round come before those who had left.
    """
    latest = state.rounds.last.order if state.rounds else state.order
    played = rounds_played(state) if len(latest) < len(state.totals) else []

    def standing(seat: int) -> tuple[bool, bool, int]:
        absent, total = seat not in latest, state.totals[seat - 1]
        return absent and not played[seat - 1], absent and state.finished, total if lowest_wins else -total

    standings = [standing(seat) for seat in range(1, len(state.totals) + 1)]
    return [1 + sum(other < own for other in standings) for own in standings]
