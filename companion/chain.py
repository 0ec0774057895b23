"""An immutable list that grows in constant time."""

from collections.abc import Iterator
from typing import Generic, TypeVar

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class Chain(Generic[T_co]):
    """Every state of a game is kept for undo. They share their past, where tuples would each copy it."""

    __slots__ = ("_length", "_link")

    def __init__(self, link: "tuple[Chain[T_co], T_co] | None" = None) -> None:
        self._link = link
        self._length: int = len(link[0]) + 1 if link else 0

    def plus(self: "Chain[T]", item: T) -> "Chain[T]":
        return Chain((self, item))

    @property
    def last(self) -> T_co:
        return next(reversed(self))

    def __len__(self) -> int:
        return self._length

    def __reversed__(self) -> Iterator[T_co]:
        chain = self
        while chain._link:
            chain, item = chain._link
            yield item

    def __iter__(self) -> Iterator[T_co]:
        return reversed(list(reversed(self)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Chain) and list(reversed(self)) == list(reversed(other))

    def __repr__(self) -> str:
        return f"Chain({list(self)})"
