"""Where a round lies in the log, and the rules that it was scored by."""

from bisect import bisect_left

from companion.log import Log
from companion.pancake.events import PancakeEvent, PancakeRules
from companion.pancake.state import Pancake

PancakeLog = Log[Pancake, PancakeEvent]


def span(log: PancakeLog, index: int) -> range:
    """The indexes of the events of a round, counted from 0. It may be the open one."""
    start, stop = (
        bisect_left(log.states, n, key=lambda state: len(state.rounds)) for n in (index, index + 1)
    )
    return range(start, min(stop, len(log.events)))


def rules_of(log: PancakeLog, index: int) -> PancakeRules:
    return log.states[span(log, index).stop].rules
