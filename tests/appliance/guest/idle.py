"""Prints the service's share of a core, and its wake-ups a second, over SECONDS."""

import re
import sys
import time
from pathlib import Path

THREADS = Path("/sys/fs/cgroup/system.slice/kotatsu-companion.service/cgroup.threads")


def counts():
    threads = [Path("/proc", number) for number in THREADS.read_text().split()]
    busy = sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9
    sleeps = (
        re.search(r"\nvoluntary_ctxt_switches:\s*(\d+)", (thread / "status").read_text())
        for thread in threads
    )
    return busy, sum(int(found[1]) for found in sleeps)


seconds, before = float(sys.argv[1]), counts()
time.sleep(seconds)
busy, wakes = ((now - then) / seconds for now, then in zip(counts(), before, strict=True))
print(f"{busy:.1%} of a core, {wakes:.0f} wake-ups a second")
