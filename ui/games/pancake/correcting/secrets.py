"""Which entries of the open round may now be covered, and so may not be shown."""

from companion.log import Log
from companion.pancake.events import Last, Move, PancakeEvent, Play, Uncover
from companion.pancake.state import Pancake
from ui.flow.game.rounds import span


def round_start(log: Log[Pancake, PancakeEvent]) -> int:
    """The index of the open round's first event."""
    return span(log, len(log.state.rounds)).start


def on_show_from(log: Log[Pancake, PancakeEvent], *, stacked_showing: bool) -> int:
    """From which event on the cards are still in sight: this trick's lead, or the first last card."""
    state = log.state
    now, start = state.round, round_start(log)
    if not (now.tricks or now.trick):
        return start
    kind, count = (Last, len(now.laid_last)) if now.laid_last else (Play, len(now.trick))
    if stacked_showing and now.won:
        count = len(now.won)
    index = len(log.events)
    while count:
        index -= 1
        count -= isinstance(log.events[index], kind)
    return index


def secret(log: Log[Pancake, PancakeEvent], *, stacked_showing: bool) -> set[int]:
    on_show = on_show_from(log, stacked_showing=stacked_showing)
    # An uncovered card may have been covered again by a later move in the same trick.
    uncovered = {n for n in range(on_show, len(log.events) - 1) if isinstance(log.events[n], Uncover)}
    return {*range(round_start(log), on_show), *uncovered}


def revealing(log: Log[Pancake, PancakeEvent], *, stacked_showing: bool) -> range:
    """The moments of the open round at which the table showed a card that has been covered since."""
    on_show = on_show_from(log, stacked_showing=stacked_showing)
    covering = [n + 1 for n in range(on_show, len(log.events)) if isinstance(log.events[n], Move | Last)]
    return range(round_start(log) + 1, max([on_show, *covering]))
