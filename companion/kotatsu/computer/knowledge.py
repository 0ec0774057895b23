"""All that one seat can see or remember. A computer seat is given nothing else, so it cannot cheat."""

from collections.abc import Collection, Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from companion.kotatsu.state import Kotatsu

ROUNDS_REMEMBERED = 120


class RememberedRound(NamedTuple):
    lead: str | None
    """None for a computer seat, which had not seen the tile."""
    offer: int | None
    """None if it says nothing of the tile: made blind, or cut short by the supply."""
    pot: int
    tile: int
    left: dict[str, bool]
    """By name, for the people who played."""


class KotatsuKnowledge(NamedTuple):
    seat: int
    table: Kotatsu
    """The oranges and the face-up tiles."""
    people: dict[int, str]
    """The names of the seats that people play."""
    past: tuple[RememberedRound, ...]
    """Of this game and earlier ones, the latest first."""
    tile: int | None = None
    """For a hint to a lead who has looked at it."""


def past_rounds(state: Kotatsu, players: Sequence[str], computer: Collection[int]) -> list[RememberedRound]:
    """What one game has to teach, the latest round first."""
    rounds = []
    for age, chore in enumerate(islice(reversed(state.rounds), ROUNDS_REMEMBERED)):
        lead = None if chore.offer.seat in computer else players[chore.offer.seat - 1]
        telling = lead and (age or not state.finished or state.ended_early)
        left = {players[seat - 1]: seat in chore.leavers for seat in chore.order if seat not in computer}
        rounds.append(RememberedRound(lead, chore.offer.oranges if telling else None, *chore.split[:2], left))
    return rounds


def knowledge(
    state: Kotatsu,
    seat: int,
    players: Sequence[str],
    computer: Collection[int],
    earlier: Iterable[RememberedRound] = (),
) -> KotatsuKnowledge:
    people = {other: players[other - 1] for other in state.order if other not in computer}
    past = (*past_rounds(state, players, computer), *islice(earlier, ROUNDS_REMEMBERED))
    return KotatsuKnowledge(seat, state._replace(leavers=None), people, past[:ROUNDS_REMEMBERED])
