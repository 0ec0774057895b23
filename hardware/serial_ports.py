"""The serial ports that a reader could be on. None is opened, since that alone can reset a board."""

import re
from pathlib import Path
from typing import NamedTuple

_PORT_NAMES = r"/(serial/by-id/usb-[\w#+.:=@-]{1,200}|tty(USB|ACM)[0-9]{1,3}|ttyAMA0|serial0)"


class SerialPort(NamedTuple):
    path: str
    adapter: str | None  # What a USB adapter calls itself. None for the header's port.


def serial_ports(root: Path = Path("/")) -> list[SerialPort]:
    """USB adapters under names that outlast a reboot, then the header's port if it is turned on."""
    lasting = {link.resolve().name: link for link in root.glob("dev/serial/by-id/*")}
    ports = []
    for device in sorted([*root.glob("dev/ttyUSB*"), *root.glob("dev/ttyACM*")]):
        path = lasting.get(device.name, device)
        ports.append(SerialPort(str(path), _adapter_name(path.name)))
    header = root / _header_port(root)
    return [*ports, SerialPort(str(header), None)] if header.exists() else ports


def is_serial_port(path: str, root: Path = Path("/")) -> bool:
    """Whether `serial_ports` could list it, plugged in or not."""
    return bool(re.fullmatch(re.escape(str(root / "dev")) + _PORT_NAMES, path))


def _adapter_name(link: str) -> str:
    """udev names a link like usb-1a86_USB_Serial-if00-port0."""
    return link.removeprefix("usb-").partition("-if")[0].replace("_", " ")


def _header_port(root: Path) -> str:
    # On a Pi 5, serial0 is the debug socket. On the others, ttyAMA0 is Bluetooth.
    try:
        is_pi_5 = b"brcm,bcm2712" in (root / "proc/device-tree/compatible").read_bytes()
    except OSError:
        is_pi_5 = False
    return "dev/ttyAMA0" if is_pi_5 else "dev/serial0"
