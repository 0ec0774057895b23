"""What each control on the screen does, and when it is too new to be meant."""

from collections.abc import Callable
from typing import NamedTuple

from ui.flow.views import Control, Style

GUARD_SECONDS = 0.3
Action = Callable[[], object]


class _Offer(NamedTuple):
    action: Action | None
    meaning: object
    since: float


class Controls:
    """Pages add their controls anew for each view. One whose meaning has just changed ignores taps,
    so that two people who both tap "next" advance once."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._offers: dict[str, _Offer] = {}
        self._earlier: dict[str, _Offer] = {}
        self._keypads: dict[str, Callable[[str], object]] = {}
        self._context: object = None
        self._held_until = float("-inf")

    def begin(self, context: object) -> None:
        """Starts a new view. Under another `context`, every control counts as new."""
        self._earlier = self._offers if context == self._context else {}
        self._offers, self._keypads, self._context = {}, {}, context

    def add(
        self,
        id: str,
        action: Action | None,
        label: str = "",
        *,
        detail: str = "",
        icon: str = "",
        style: Style = "plain",
        instant: bool = False,
    ) -> Control:
        """With no action, the control is shown but cannot be tapped.

        `instant` is for one that is tapped in quick runs: its label may change without a new guard.
        """
        meaning = None if instant else (label, detail)
        earlier = self._earlier.get(id)
        since = earlier.since if earlier and earlier.meaning == meaning else self._clock()
        self._offers[id] = _Offer(action, meaning, since)
        return Control(id if action else "", label, detail, icon, style)

    def add_keypad(self, name: str, on_key: Callable[[str], object]) -> None:
        """Takes every tap on `name:key`, with no guard: fast entry is never dropped."""
        self._keypads[name] = on_key

    def hold(self) -> None:
        """Guards keypads too, for when one is about to appear under a button that was just tapped."""
        self._held_until = self._clock() + GUARD_SECONDS

    def action(self, id: str) -> Action | None:
        now = self._clock()
        if offer := self._offers.get(id):
            return offer.action if now - offer.since >= GUARD_SECONDS else None
        name, _, key = id.partition(":")
        on_key = self._keypads.get(name)
        return (lambda: on_key(key)) if on_key and now >= self._held_until else None
