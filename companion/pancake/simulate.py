"""Simulated players, who are dealt real hands and keep to the rules."""

from collections.abc import Iterator
from random import Random

from companion.pancake.events import Card, Give, Last, Open, PancakeEvent, Play, Skip, Take, Uncover
from companion.pancake.rules import apply
from companion.pancake.state import Pancake, PancakePhase, opening_cards
from companion.pancake.view import Chance, PancakeView, public_view

DECK = [Card(colour, value) for colour in ("red", "blue", "green", "yellow") for value in range(1, 11)]


def simulate(state: Pancake, random: Random) -> Iterator[PancakeEvent]:
    while not state.finished:
        players, rounds = _Players(state.order, state.rules.hand or 0, random), len(state.rounds)
        while len(state.rounds) == rounds:
            yield (event := players.act(public_view(state)))
            state = apply(state, event)


class _Players:
    """One deal. They see what the table sees, and their own cards."""

    def __init__(self, order: tuple[int, ...], hand: int, random: Random) -> None:
        seats = len(order)
        hand = max(hand, opening_cards(seats))  # With no hand size, the rules get to say so.
        cards = random.sample(DECK * -(-seats * hand // len(DECK)), seats * hand)
        self._random = random
        self._hands = {seat: cards[index::seats] for index, seat in enumerate(order)}
        self._opening = {
            seat: [own.pop() for _ in range(opening_cards(seats))] for seat, own in self._hands.items()
        }

    def act(self, view: PancakeView) -> PancakeEvent:
        if view.phase is PancakePhase.OPEN:
            seat = next(seat for seat in view.order if not view.tops[seat - 1])
            return Open(seat, self._opening[seat].pop())
        if view.unseen:
            return Uncover(view.unseen[0], self._opening[view.unseen[0]].pop())
        if view.chance:
            return self._move(view, view.chance)
        if view.phase is PancakePhase.LAST:
            seat = view.order[len(view.laid_last)]
            return Last(seat, self._hands[seat].pop(), _by_value(view, seat)[0])
        seat = view.turn or view.suggested_leader
        hand = self._hands[seat]
        following = [card for card in hand if view.trick and card.colour == view.trick[0].card.colour]
        card = self._random.choice(following or hand)
        hand.remove(card)
        return Play(seat, card)

    def _move(self, view: PancakeView, chance: Chance) -> PancakeEvent:
        """Takes their best card onto the mover's worst, or gives the worst onto their best."""
        mover, other = chance.mover, chance.matched[0]
        own, theirs = _by_value(view, mover), _by_value(view, other)
        takes = [Take(mover, other, tower, own[0]) for tower in theirs if (other, tower) in chance.sources]
        gives = [Give(mover, other, tower, theirs[-1]) for tower in own if (mover, tower) in chance.sources]
        moves: list[PancakeEvent] = [*takes[-1:], *gives[:1]]
        return self._random.choice(moves) if moves else Skip(mover, other)


def _by_value(view: PancakeView, seat: int) -> list[int]:
    """A seat's towers, from the lowest top to the highest."""
    tops = view.tops[seat - 1]
    return sorted(range(1, len(tops) + 1), key=lambda tower: tops[tower - 1].value or 0)
