"""Who left on the beat: a pure function of timestamped edges, never of which frame saw them."""

from collections.abc import Iterable, Iterator, Sequence
from math import inf
from typing import Literal, NamedTuple

from hardware.signals import Edge

Verdict = Literal["leave", "stay", "late"]

# Long enough to tell a slow hand from a still one, and for every edge in the window to have arrived.
LATE_SPELL = 0.35


class BeatWindow(NamedTuple):
    """The seconds before and after the beat in which a button that is down means "leave"."""

    before: float = 0.3
    after: float = 0.25

    @property
    def reveal(self) -> float:
        """Seconds from the beat to the reveal."""
        return self.after + LATE_SPELL


def judge(
    edges: Sequence[Edge], held: frozenset[int], places: Iterable[int], beat: float, window: BeatWindow
) -> dict[int, Verdict]:
    """`held` are the places whose leave button was down before the first edge. "late" counts as staying."""
    opens, closes, reveal = beat - window.before, beat + window.after, beat + window.reveal
    verdicts: dict[int, Verdict] = {}
    for place in places:
        presses = _presses((e for e in edges if e.place == place and e.role == "leave"), place in held)
        first = min((down for down, up in presses if up >= opens), default=inf)
        verdicts[place] = "leave" if first <= closes else "late" if first <= reveal else "stay"
    return verdicts


def _presses(edges: Iterable[Edge], held: bool) -> Iterator[tuple[float, float]]:
    """When one button went down and came up again, for each press."""
    since = -inf if held else None
    for edge in edges:
        if edge.down and since is None:
            since = edge.at
        elif not edge.down and since is not None:
            yield since, edge.at
            since = None
    if since is not None:
        yield since, inf
