"""Capturing everyone's choice at once. Nothing here is stored, or shown, before the reveal."""

from collections.abc import Iterable

from hardware.signals import Edge, Role
from ui.flow.choosing.beat import BeatWindow, Verdict, judge

COUNT_SECONDS = 0.8
# Lets the last to be ready look up, and the last to choose take their hand away.
BREATH_SECONDS = 0.7
# A key's time is only when it was noticed, so a gap this long at the beat makes keys unfair.
STALL_SECONDS = 0.2
WATCH_SECONDS = 0.05


class Countdown:
    """One button a seat: whoever's is down on the beat leaves."""

    def __init__(
        self, now: float, counts: int, window: BeatWindow, held: Iterable[int], *, keyboard: bool
    ) -> None:
        self.beats = tuple(now + BREATH_SECONDS + count * COUNT_SECONDS for count in range(counts + 1))
        self.reveal = self.beats[-1] + window.reveal
        self.now = now
        self._window, self._held, self._keyboard = window, frozenset(held), keyboard
        self._edges: list[Edge] = []

    def on_edge(self, edge: Edge) -> None:
        self._edges.append(edge)

    def advance(self, now: float) -> bool:
        """Says whether the countdown can still be judged fairly."""
        beat, before, self.now = self.beats[-1], self.now, now
        near_the_beat = before < beat + self._window.after and now > beat - self._window.before
        keyboard = self._keyboard or any(edge.keyboard for edge in self._edges)
        return not (keyboard and near_the_beat and now - before > STALL_SECONDS)

    def to_go(self) -> int:
        """The counts still to come, the beat included."""
        return sum(beat > self.now for beat in self.beats)

    def due(self) -> float:
        return min(
            self.now + WATCH_SECONDS, *(time for time in (*self.beats, self.reveal) if time > self.now)
        )

    def verdicts(self, places: Iterable[int]) -> dict[int, Verdict] | None:
        if self.now < self.reveal:
            return None
        return judge(self._edges, self._held, places, self.beats[-1], self._window)


class Ballot:
    """Two buttons a seat: each locks in a choice, and may change it until the last has chosen."""

    def __init__(self, places: Iterable[int]) -> None:
        self._places = set(places)
        self._choices: dict[int, Role] = {}
        self.reveal: float | None = None

    @property
    def chosen(self) -> frozenset[int]:
        return frozenset(self._choices)

    def choose(self, edge: Edge) -> bool:
        """Says whether the press counted."""
        if self.reveal is not None:
            return False
        self._choices[edge.place] = edge.role
        if self._places <= self.chosen:
            self.reveal = edge.at + BREATH_SECONDS
        return True

    def verdicts(self, now: float) -> dict[int, Verdict] | None:
        return dict(self._choices) if self.reveal is not None and now >= self.reveal else None
