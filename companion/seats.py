"""A seat is a player's number, from 1, for the whole game. An order is the seats now playing, clockwise.

Whatever there is one of for each player is a tuple by seat, whether or not they are playing now.
"""

from collections.abc import Collection, Sequence
from typing import TypeVar

from companion.errors import N_, Refused

MOST_PLAYERS = 8
"""In one game, counting those who have left."""
T = TypeVar("T")


def everyone(players: int) -> tuple[int, ...]:
    return tuple(range(1, players + 1))


def left_of(seat: int, order: Sequence[int]) -> int:
    return order[(order.index(seat) + 1) % len(order)]


def clockwise(first: int, order: Sequence[int]) -> list[int]:
    start = order.index(first)
    return [*order[start:], *order[:start]]


def next_after(seat: int, old_order: Sequence[int], order: Sequence[int]) -> int:
    """Whose turn follows a seat's, though the table may have changed since, and that player have gone."""
    if seat in order:
        return left_of(seat, order)
    following = clockwise(seat, old_order) if seat in old_order else []
    return next((other for other in following if other in order), order[0])


def with_item(items: tuple[T, ...], number: int, item: T) -> tuple[T, ...]:
    """A copy with another item for the seat or tower of that number."""
    return (*items[: number - 1], item, *items[number:])


def check_seat(seat: int, players: int) -> None:
    if not 1 <= seat <= players:
        raise Refused(N_("There is no seat {number}"), number=seat)


def check_seated(seat: int, players: int, order: Collection[int]) -> None:
    if seat not in order:
        check_seat(seat, players)
        raise Refused(N_("{seat} is not playing this round"), seat=seat)


def check_table_size(order: Collection[int], allowed: range) -> None:
    if len(order) not in allowed:
        raise Refused(
            N_("This game needs a seating of {fewest} to {most} players, not {count}"),
            fewest=allowed[0],
            most=allowed[-1],
            count=len(order),
        )


def leaders(scores: Sequence[int]) -> list[int]:
    best = max(scores)
    return [seat for seat, score in enumerate(scores, 1) if score == best]


def ranks(scores: Sequence[int]) -> list[int]:
    """Each seat's rank, where equal scores share the better one: 1, 1, 3."""
    return [1 + sum(other > score for other in scores) for score in scores]
