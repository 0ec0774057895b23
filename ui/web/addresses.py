"""Where a phone can reach this computer. It asks the kernel, and sends nothing."""

import ipaddress
import socket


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
    """The first IPv4 address of each that is connected."""
    import psutil  # Only once the address is to be shown, so that the start does not wait for it.

    connected = {name for name, link in psutil.net_if_stats().items() if link.isup}
    return {
        name: one.address
        for name, addresses in psutil.net_if_addrs().items()
        for one in reversed(addresses)
        if name in connected and one.family == socket.AF_INET
    }
