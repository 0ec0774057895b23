"""What each control on the screen does, and when it is too new to be meant."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ui.flow.views import Control, Style

GUARD_SECONDS = 0.3
Action = Callable[[], object]


class _Offer(NamedTuple):
    action: Action | None
    meaning: object
    since: float


class _Keypad(NamedTuple):
    on_key: Callable[[str], object]
    since: float


class Controls:
    """Pages add their controls anew for each view. One whose meaning has just changed ignores taps,
    so that two people who both tap "next" advance once."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._offers: dict[str, _Offer] = {}
        self._earlier: dict[str, _Offer] = {}
        self._keypads: dict[str, _Keypad] = {}
        self._earlier_keypads: dict[str, _Keypad] = {}
        self._context: object = None

    def begin(self, context: object) -> None:
        """Starts a new view. Under another `context`, every control counts as new."""
        same = context == self._context
        self._earlier, self._earlier_keypads = (self._offers, self._keypads) if same else ({}, {})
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
        about: object = None,
    ) -> Control:
        """With no action, the control is shown but cannot be tapped.

        `instant` is for one that is tapped in quick runs: its label may change without a new guard.
        `about` is whatever else its meaning depends on.
        """
        meaning = None if instant else (label, detail, about)
        earlier = self._earlier.get(id)
        since = earlier.since if earlier and earlier.meaning == meaning else self._clock()
        self._offers[id] = _Offer(action, meaning, since)
        return Control(id if action else "", label, detail, icon, style)

    def add_keypad(self, name: str, on_key: Callable[[str], object]) -> None:
        """Takes every tap on `name:key`. Fast entry is never dropped: the keys are guarded only as they
        appear, under whatever was just tapped."""
        earlier = self._earlier_keypads.get(name)
        self._keypads[name] = _Keypad(on_key, earlier.since if earlier else self._clock())

    def action(self, id: str) -> Action | None:
        settled = self._clock() - GUARD_SECONDS
        if offer := self._offers.get(id):
            return offer.action if offer.since <= settled else None
        name, _, key = id.partition(":")
        keypad = self._keypads.get(name)
        return partial(keypad.on_key, key) if keypad and keypad.since <= settled else None
