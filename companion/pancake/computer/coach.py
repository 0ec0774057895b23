"""Looks back at a followed round, and judges each decision only on what its player could know then."""

from collections.abc import Iterable, Sequence
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from companion.pancake.computer.deciding import decide, moves
from companion.pancake.computer.guessing import Guesser
from companion.pancake.computer.knowledge import (
    OwnCards,
    PancakeKnowledge,
    cards_played,
    knowledge,
    playable,
    round_start,
)
from companion.pancake.events import Card, Give, Last, Open, PancakeEvent, Play, Take, Uncover
from companion.pancake.state import Pancake, opening_cards
from companion.thinking import Thinking, conclusion, outcomes

GUESSES = 40
OTHERS_TRIED = 4
LEAST_POINTS = 1.5
STANDARD_ERRORS = 3
"""A difference is told only beyond both. Among dozens of decisions, luck would reach two errors."""


Made = Play | Take | Give | Last


class Judgement(NamedTuple):
    at: int
    """The decision's index among the events."""
    made: Made
    instead: Made
    """What sharp would have done."""
    points: float
    """Of the player's lead over the others: lost against `instead`, or gained against their other options."""


class Review(NamedTuple):
    best: Judgement | None = None
    costliest: Judgement | None = None


def review(
    events: Sequence[PancakeEvent], states: Sequence[Pancake], end: int, seat: int, deck: Iterable[Card]
) -> Thinking[Review]:
    """Of the round that the first `end` events finish. A tallied round leaves the hands unknown."""
    if not isinstance(events[end - 1], Last):
        return Review()
    start, deck = round_start(states, end - 1), tuple(deck)
    hand = _hand_shown(events[start:end], seat, opening_cards(len(states[end].order)))
    good: list[Judgement] = []
    costly: list[Judgement] = []
    for at in range(start, end):
        if isinstance(made := events[at], Made) and made.seat == seat:
            known = knowledge(events[:at], states, seat, hand, deck)
            instead, lost, gained = yield from _judge(known, made, at)
            if lost:
                costly.append(Judgement(at, made, instead, lost))
            elif gained:
                good.append(Judgement(at, made, instead, gained))
            yield
    return Review(
        *(max(remarks, key=lambda remark: remark.points, default=None) for remarks in (good, costly))
    )


def _hand_shown(events: Sequence[PancakeEvent], seat: int, opening: int) -> OwnCards:
    """Cards of the opening tower that never showed stay unknown, and are guessed like the others'."""
    shown = [event.card for event in events if isinstance(event, Open | Uncover) and event.seat == seat]
    return OwnCards(
        (*shown, *cards_played(events, seat)), (*[None] * (opening - len(shown)), *reversed(shown))
    )


def _judge(known: PancakeKnowledge, made: Made, seed: int) -> Thinking[tuple[Made, float, float]]:
    """What sharp would have done, the points lost against that, and those gained against the rest."""
    if isinstance(made, Last):
        lowest = conclusion(decide(known, "sharp", seed))
        assert isinstance(lowest, Last)
        tops = [known.view.rules.bonus(top.value or 0) for top in known.view.tops[made.seat - 1]]
        return lowest, _beyond_noise([tops[made.tower - 1] - tops[lowest.tower - 1]] * 2), 0
    others: list[Play | Take | Give] = [*moves(known)] if known.view.chance else []
    others = others or [Play(made.seat, card) for card in playable(known.held, known.view.trick)]
    if made not in others or len(others) == 1:  # A revoke or a mis-tap, or no choice at all
        return made, 0, 0
    instead = yield from decide(known, "sharp", seed)
    assert isinstance(instead, Play | Take | Give)
    others.remove(made)
    # Fresh guesses: those that picked `instead` would flatter it.
    random = Random(f"coach {seed}")
    tried = [made, instead, *random.sample(others, min(len(others), OTHERS_TRIED))]
    own, sharp, *rest = yield from outcomes(tried, Guesser(known, random).guess, GUESSES)
    lost = [theirs - ours for ours, theirs in zip(own, sharp, strict=True)]
    gained = [ours - fmean(theirs) for ours, *theirs in zip(own, *rest, strict=True)]
    return instead, _beyond_noise(lost), _beyond_noise(gained) if fmean(lost) < LEAST_POINTS else 0


def _beyond_noise(differences: Sequence[float]) -> float:
    mean, error = fmean(differences), stdev(differences) / len(differences) ** 0.5
    return mean if mean >= max(LEAST_POINTS, STANDARD_ERRORS * error) else 0
