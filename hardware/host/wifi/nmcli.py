"""NetworkManager, through its own command. Anyone may read from it, and only the helper changes anything."""

import os
import subprocess

from hardware.host.wifi.messages import Network, Security, WifiError, WifiFault

WAIT_SECONDS = 60
# nmcli has one status for every failure to connect, so its words have to tell them apart.
_FAULTS = {
    "Secrets were required": WifiFault.WRONG_PASSWORD,
    "could not be found": WifiFault.NOT_FOUND,
    "IP configuration could not be reserved": WifiFault.NO_ADDRESS,
    "NetworkManager is not running": WifiFault.NO_MANAGER,
    "Could not create NMClient": WifiFault.NO_MANAGER,
}


def nmcli(*arguments: str) -> str:
    try:
        done = subprocess.run(
            ["nmcli", "--escape", "no", "--wait", str(WAIT_SECONDS), *arguments],
            env={**os.environ, "LC_ALL": "C.UTF-8"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
        )
    except FileNotFoundError:
        raise WifiError(WifiFault.NO_MANAGER) from None
    if done.returncode:
        error = next((line for line in done.stderr.splitlines() if line.startswith("Error")), done.stderr)
        raise WifiError(next((_FAULTS[words] for words in _FAULTS if words in error), WifiFault.OTHER), error)
    return done.stdout.removesuffix("\n")


def is_ready(radio: str) -> bool:
    """The states below 30 are those of a radio that is off, or has only just been turned on."""
    return int(nmcli("-g", "GENERAL.STATE", "device", "show", radio).split()[0]) >= 30


def profile_in_use(radio: str) -> str:
    """Its UUID, or nothing."""
    rows = _rows("DEVICE,UUID", "connection", "show", "--active")
    return next((uuid for device, uuid in rows if device == radio), "")


def network_name(profile: str) -> str:
    return nmcli("-g", "802-11-wireless.ssid", "connection", "show", "uuid", profile)


def profiles() -> dict[str, str]:
    """The name of each Wi-Fi profile by its UUID, with the one that was used last at the end."""
    rows = sorted(_rows("TIMESTAMP,TYPE,UUID,NAME", "connection", "show"), key=lambda row: int(row[0]))
    return {uuid: name for _used, kind, uuid, name in rows if kind == "802-11-wireless"}


def saved_networks() -> dict[str, str]:
    """A profile for each, by the network's name."""
    return {network_name(uuid): uuid for uuid in profiles()}


def scan(radio: str) -> tuple[Network, ...]:
    """Each named network once, the strongest first."""
    rows = _rows(
        "SIGNAL,MODE,SECURITY,SSID-HEX", "device", "wifi", "list", "ifname", radio, "--rescan", "yes"
    )
    saved, found = saved_networks(), dict[bytes, Network]()
    for signal, mode, security, digits in sorted(rows, key=lambda row: -int(row[0])):
        if mode == "Infra" and (ssid := bytes.fromhex(digits)).strip(b"\0"):
            is_saved = ssid.decode(errors="replace") in saved
            found.setdefault(ssid, Network(ssid, _security(security), int(signal), is_saved))
    return tuple(found.values())


def _security(offered: str) -> Security:
    """WPA2 where WPA3 is offered beside it, since not every Pi's radio can do WPA3."""
    if "802.1X" in offered or "WEP" in offered:
        return "unsupported"
    if "WPA1" in offered or "WPA2" in offered:
        return "wpa-psk"
    return "sae" if "WPA3" in offered else "owe" if offered == "OWE" else "open"


def _rows(fields: str, *arguments: str) -> list[list[str]]:
    """Only the last field may hold a colon."""
    colons = fields.count(",")
    lines = nmcli("-g", fields, *arguments).split("\n")
    return [line.split(":", colons) for line in lines if line.count(":") >= colons]
