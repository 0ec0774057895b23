"""Plugs in a single-touch panel of 800x480, taps it at X and Y, and unplugs it."""

import fcntl
import os
import struct
import subprocess
import sys
import time

EV_SYN, EV_KEY, EV_ABS, BTN_TOUCH = 0, 1, 3, 0x14A
UI_SET_EVBIT, UI_SET_KEYBIT = 0x40045564, 0x40045565
UI_ABS_SETUP, UI_DEV_SETUP, UI_DEV_CREATE = 0x401C5504, 0x405C5503, 0x5501
SECONDS_TO_BE_FOUND = 5

x, y = (round(float(argument)) for argument in sys.argv[1:])
panel = os.open("/dev/uinput", os.O_WRONLY)
for request, bit in (UI_SET_EVBIT, EV_KEY), (UI_SET_EVBIT, EV_ABS), (UI_SET_KEYBIT, BTN_TOUCH):
    fcntl.ioctl(panel, request, bit)
for axis, highest in enumerate((799, 479)):
    fcntl.ioctl(panel, UI_ABS_SETUP, struct.pack("H6i", axis, 0, 0, highest, 0, 0, 0))
fcntl.ioctl(panel, UI_DEV_SETUP, struct.pack("4H80sI", 0x18, 0, 0, 0, b"single touch", 0))
fcntl.ioctl(panel, UI_DEV_CREATE)
subprocess.run(["udevadm", "settle"], check=True)
time.sleep(SECONDS_TO_BE_FOUND)
for events in [(EV_KEY, BTN_TOUCH, 1), (EV_ABS, 0, x), (EV_ABS, 1, y)], [(EV_KEY, BTN_TOUCH, 0)]:
    os.write(panel, b"".join(struct.pack("llHHi", 0, 0, *event) for event in (*events, (EV_SYN, 0, 0))))
    time.sleep(1)
