"""A USB stick for the virtual machine: a file with a partition table and a file system."""

import shlex
import subprocess
from itertools import count

from tests.appliance.images import tool
from tests.appliance.qemu import wait_until

DEVICE = "/dev/disk/by-label/FAMILY"
_numbers = count()


class UsbStick:
    def __init__(self, folder, file_system, megabytes=40):
        """`file_system` is vfat or exfat."""
        self.file = folder / f"stick{next(_numbers)}.img"
        label, kind = ("-n", "c") if file_system == "vfat" else ("-L", "7")
        script = f"""
            truncate -s {megabytes}M {self.file}.part; mkfs.{file_system} {label} FAMILY {self.file}.part
            dd if={self.file}.part of={self.file} bs=1M seek=1
            echo 'start=2048,type={kind}' | sfdisk {self.file}
        """
        subprocess.run(tool("sh", "-ec", script), check=True, capture_output=True)

    def plug_into(self, pi, *, read_only=False):
        self._pi, self._name = pi, f"stick{next(_numbers)}"
        file = {"driver": "file", "filename": str(self.file), "locking": "off"}  # A pulled one stays open.
        pi.ask("blockdev-add", driver="raw", file=file, **{"node-name": self._name, "read-only": read_only})
        pi.plug_in("usb-storage", self._name, drive=self._name, removable=True)
        wait_until(self._is_seen, "the stick to be seen")
        pi.run("udevadm settle")

    def pull(self):
        self._pi.unplug(self._name)
        wait_until(lambda: not self._is_seen(), "the stick to be gone")
        self._pi.run("udevadm settle")

    def run(self, command):
        """In the stick's top folder, as on another computer: the app does not see it mounted."""
        script = f"mount {DEVICE} /mnt; trap 'umount /mnt' EXIT; (cd /mnt; {command})"
        return self._pi.run(f"unshare --mount bash -c {shlex.quote(script)}")

    def _is_seen(self):
        return self._pi.attempt(f"test -L {DEVICE}")[0] == 0
