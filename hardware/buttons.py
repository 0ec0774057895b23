"""Which pin or key is which place's button."""

from collections.abc import Callable

from hardware.debounce import Change
from hardware.signals import Button, Edge, InputChange, Source
from hardware.wiring import Wiring


class Buttons:
    """A button is down while its pin or its key is. One thread at a time may use it."""

    def __init__(self, wiring: Wiring, emit: Callable[[Edge | InputChange], None]) -> None:
        self._emit = emit
        self._buttons = _by_source(wiring)
        self._listening = False
        self._down: set[Source] = set()
        self._last: dict[Button, Edge] = {}

    def assign(self, wiring: Wiring, listening: bool, now: float) -> None:
        """Whatever is down comes up first, under its old meaning."""
        for source in list(self._down):
            self.change(source, Change(False, now))
        self._buttons, self._listening = _by_source(wiring), listening

    def is_button(self, source: Source) -> bool:
        return source in self._buttons

    def release_keys(self, now: float) -> None:
        for key in sorted(source for source in self._down if isinstance(source, str)):
            self.change(key, Change(False, now))

    def change(self, source: Source, change: Change, *, already: bool = False) -> None:
        if change.down == (source in self._down):
            return
        self._down ^= {source}
        if self._listening:
            self._emit(InputChange(source, change.down, change.at, already))
        elif button := self._buttons.get(source):
            down = any(self._buttons.get(other) == button for other in self._down)
            last = self._last.get(button, Edge(*button, False, change.at))
            if down != last.down:
                edge = Edge(*button, down, max(change.at, last.at), isinstance(source, str), already)
                self._last[button] = edge
                self._emit(edge)


def _by_source(wiring: Wiring) -> dict[Source, Button]:
    sources: list[tuple[Button, Source]] = [*wiring.buttons.items(), *wiring.keys.items()]
    return {source: button for button, source in sources}
