"""`make appliance-bench`: how soon the first picture comes, and what an idle table costs."""

import statistics
import time

from tests.appliance import images
from tests.appliance.pi import resume
from tests.appliance.qemu import wait_until

BOOTS = 5
IDLE_SECONDS = 20


def seconds_until_active(pi, unit):
    return int(pi.service("ActiveEnterTimestampMonotonic", unit)) / 1e6


def measure_start(pi):
    """The prompt itself shows a little after its unit starts, so this ratio errs on the high side."""
    pi.reboot()
    login = seconds_until_active(pi, "serial-getty@ttyS0")
    picture = seconds_until_active(pi, "kotatsu-companion")
    print(
        f"login prompt {login:.1f} s, first picture {picture:.1f} s, ratio {picture / login:.2f}", flush=True
    )
    return picture / login


def measure_idle(pi):
    pi.configure("[display]\ndim_after_minutes = 1\n")
    time.sleep(5)
    print("idle:", pi.run_script("idle.py", IDLE_SECONDS))
    wait_until(lambda: pi.run("cat /sys/class/backlight/*/brightness") != "255", "the screen to dim")
    time.sleep(5)
    print("idle and dimmed:", pi.run_script("idle.py", IDLE_SECONDS))


def main():
    with images.exclusive_use():
        pi = resume(images.fresh_install())
        try:
            print(f"median ratio {statistics.median(measure_start(pi) for _ in range(BOOTS)):.2f}")
            measure_idle(pi)
        finally:
            pi.discard()


if __name__ == "__main__":
    main()
