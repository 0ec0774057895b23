"""The date and the time zone, which a Pi with no network gets wrong.

Each setter returns why it failed, or None. It waits for systemd, which can take a second.
"""

import time
from datetime import datetime
from pathlib import Path

from hardware.host import sysfs, system
from hardware.host.paths import ROOT

YEARS = range(2025, 2100)
ZONE_FOLDER = "usr/share/zoneinfo"


def is_synchronised(root: Path = ROOT) -> bool:
    """Whether the time has come from the network since boot, in which case there is no need to set it."""
    return (root / "run/systemd/timesync/synchronized").exists()


def set_time(moment: datetime) -> str | None:
    """A `moment` with no zone is local time. Monotonic time, and so every countdown, is untouched."""
    if moment.year not in YEARS:
        return f"the year must be from {YEARS[0]} to {YEARS[-1]}"
    # timedated would refuse while it is waiting for a time server, as an offline Pi always is.
    return system.start_unit(f"kotatsu-clock@{int(moment.timestamp())}.service")


def time_zone(root: Path = ROOT) -> str:
    """Its name, such as Asia/Tokyo."""
    try:
        return str((root / "etc/localtime").readlink()).partition("zoneinfo/")[2] or "UTC"
    except OSError:
        return "UTC"


def time_zones(root: Path = ROOT) -> list[str]:
    """Every country's zones, sorted, and then UTC. The old aliases are left out."""
    return [*sorted(row[2] for row in zone_table(root, "zone.tab")), "UTC"]


def zone_table(root: Path, name: str) -> list[list[str]]:
    lines = sysfs.read(root / ZONE_FOLDER / name).splitlines()
    return [line.split("\t") for line in lines if "\t" in line and not line.startswith("#")]


def set_time_zone(name: str) -> str | None:
    failure = system.ask("timedatectl", "--no-ask-password", "set-timezone", "--", name)
    time.tzset()
    return failure
