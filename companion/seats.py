"""Seats run clockwise from 1. Whatever there is one of for each seat is a tuple in that order."""

from collections.abc import Sequence
from typing import TypeVar

from companion.errors import N_, Refused

FEWEST, MOST = 3, 5
T = TypeVar("T")


def left_of(seat: int, seats: int) -> int:
    return seat % seats + 1


def clockwise(first: int, seats: int) -> list[int]:
    return [(first - 1 + step) % seats + 1 for step in range(seats)]


def with_item(items: tuple[T, ...], number: int, item: T) -> tuple[T, ...]:
    """A copy with another item for the seat or tower of that number."""
    return (*items[: number - 1], item, *items[number:])


def check_seat(seat: int, seats: int) -> None:
    if not 1 <= seat <= seats:
        raise Refused(N_("There is no seat {number}"), number=seat)


def leaders(scores: Sequence[int]) -> list[int]:
    best = max(scores)
    return [seat for seat, score in enumerate(scores, 1) if score == best]


def ranks(scores: Sequence[int]) -> list[int]:
    """Each seat's place, where equal scores share the better one: 1, 1, 3."""
    return [1 + sum(other > score for other in scores) for score in scores]
