"""Polls a PN532 on a thread that owns the port, and connects again whenever the reader comes back."""

import errno
import logging
import threading
import time
from collections.abc import Callable

import serial

from hardware.pn532 import frames
from hardware.pn532.frames import FROM_CHIP, TO_CHIP, Command, DataFrame, FixedFrame
from hardware.signals import Fault, ReaderState, Tag, Unavailable

POLL_PAUSE = 0.08
RETRY_PAUSE = 0.5
REPLY_TIMEOUT = 0.4
ATTEMPTS = 3
GONE_AFTER_POLLS = 6

_NORMAL_MODE = b"\x01"
# By default the chip waits for a card for ever, and an empty reader could not be told from a dead one.
_FINITE_RETRIES = b"\x05\x00\x01\x02"
_ONE_TYPE_A_TAG = b"\x01\x00"
_PORT_FAULTS = {
    errno.ENOENT: Fault.PORT_MISSING,
    errno.EACCES: Fault.PORT_FORBIDDEN,
    errno.EAGAIN: Fault.PORT_BUSY,
    errno.EBUSY: Fault.PORT_BUSY,
}

log = logging.getLogger(__name__)


class Arrivals:
    """Tells a tag that has just come from one that is resting there, which some polls miss."""

    def __init__(self) -> None:
        self._misses: dict[bytes, int] = {}

    def poll(self, uid: bytes | None) -> bool:
        """Takes what one poll saw, and says whether that is an arrival."""
        tag = _identity(uid) if uid else None
        arrived = tag is not None and tag not in self._misses
        self._misses = {known: n + 1 for known, n in self._misses.items() if n + 1 < GONE_AFTER_POLLS}
        if tag is not None:
            self._misses[tag] = 0
        return arrived

    def is_there(self, uid: bytes) -> bool:
        return _identity(uid) in self._misses


def _identity(uid: bytes) -> bytes:
    # A resting phone can show another UID at every poll.
    return b"random" if frames.is_random(uid) else uid


def _hex(uid: bytes) -> str:
    return uid.hex().upper()


class Reader:
    def __init__(
        self,
        port: str,
        clock: Callable[[], float],
        on_tag: Callable[[Tag], None],
        on_state: Callable[[ReaderState, str, str], None],
    ) -> None:
        """`on_state` is given the state, the fault, and the UID of a tag that was there from the start."""
        self._port = port
        self._clock = clock
        self._on_tag = on_tag
        self._on_state = on_state
        self._fault: Fault | None = None
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="reader", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join()

    def _run(self) -> None:
        while not self._stopping.is_set():
            try:
                # The lock keeps a second process from taking bytes that were meant for this one.
                with serial.Serial(self._port, 115_200, timeout=0.1, write_timeout=1, exclusive=True) as link:
                    self._serve(link)
            except Exception as error:  # An unplug raises any of several, termios.error among them.
                self._report(error)
                self._stopping.wait(RETRY_PAUSE)

    def _serve(self, link: serial.Serial) -> None:
        # The abort ends a poll that an earlier run left waiting.
        self._ask(link, Command.SAM_CONFIGURATION, _NORMAL_MODE, FixedFrame.ACK.value + frames.WAKE_UP)
        self._ask(link, Command.FIRMWARE_VERSION)
        self._ask(link, Command.RF_CONFIGURATION, _FINITE_RETRIES)
        arrivals = Arrivals()
        resting = self._survey(link, arrivals)
        self._fault = None
        self._on_state("ready", "", _hex(resting))
        while not self._stopping.wait(POLL_PAUSE):
            uid = self._poll(link)
            if arrivals.poll(uid) and uid:
                self._on_tag(Tag(_hex(uid), self._clock(), frames.is_random(uid)))
            if resting and not arrivals.is_there(resting):
                resting = b""
                self._on_state("ready", "", "")

    def _survey(self, link: serial.Serial, arrivals: Arrivals) -> bytes:
        """Finds a tag that is there already. It may have been entered while nobody was reading."""
        resting = b""
        for _ in range(GONE_AFTER_POLLS):
            arrivals.poll(uid := self._poll(link))
            resting = uid or resting
            self._stopping.wait(POLL_PAUSE / 4)
        return resting

    def _poll(self, link: serial.Serial) -> bytes | None:
        return frames.listed_uid(self._ask(link, Command.LIST_TARGETS, _ONE_TYPE_A_TAG))

    def _ask(self, link: serial.Serial, command: Command, data: bytes = b"", lead_in: bytes = b"") -> bytes:
        """The data of a command's reply. ACKs, stale replies and noise are passed over."""
        for _ in range(ATTEMPTS):
            link.write(lead_in + frames.encode(DataFrame(TO_CHIP, command, data)))
            decoder = frames.Decoder()
            deadline = time.monotonic() + REPLY_TIMEOUT
            while time.monotonic() < deadline and not self._stopping.is_set():
                received = link.read(1)
                for frame in decoder.feed(received + link.read(link.in_waiting)):
                    if isinstance(frame, DataFrame) and frame[:2] == (FROM_CHIP, command + 1):
                        return frame.data
        raise Unavailable(Fault.READER_SILENT)

    def _report(self, error: Exception) -> None:
        if isinstance(error, Unavailable):
            fault = error.fault
        else:
            fault = _PORT_FAULTS.get(getattr(error, "errno", 0), Fault.PORT_FAILED)
        if fault is not self._fault and not self._stopping.is_set():
            self._fault = fault
            log.info("No reader on %s: %s", self._port, error)
            self._on_state("lost", fault, "")
