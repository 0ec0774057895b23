"""Lamps and sound, and the countdown that plays on both."""

import threading
from collections.abc import Callable
from typing import Any

from hardware.signals import Cue, Sound
from hardware.sound import Buzzer, Speaker

FLASH = 0.15
# A tick that sounds later than this would give the table the wrong beat.
_TOO_LATE = 0.1


class Outputs:
    """`step` brings every output to where it should be by now. Safe to call from any thread."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._lamps: dict[int, Any] = {}
        self._buzzer: Buzzer | None = None
        self._speaker: Speaker | None = None
        self._lit: frozenset[int] = frozenset()
        self._glowing: frozenset[int] = frozenset()
        self._beats: tuple[float, ...] = ()
        self._audible = True
        self._last_tick = float("-inf")

    @property
    def has_lamps(self) -> bool:
        return bool(self._lamps)

    @property
    def sound(self) -> Sound:
        speaker = self._speaker
        return "speaker" if speaker and speaker.works else "buzzer" if self._buzzer else "none"

    def attach_lamps(self, pins: list[Any]) -> None:
        for pin in pins:
            pin.output_with_state(0)
        with self._lock:
            self._lamps, self._glowing = dict(enumerate(pins, 1)), frozenset()

    def attach_buzzer(self, pin: Any) -> None:
        self._buzzer = Buzzer(pin)

    def attach_speaker(self) -> None:
        self._speaker = Speaker()

    def detach_pins(self) -> None:
        with self._lock:
            lamps, buzzer = self._lamps, self._buzzer
            self._lamps, self._buzzer = {}, None
            for pin in lamps.values():
                pin.state = 0
            if buzzer:
                buzzer.close()

    def detach_speaker(self) -> None:
        with self._lock:
            speaker, self._speaker = self._speaker, None
        if speaker:
            speaker.close()

    def show(self, lit: frozenset[int], beats: tuple[float, ...], audible: bool) -> None:
        with self._lock:
            self._lit, self._beats, self._audible = lit, beats, audible

    def play(self, cue: Cue) -> None:
        with self._lock:
            self._play(cue, self._clock())

    def step(self) -> float | None:
        """Returns when an output has to change next."""
        with self._lock:
            now = self._clock()
            tick = max((tick for tick in self._beats if tick <= now), default=None)
            on_beat = tick is not None and tick == self._beats[-1]
            if tick is not None and tick != self._last_tick:
                self._last_tick = tick
                if self._audible and now - tick <= _TOO_LATE:
                    self._play("beat" if on_beat else "tick", now)
            flashing = tick is not None and now < tick + FLASH
            self._light(self._lit if not self._beats or flashing or on_beat else frozenset())

            changes = [at for tick in self._beats for at in (tick, tick + FLASH) if at > now]
            if self._buzzer and (next_note := self._buzzer.step(now)) is not None:
                changes.append(next_note)
            return min(changes, default=None)

    def _play(self, cue: Cue, now: float) -> None:
        if self._buzzer:
            self._buzzer.play(cue, now)
        if self._speaker:
            self._speaker.play(cue)

    def _light(self, places: frozenset[int]) -> None:
        for place in (places ^ self._glowing) & self._lamps.keys():
            self._lamps[place].state = place in places
        self._glowing = places
