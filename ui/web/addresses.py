"""Where a phone can reach this computer. It asks the kernel, and sends nothing."""

import fcntl
import ipaddress
import socket
import struct
from contextlib import suppress

_GET_FLAGS, _GET_ADDRESS = 0x8913, 0x8915
_RUNNING = 0x40


def origins(listening_on: str, port: int) -> list[str]:
    everywhere = listening_on in ("0.0.0.0", "::")
    hosts = likeliest_first(_interfaces()) if everywhere else [listening_on]
    ending = "" if port == 80 else f":{port}"
    return [f"http://[{host}]{ending}" if ":" in host else f"http://{host}{ending}" for host in hosts]


def likeliest_first(interfaces: dict[str, str]) -> list[str]:
    """Wi-Fi, then a cable, then bridges and tunnels; and last an address that no router gave out."""

    def order(name: str) -> tuple[bool, bool, bool]:
        address = ipaddress.ip_address(interfaces[name])
        return address.is_link_local, not name.startswith("wl"), not name.startswith("e")

    addresses = (interfaces[name] for name in sorted(interfaces, key=order))
    return [address for address in addresses if not ipaddress.ip_address(address).is_loopback]


def _interfaces() -> dict[str, str]:
    """The IPv4 address of each that is connected."""
    found = {}
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as kernel:
        for _index, name in socket.if_nameindex():
            request = struct.pack("40s", name.encode())
            with suppress(OSError):
                if struct.unpack_from("H", fcntl.ioctl(kernel, _GET_FLAGS, request), 16)[0] & _RUNNING:
                    found[name] = socket.inet_ntoa(fcntl.ioctl(kernel, _GET_ADDRESS, request)[20:24])
    return found
