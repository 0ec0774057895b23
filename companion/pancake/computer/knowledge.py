"""All that one seat can see or remember. A computer seat is given nothing else, so it cannot cheat."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from companion.pancake.events import Card, Last, PancakeEvent, Play
from companion.pancake.state import Pancake, PancakePhase, Round, Tower
from companion.pancake.view import PancakeView, public_view
from companion.text import fold


class OwnCards(NamedTuple):
    """One seat's cards for a round."""

    dealt: tuple[Card, ...]
    opening: Tower = ()
    """Those of them that it stacked, from the bottom up, once it has."""


class PancakeKnowledge(NamedTuple):
    seat: int
    view: PancakeView
    towers: tuple[tuple[Tower, ...], ...]
    """By seat, with the covered cards that it saw go there. None is a card that it has never seen."""
    voids: frozenset[tuple[int, str]]
    held: tuple[Card, ...]
    deck: tuple[Card, ...]
    """What the table says that the box holds, which may be wrong. Sorted by value."""


def knowledge(
    events: Sequence[PancakeEvent], states: Sequence[Pancake], seat: int, hand: OwnCards, deck: Iterable[Card]
) -> PancakeKnowledge:
    """After the last of `events`, where `states[n]` is the game after n of them."""
    state = states[len(events)]
    if state.phase is PancakePhase.OPEN:
        # The opening towers are stacked at the same time, in whatever order they are entered.
        state = state._replace(round=Round.fresh(state.seats))
    gone = [*hand.opening, *cards_played(events[round_start(states, len(events)) :], seat)]
    towers = list(state.round.towers)
    towers[seat - 1] = tuple(_with_own_cards(tower, hand.opening) for tower in towers[seat - 1])
    held, deck = tuple(without(hand.dealt, gone)), tuple(sorted(deck, key=lambda card: card.value))
    return PancakeKnowledge(seat, public_view(state), tuple(towers), state.round.voids, held, deck)


def round_start(states: Sequence[Pancake], at: int) -> int:
    """How many events came before the round that is open after `at` of them."""
    while states[at].round.begun:
        at -= 1
    return at


def cards_played(events: Iterable[PancakeEvent], seat: int) -> list[Card]:
    return [event.card for event in events if isinstance(event, Play | Last) and event.seat == seat]


def without(cards: Iterable[Card], gone: Iterable[Card | None]) -> list[Card]:
    """Each that is gone takes away one card like it, if there is one."""
    left = Counter((fold(card.colour), card.value) for card in gone if card)
    kept = []
    for card in cards:
        if left.get(key := (fold(card.colour), card.value)):
            left[key] -= 1
        else:
            kept.append(card)
    return kept


def playable(held: Sequence[Card], trick: Sequence[Play]) -> list[Card]:
    """From the lowest to the highest, and one of any that are alike."""
    following = [card for card in held if trick and fold(card.colour) == fold(trick[0].card.colour)]
    return sorted(set(following or held), key=lambda card: (card.value, card.colour))


def _with_own_cards(tower: Tower, opening: Tower) -> Tower:
    return tuple(card or (opening[n] if n < len(opening) else None) for n, card in enumerate(tower))
