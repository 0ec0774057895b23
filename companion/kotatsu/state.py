"""A game of Kotatsu. It holds no secret: choices and the tile enter only once they are shown."""

from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from companion.chain import Chain
from companion.kotatsu.events import Offer, Rules
from companion.kotatsu.split import Split

TILES = 16


class Phase(Enum):
    OFFER = auto()
    CHOOSE = auto()
    REVEAL = auto()
    OVER = auto()


class Chore(NamedTuple):
    """A finished round."""

    offer: Offer
    leavers: tuple[int, ...]
    split: Split
    dealt: tuple[int, ...]
    """The seats that were dealt one of the leftover."""
    returned: int
    """How much of the leftover went back to the supply."""
    scores: tuple[int, ...]
    totals: tuple[int, ...]


class Kotatsu(NamedTuple):
    rules: Rules
    totals: tuple[int, ...]
    supply: int
    rounds: Chain[Chore]
    on_kotatsu: int = 0
    lead: int | None = None
    """None while anyone may lead."""
    offer: Offer | None = None
    leavers: tuple[int, ...] | None = None
    finished: bool = False

    @property
    def seats(self) -> int:
        return len(self.totals)

    @property
    def order(self) -> tuple[int, ...]:
        return tuple(range(1, self.seats + 1))

    @property
    def phase(self) -> Phase:
        if self.finished:
            return Phase.OVER
        if self.offer is None:
            return Phase.OFFER
        return Phase.CHOOSE if self.leavers is None else Phase.REVEAL

    def used_tiles(self, *, before_reshuffle: bool = False) -> tuple[int, ...]:
        """The face-up tiles, oldest first. A full set is gone once reshuffled for the next round."""
        count = len(self.rounds) % TILES or (TILES if before_reshuffle else 0)
        return tuple(chore.split.tile for chore in islice(reversed(self.rounds), count))[::-1]
