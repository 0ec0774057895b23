"""Which entry a card on show came from, however it has been stacked and moved since."""

from typing import NamedTuple

from msgspec.structs import replace

from companion.pancake.events import Card, Last, Move, Open, Play, Tally, Uncover
from companion.pancake.rules import apply
from ui.flow.game.rounds import span
from ui.games.pancake.pending import PancakeLog


class Origin(NamedTuple):
    """Indexes of events."""

    entered: int
    placed: int
    """The move that brought the card here, or else the same."""


class _Traced(Card, frozen=True):
    """A deck may hold a card twice, so colour and value cannot say which entry it was."""

    entered: int


def origin_of_play(log: PancakeLog, seat: int) -> Origin:
    index = next(
        n for n in reversed(range(len(log.events))) if isinstance(e := log.events[n], Play) and e.seat == seat
    )
    return Origin(index, index)


def origin_of_top(log: PancakeLog, round_index: int, seat: int, tower: int) -> Origin | None:
    """None for a card that has never shown."""
    indexes = span(log, round_index)
    for index in reversed(indexes):  # Nothing comes on top of a tally or a last card.
        match log.events[index]:
            case Tally() as tally if tally.seat == seat:
                return Origin(index, index)
            case Last() as last if (last.seat, last.tower) == (seat, tower):
                return Origin(index, index)
    state, moved = log.states[indexes.start], dict[Card | None, int]()
    for index in indexes:
        event = log.events[index]
        if isinstance(event, Last | Tally):  # The final one would clear the table.
            break
        if isinstance(event, Open | Play | Uncover):
            event = replace(event, card=_Traced(event.card.colour, event.card.value, index))
        elif isinstance(event, Move):
            moved[state.round.towers[event.giver - 1][event.source - 1][-1]] = index
        state = apply(state, event)
    top = state.round.towers[seat - 1][tower - 1][-1]
    return Origin(top.entered, moved.get(top, top.entered)) if isinstance(top, _Traced) else None
