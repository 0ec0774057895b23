"""A PN532 on a pseudo-terminal, for trying the app and its driver with no reader."""

import contextlib
import os
import select
import tempfile
import threading
import tty
from pathlib import Path
from typing import Self

from hardware.pn532 import frames
from hardware.pn532.frames import FROM_CHIP, TO_CHIP, Command, DataFrame, FixedFrame, Frame

_DIAGNOSE, _READ_REGISTERS = 0x00, 0x06
_FIXED_REPLIES: dict[int, bytes] = {
    Command.FIRMWARE_VERSION: b"\x32\x01\x06\x07",
    Command.SAM_CONFIGURATION: b"",
    Command.RF_CONFIGURATION: b"",
    # The rest are sent by libnfc.
    0x08: b"",  # WriteRegister
    0x12: b"",  # SetParameters
    0x16: b"\x00",  # PowerDown
    0x44: b"\x00",  # InDeselect
    0x52: b"\x00",  # InRelease
}
_RETRIES_ITEM, _ENDLESS = 0x05, 0xFF


class Chip:
    """The chip's side of the talk: bytes in, bytes out. Like the real one, it starts asleep."""

    def __init__(self) -> None:
        self.polls = 0
        self._decoder = frames.Decoder()
        self._awake = False
        self._endless_retries = True

    def receive(self, data: bytes, uid: bytes | None) -> bytes:
        """What the chip answers while this tag, or none, lies on it."""
        self._awake = self._awake or frames.WAKE_UP[0] in data
        if not self._awake:
            return b""
        return b"".join(self._answer(frame, uid) for frame in self._decoder.feed(data))

    def _answer(self, frame: Frame, uid: bytes | None) -> bytes:
        if not isinstance(frame, DataFrame) or frame.direction != TO_CHIP:
            return b""
        _, code, data = frame
        if code == Command.RF_CONFIGURATION and len(data) == 4 and data[0] == _RETRIES_ITEM:
            self._endless_retries = data[3] == _ENDLESS
        if code == Command.LIST_TARGETS:
            self.polls += 1
            if uid is None and self._endless_retries:
                return FixedFrame.ACK.value
            reply = b"\x00" if uid is None else b"\x01\x01\x00\x44\x00" + bytes([len(uid)]) + uid
        elif code == _DIAGNOSE:
            reply = data
        elif code == _READ_REGISTERS:
            reply = bytes(len(data) // 2)
        elif code in _FIXED_REPLIES:
            reply = _FIXED_REPLIES[code]
        else:
            return FixedFrame.ACK.value + FixedFrame.ERROR.value
        return FixedFrame.ACK.value + frames.encode(DataFrame(FROM_CHIP, code + 1, reply))


class Simulator:
    """Starts plugged in and empty. `port` is a link that outlasts an unplug, like /dev/serial/by-id."""

    def __init__(self) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="pn532-")
        self.port = str(Path(self._folder.name) / "port")
        self._chip = Chip()
        self._uid: bytes | None = None
        self._polled = threading.Condition()
        self._plug: tuple[threading.Thread, int] | None = None
        self.replug()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.unplug()
        self._folder.cleanup()

    def place(self, uid: str) -> None:
        """Lays the tag with this hex UID on the reader, instead of any other."""
        self._uid = bytes.fromhex(uid)

    def remove(self) -> None:
        self._uid = None

    def wait_for_polls(self, count: int, timeout: float = 20) -> None:
        """Returns when the host has polled this many more times, so that it has seen what lies here."""
        with self._polled:
            goal = self._chip.polls + count
            if not self._polled.wait_for(lambda: self._chip.polls >= goal, timeout):
                raise TimeoutError(f"nothing is polling {self.port}")

    def unplug(self) -> None:
        if self._plug:
            (thread, stop), self._plug = self._plug, None
            Path(self.port).unlink()
            os.close(stop)
            thread.join()

    def replug(self) -> None:
        self.unplug()
        self._chip = Chip()
        chip_end, host_end = os.openpty()
        tty.setraw(host_end)
        os.set_blocking(chip_end, False)
        Path(self.port).symlink_to(os.ttyname(host_end))
        stopped, stop = os.pipe()
        thread = threading.Thread(target=self._serve, args=(chip_end, host_end, stopped), daemon=True)
        self._plug = thread, stop
        thread.start()

    def _serve(self, chip_end: int, host_end: int, stopped: int) -> None:
        # The host's end is held open here too, or the terminal would hang up between two hosts.
        while stopped not in select.select([chip_end, stopped], [], [])[0]:
            with self._polled, contextlib.suppress(BlockingIOError):
                os.write(chip_end, self._chip.receive(os.read(chip_end, 4096), self._uid))
                self._polled.notify_all()
        for descriptor in (chip_end, host_end, stopped):
            os.close(descriptor)
