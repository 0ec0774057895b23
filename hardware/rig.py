"""Everything that is wired to the table, as one queue of signals in and two commands out."""

import contextlib
import logging
import threading
import time
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from hardware import gpio
from hardware.buttons import KEYS, Buttons
from hardware.outputs import Outputs
from hardware.signals import Cue, Edge, Fault, ReaderState, Signal, Status, StatusChanged, Tag
from hardware.sound import has_sound_card
from hardware.wiring import Wiring

if TYPE_CHECKING:
    from hardware.pn532.driver import Reader

# How often idle pins are compared with their last edge.
SLOW_CHECK = 0.5
# These pass: `companion doctor` ends, and at boot udev may hand the pins to their group late.
_PASSING_FAULTS = (Fault.PINS_BUSY, Fault.PINS_FORBIDDEN)
RETRY_PINS_AFTER = 3.0

log = logging.getLogger(__name__)


class Rig:
    """Keys work from the start, the rest once `open` has run. A part that fails is left out, never raised.

    `wake` is called from any thread when it is time to `drain` and to ask `due` again. It must not block.
    """

    def __init__(
        self,
        wiring: Wiring,
        *,
        wake: Callable[[], None] = lambda: None,
        clock: Callable[[], float] = time.monotonic,
        pin_factory: Any = None,
    ) -> None:
        self.wiring = wiring
        self.status = Status(reader="connecting" if wiring.reader_port else "none")
        self._wake = wake
        self._clock = clock
        self._given_factory = pin_factory
        self._own_factory: Any = None
        self._retry_pins_at = 0.0
        self._buttons = Buttons(wiring, clock, self._enqueue, self._stir)
        self._outputs = Outputs(clock)
        self._reader: Reader | None = None
        self._timer: threading.Thread | None = None
        self._nudge = threading.Event()
        self._closed = False
        self._opening = threading.Lock()
        self._lock = threading.Lock()  # Guards the queue and the status.
        self._queue: list[Edge | Tag] = []
        self._status_changed = False

    def open(self) -> None:
        with self._opening:
            if self._closed or self._timer:
                return
            self._open_pins()
            self._open_speaker()
            self._step()
            self._timer = threading.Thread(target=self._keep_time, name="rig", daemon=True)
            self._timer.start()
            if self.wiring.reader_port:
                from hardware.pn532.driver import Reader

                self._reader = Reader(self.wiring.reader_port, self._clock, self._enqueue, self._on_reader)
                self._reader.start()

    def close(self) -> None:
        with self._opening:
            self._closed = True
            self._nudge.set()
            if self._timer:
                self._timer.join()
            if self._reader:
                self._reader.stop()
            self._outputs.detach_speaker()
            self._release_pins()
            self.status = Status()

    def drain(self) -> list[Signal]:
        """What has happened since the last call: any change of status, then the rest, oldest first."""
        self._step()
        with self._lock:
            signals: list[Signal] = [StatusChanged()] if self._status_changed else []
            signals += sorted(self._queue, key=lambda signal: signal.at)
            self._queue, self._status_changed = [], False
        return signals

    def due(self) -> float | None:
        """When `drain` may next have something though `wake` has not been called."""
        return self._buttons.due()

    def key(self, name: str, down: bool) -> bool:
        """Takes a key's press or release, and says whether that key stands for a button."""
        return self._buttons.key(name, down)

    def release_keys(self) -> None:
        for name in KEYS:
            self._buttons.key(name, False)

    def show(self, lit: frozenset[int], beats: tuple[float, ...] = (), *, audible: bool = True) -> None:
        """Lights these places. In a countdown they flash at each of `beats`, and stay on from the last."""
        self._outputs.show(lit, beats, audible)
        if self._step_outputs() is not None:
            self._nudge.set()

    def play(self, cue: Cue) -> None:
        self._outputs.play(cue)
        if self._step_outputs() is not None:
            self._nudge.set()

    def _open_pins(self) -> None:
        try:
            factory = self._given_factory
            if factory is None:
                factory = self._own_factory = gpio.open_factory()
            self._buttons.attach(factory)
        except Exception as error:
            self._lose_pins(error)
            return
        self._update(pins=bool(self.wiring.buttons), pin_fault="")
        with self._optional("The lamps are left out"):
            self._outputs.attach_lamps([factory.pin(number) for number in self.wiring.lamp_pins])
        if self.wiring.uses_buzzer:
            with self._optional("The buzzer is left out"):
                self._outputs.attach_buzzer(factory.pin(self.wiring.buzzer_pin))

    def _open_speaker(self) -> None:
        # Nearly every Pi has a sound card, speaker or not, so "auto" keeps the buzzer as well.
        simulated = self._given_factory is not None or gpio.is_mocked()
        found = self.wiring.sound == "auto" and not simulated and has_sound_card()
        if found or self.wiring.sound == "speaker":
            with self._optional("The speaker is left out"):
                self._outputs.attach_speaker()

    def _keep_time(self) -> None:
        while not self._closed:
            if self.status.pin_fault in _PASSING_FAULTS and self._clock() >= self._retry_pins_at:
                self._open_pins()
            due = self._step()
            self._nudge.wait(SLOW_CHECK if due is None else min(due - self._clock(), SLOW_CHECK))
            self._nudge.clear()

    def _step(self) -> float | None:
        """Does whatever is due, and returns when there will be more."""
        try:
            self._buttons.settle()
        except Exception as error:
            self._lose_pins(error)
        times = (self._buttons.due(), self._step_outputs())
        self._update(lamps=self._outputs.has_lamps, sound=self._outputs.sound)
        return min((at for at in times if at is not None), default=None)

    def _step_outputs(self) -> float | None:
        with self._optional("The lamps and the buzzer stopped working"):
            return self._outputs.step()
        self._release_outputs()
        return None

    def _lose_pins(self, error: Exception) -> None:
        fault = gpio.fault_of(error)
        if fault not in (Fault.NO_HEADER, self.status.pin_fault):
            log.warning("No buttons: %s", error)
        self._retry_pins_at = self._clock() + RETRY_PINS_AFTER
        self._release_pins()
        self._update(pins=False, pin_fault=fault)

    def _release_pins(self) -> None:
        self._buttons.detach()
        self._release_outputs()
        factory, self._own_factory = self._own_factory, None
        if factory:
            with self._optional("The GPIO chip did not close"):
                factory.close()

    def _release_outputs(self) -> None:
        with self._optional("The lamps and the buzzer were not switched off"):
            self._outputs.detach_pins()

    @contextlib.contextmanager
    def _optional(self, consequence: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            log.warning("%s: %r", consequence, error)

    def _on_reader(self, state: ReaderState, fault: str) -> None:
        self._update(reader=state, reader_fault=fault)

    def _update(self, **fields: Any) -> None:
        with self._lock:
            status = self.status._replace(**fields)
            if status == self.status:
                return
            self.status, self._status_changed = status, True
        self._wake()

    def _enqueue(self, signal: Edge | Tag) -> None:
        with self._lock:
            self._queue.append(signal)
        self._wake()

    def _stir(self) -> None:
        self._nudge.set()
        self._wake()
