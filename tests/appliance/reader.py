"""A simulated PN532 behind a USB serial adapter. The kernel's FTDI driver and the app's own are real."""

import threading
from contextlib import suppress
from itertools import count

from bench.simulated_reader import Chip
from tests.appliance.qemu import connect, wait_until

PORT = "/dev/ttyUSB0"
POLLS_TO_SETTLE = 10


class UsbReader:
    def __init__(self, pi):
        self._pi, self._uid = pi, None
        self._leads = (f"lead{number}" for number in count())  # QEMU is slow to free a used one.

    def plug_in(self):
        lead = next(self._leads)
        path = self._pi.folder / lead
        address = {"type": "unix", "data": {"path": str(path)}}
        backend = {"type": "socket", "data": {"addr": address, "server": True, "wait": False}}
        self._pi.ask("chardev-add", id=lead, backend=backend)
        self._chip = Chip()
        threading.Thread(target=self._serve, args=(connect(path), self._chip), daemon=True).start()
        self._pi.plug_in("usb-serial", "reader", chardev=lead)
        self._wait_for_polls(POLLS_TO_SETTLE)

    def unplug(self):
        self._pi.unplug("reader")
        self._uid = None

    def lay(self, uid):
        """Lays a tag on the reader instead of any other, and leaves it there."""
        self._uid = bytes.fromhex(uid)
        self._wait_for_polls(3)

    def _wait_for_polls(self, polls):
        goal = self._chip.polls + polls
        wait_until(lambda: self._chip.polls >= goal, "the app to poll the reader")

    def _serve(self, line, chip):
        with line, suppress(ConnectionError):
            while data := line.recv(4096):
                line.sendall(chip.receive(data, self._uid))
