"""One hand at a time types into a draft, or two who both type 26 would make 2266."""

from collections.abc import Callable
from typing import NamedTuple

from ui.flow.asks.kinds import AskId, Source
from ui.flow.asks.repeats import TWO_HANDS_SECONDS
from ui.flow.toolkit.controls import TapRefused
from ui.i18n import Phrase, _

KEEPS_SECONDS = 5.0
"""After its latest key, a draft is that hand's for this long."""
RUN_SECONDS = 2.0
"""Keys that follow each other within this time are one run."""
Hand = int | None
"""The seat whose phone it is, or None for the table."""


def hand_of(seat: int, source: Source) -> Hand:
    return seat if source is Source.PHONE else None


class _Typist(NamedTuple):
    hand: Hand
    began: float
    latest: float


class Typists:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._typists: dict[AskId, _Typist] = {}
        self._refused: dict[Hand, tuple[float, Phrase]] = {}

    def claim(self, ask: AskId, hand: Hand, name: str, *, ends_run: bool = False) -> bool:
        """Says whether the draft was another hand's. Raises TapRefused while it still is.

        The rest of a refused run is refused too, since by then the keys may be for another question.
        """
        now, typist = self._clock(), self._typists.get(ask)
        until, why = self._refused.pop(hand, (now, None))
        if typist and typist.hand != hand and now < typist.latest + KEEPS_SECONDS:
            until, why = now + RUN_SECONDS, _elsewhere(name, at_the_table=typist.hand is None)
        if why and now < until:
            self._refused |= {} if ends_run else {hand: (now + RUN_SECONDS, why)}
            raise TapRefused(why)
        own = typist if typist and typist.hand == hand else None
        self._typists[ask] = _Typist(hand, own.began if own else now, now)
        return bool(typist and not own)

    def began(self, ask: AskId) -> float:
        return self._typists[ask].began if ask in self._typists else self._clock()

    def release(self, ask: AskId) -> None:
        self._typists.pop(ask, None)

    def refuse_run(self, hand: Hand, why: Phrase) -> None:
        """A phone's first key may be on its way, and be lost. The rest must not count without it."""
        self._refused[hand] = self._clock() + TWO_HANDS_SECONDS, why

    def end_run(self, hand: Hand) -> None:
        self._refused.pop(hand, None)


def _elsewhere(name: str, *, at_the_table: bool) -> Phrase:
    if at_the_table:
        return lambda: _("That is being entered at the table")
    return lambda: _("{name} is entering that on a phone", name=name)
