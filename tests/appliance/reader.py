"""A simulated PN532 behind a USB serial adapter. The kernel's FTDI driver and the app's own are real."""

import threading
from contextlib import suppress

from hardware.pn532.simulator import Chip
from tests.appliance.qemu import connect, wait_until

PORT = "/dev/ttyUSB0"
POLLS_TO_SETTLE = 10


class UsbReader:
    def __init__(self, pi):
        self._pi, self._uid = pi, None

    def plug_in(self):
        path = self._pi.folder / "reader"
        address = {"type": "unix", "data": {"path": str(path)}}
        backend = {"type": "socket", "data": {"addr": address, "server": True, "wait": False}}
        self._pi.ask("chardev-add", id="reader", backend=backend)
        self._chip = Chip()
        threading.Thread(target=self._serve, args=(connect(path), self._chip), daemon=True).start()
        self._pi.plug_in("usb-serial", "reader", chardev="reader")
        self._wait_for_polls(POLLS_TO_SETTLE)

    def unplug(self):
        self._pi.unplug("reader")
        self._pi.ask("chardev-remove", id="reader")

    def lay(self, uid):
        """Lays a tag on the reader instead of any other, and leaves it there."""
        self._uid = bytes.fromhex(uid)
        self._wait_for_polls(3)

    def _wait_for_polls(self, count):
        goal = self._chip.polls + count
        wait_until(lambda: self._chip.polls >= goal, "the app to poll the reader")

    def _serve(self, line, chip):
        with line, suppress(ConnectionError):
            while data := line.recv(4096):
                line.sendall(chip.receive(data, self._uid))
