"""Reads a touch screen's events straight from the kernel: multi-touch protocol B, or single touch."""

import fcntl
import os
import struct
from dataclasses import dataclass
from typing import Literal, NamedTuple

from hardware.host.display import ABS_MT_POSITION_X, ABS_MT_SLOT, ABS_X, BTN_TOUCH, TouchDevice

# From linux/input.h and linux/input-event-codes.h.
EV_SYN, EV_KEY, EV_ABS = 0, 1, 3
SYN_REPORT, SYN_DROPPED = 0, 3
ABS_MT_TOOL_TYPE, ABS_MT_TRACKING_ID = 0x37, 0x39
MT_TOOL_PALM = 2
EVIOCGABS, EVIOCGMTSLOTS = 0x40, 0x0A
EVENT = struct.Struct("llHHi")


class FingerChange(NamedTuple):
    phase: Literal["begin", "update", "end"]
    slot: int
    """Which finger, among those that are down."""
    x: float
    y: float
    """From 0 to 1, from the panel's top left."""
    at: float = 0.0
    """When the kernel saw it, by the wall clock."""


class _Axis(NamedTuple):
    value: int
    lowest: int
    highest: int

    def fraction(self, value: int) -> float:
        return min(max((value - self.lowest) / max(self.highest - self.lowest, 1), 0), 1)


@dataclass
class _Slot:
    position: list[int]
    tool: int = 0
    finger: int | None = None
    reported: int | None = None
    moved: bool = False


class TouchReader:
    """Opening and reading raise OSError when the device is gone."""

    def __init__(self, device: TouchDevice) -> None:
        self._multitouch = device.multitouch
        x = ABS_MT_POSITION_X if device.multitouch else ABS_X
        self._position_codes = (x, x + 1)
        self._dropping = False
        self._file = os.open(device.device, os.O_RDONLY | os.O_NONBLOCK)
        try:
            self._ask_for_state()
        except OSError:
            self.close()
            raise

    def read(self) -> list[FingerChange]:
        """What has happened since the last call. It never waits."""
        try:
            events = os.read(self._file, 1024 * EVENT.size)
        except BlockingIOError:
            return []
        changes = []
        for seconds, microseconds, kind, code, value in EVENT.iter_unpack(events):
            if (kind, code) == (EV_SYN, SYN_DROPPED):
                self._dropping = True
            elif (kind, code) == (EV_SYN, SYN_REPORT):
                found = self._recover() if self._dropping else self._report()
                changes += [change._replace(at=seconds + microseconds / 1e6) for change in found]
            elif not self._dropping:
                self._take(kind, code, value)
        return changes

    def lift_all(self) -> list[FingerChange]:
        for slot in self._slots:
            slot.finger = None
        return self._report()

    def close(self) -> None:
        os.close(self._file)

    def _ask_for_state(self) -> None:
        """The kernel sends only what differs from the last touch, even one from before we were listening."""
        self._axes = [self._axis(code) for code in self._position_codes]
        if self._multitouch:
            self._current, _, last = self._axis(ABS_MT_SLOT)
            codes = (*self._position_codes, ABS_MT_TOOL_TYPE)
            values = (self._ask(EVIOCGMTSLOTS, code, *[0] * (last + 1))[1:] for code in codes)
            self._slots = [_Slot([x, y], tool) for x, y, tool in zip(*values, strict=True)]
        else:
            self._current, self._slots = 0, [_Slot([axis.value for axis in self._axes])]

    def _axis(self, code: int) -> _Axis:
        return _Axis(*self._ask(EVIOCGABS + code, *[0] * 6)[:3])

    def _ask(self, number: int, *integers: int) -> tuple[int, ...]:
        layout = struct.Struct(f"{len(integers)}i")
        request = 2 << 30 | layout.size << 16 | ord("E") << 8 | number
        return layout.unpack(fcntl.ioctl(self._file, request, layout.pack(*integers)))

    def _take(self, kind: int, code: int, value: int) -> None:
        slot = self._slots[self._current]
        if kind == EV_ABS and code in self._position_codes:
            slot.position[self._position_codes.index(code)], slot.moved = value, True
        elif not self._multitouch:
            if (kind, code) == (EV_KEY, BTN_TOUCH):
                slot.finger = value or None
        elif (kind, code) == (EV_ABS, ABS_MT_SLOT):
            self._current = value
        elif (kind, code) == (EV_ABS, ABS_MT_TRACKING_ID):
            slot.finger = None if value < 0 else value
        elif (kind, code) == (EV_ABS, ABS_MT_TOOL_TYPE):
            slot.tool = value

    def _report(self) -> list[FingerChange]:
        changes = []
        for number, slot in enumerate(self._slots):
            x, y = map(_Axis.fraction, self._axes, slot.position)
            if slot.tool == MT_TOOL_PALM:
                slot.finger = None  # For good: a palm may pass for a finger again as it lifts.
            if slot.finger != slot.reported:
                if slot.reported is not None:
                    changes.append(FingerChange("end", number, x, y))
                if slot.finger is not None:
                    changes.append(FingerChange("begin", number, x, y))
            elif slot.moved and slot.finger is not None:
                changes.append(FingerChange("update", number, x, y))
            slot.reported, slot.moved = slot.finger, False
        return changes

    def _recover(self) -> list[FingerChange]:
        """The kernel's queue overflowed, so what we know of the fingers is out of date."""
        self._dropping = False
        ended = self.lift_all()
        self._ask_for_state()
        return ended
