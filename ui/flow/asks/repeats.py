"""Notices one thing that has been entered twice: by two hands, or by one finger that tapped twice."""

from typing import NamedTuple

from ui.flow.asks.kinds import AskId, Source
from ui.i18n import Phrase

TWO_HANDS_SECONDS = 5.0
DOUBLE_TAP_SECONDS = 1.0
_REMEMBERED = 12


class Arrival(NamedTuple):
    """An answer, as it came."""

    thing: str
    value: object
    name: Phrase
    source: Source
    at: float
    """When the hand began on it."""
    ask: AskId | None
    """None for a tag that has no seat yet."""
    names_its_seat: bool = False
    """If not, it went to whoever the table's screen was asking."""
    is_one_key: bool = False
    """Whether a double tap can give it twice."""


class Repeats:
    def __init__(self) -> None:
        self._lately: list[Arrival] = []

    def note(self, arrival: Arrival) -> None:
        self._lately = [*self._lately[1 - _REMEMBERED :], arrival]

    def forget(self, seat: int | None) -> None:
        """That seat's, or everyone's: what has been taken back may be entered again at once."""
        self._lately = [one for one in self._lately if seat and one.ask and one.ask.seat != seat]

    def earlier(self, new: Arrival) -> Arrival | None:
        return next((old for old in reversed(self._lately) if _is_repeat(new, old)), None)

    def any_besides(self, source: Source, now: float) -> bool:
        return any(one.source is not source and now - one.at < TWO_HANDS_SECONDS for one in self._lately)

    def latest(self, seat: int, now: float) -> Arrival | None:
        """What another hand has just entered for a seat with a phone."""
        for one in reversed(self._lately):
            if one.ask and one.ask.seat == seat and now - one.at < TWO_HANDS_SECONDS:
                return None if one.source is Source.PHONE else one
        return None


def _is_repeat(new: Arrival, old: Arrival) -> bool:
    if (new.thing, new.value) != (old.thing, old.value):
        return False
    may_be_the_seats = not new.names_its_seat or bool(new.ask and old.ask and new.ask.seat == old.ask.seat)
    if new.source is old.source:
        same_key = new.is_one_key and new.source in (Source.TOUCH, Source.PHONE)
        return same_key and may_be_the_seats and new.at - old.at < DOUBLE_TAP_SECONDS
    return may_be_the_seats and new.at - old.at < TWO_HANDS_SECONDS
