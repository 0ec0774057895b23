"""A touch screen's device, as a FIFO. Like the kernel, it sends only the values that have changed."""

import os
import struct
from itertools import count

from hardware.host.touch import EVENT
from tests.hardware.host.machine import add_input

EV_SYN, EV_KEY, EV_ABS = 0, 1, 3
ABS_X, ABS_Y, ABS_MT_SLOT, ABS_MT_X, ABS_MT_Y, ABS_MT_ID = 0x00, 0x01, 0x2F, 0x35, 0x36, 0x39
ABS_MT_TOOL, BTN_TOUCH = 0x37, 0x14A
FINGER, PALM = 0, 2
RANGE = 4000  # USB panels count like this, whatever their pixels.
SLOTS = 5


class Panel:
    def __init__(self, root, kind="multitouch", event="event3"):
        self.multitouch = kind == "multitouch"
        self.seconds = 0
        self.device = add_input(root, event, kind)
        self.device.unlink()
        os.mkfifo(self.device)
        self._kernel = os.open(self.device, os.O_RDWR)
        self._values, self._slot, self._ids = {}, 0, count()

    def tap(self, x, y, slot=0):
        self.land(x, y, slot)
        self.lift(slot)

    def land(self, x, y, slot=0, tool=FINGER):
        down = (EV_ABS, ABS_MT_ID, next(self._ids)) if self.multitouch else (EV_KEY, BTN_TOUCH, 1)
        self.move(x, y, slot, down, tool=tool)

    def move(self, x, y, slot=0, *more, tool=FINGER):
        codes = (ABS_MT_X, ABS_MT_Y) if self.multitouch else (ABS_X, ABS_Y)
        values = {(code, slot): round(share * RANGE) for code, share in zip(codes, (x, y), strict=True)}
        values[ABS_MT_TOOL, slot] = tool
        changed = [
            (EV_ABS, key[0], value) for key, value in values.items() if self._values.get(key, 0) != value
        ]
        self._values |= values
        self._report(slot, *more, *changed)

    def lift(self, slot=0):
        self._report(slot, (EV_ABS, ABS_MT_ID, -1) if self.multitouch else (EV_KEY, BTN_TOUCH, 0))

    def lose_events(self, *, say_so=False):
        os.read(self._kernel, 65536)
        if say_so:
            os.write(self._kernel, EVENT.pack(0, 0, EV_SYN, 3, 0) + EVENT.pack(0, 0, EV_SYN, 0, 0))

    def ioctl(self, _file, request, given):
        number = request & 0xFF
        if number == 0x0A:  # EVIOCGMTSLOTS
            (code,) = struct.unpack_from("i", given)
            return struct.pack(
                f"{SLOTS + 1}i", code, *(self._values.get((code, slot), 0) for slot in range(SLOTS))
            )
        if number == 0x40 + ABS_MT_SLOT:  # EVIOCGABS
            return struct.pack("6i", self._slot, 0, SLOTS - 1, 0, 0, 0)
        if number in (0x40 + ABS_X, 0x40 + ABS_Y, 0x40 + ABS_MT_X, 0x40 + ABS_MT_Y):
            return struct.pack("6i", self._values.get((number - 0x40, 0), 0), 0, RANGE, 0, 0, 0)
        return given

    def _report(self, slot, *events):
        if slot != self._slot:
            self._slot, events = slot, ((EV_ABS, ABS_MT_SLOT, slot), *events)
        os.write(
            self._kernel, b"".join(EVENT.pack(self.seconds, 0, *event) for event in (*events, (EV_SYN, 0, 0)))
        )
