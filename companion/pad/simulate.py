"""Simulated players of no game in particular, who now and then lose points."""

from collections.abc import Iterator
from random import Random

from companion.events import End
from companion.pad.events import PadEvent, Score
from companion.pad.rules import apply
from companion.pad.state import Pad


def simulate(state: Pad, random: Random) -> Iterator[PadEvent]:
    last_round = random.randint(4, 7)
    while not state.finished:
        over = state.rules.open_ended and state.between_rounds and len(state.rounds) >= last_round
        yield (event := End() if over else Score(state.waiting_for[0], random.randint(-5, 30)))
        state = apply(state, event)
