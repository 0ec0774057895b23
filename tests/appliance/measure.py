"""`make appliance-bench`: how soon the first picture comes, and what an idle table costs."""

import statistics
import time
from contextlib import contextmanager

from tests.appliance import images
from tests.appliance.pi import resume
from tests.appliance.qemu import BOARD, wait_until

BOOTS = 5
IDLE_SECONDS = 20


def seconds_until_active(pi, unit):
    return int(pi.service("ActiveEnterTimestampMonotonic", unit)) / 1e6


@contextmanager
def after_one_boot():
    pi = resume(images.fresh_install())
    try:
        yield pi
    finally:
        pi.discard()


def measure_second_boot():
    """The prompt itself shows a little after its unit starts, so this ratio errs on the high side."""
    with after_one_boot() as pi:
        pi.reboot()
        login = seconds_until_active(pi, f"serial-getty@{BOARD.serial_port}")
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
        print(f"median ratio {statistics.median(measure_second_boot() for _ in range(BOOTS)):.2f}")
        with after_one_boot() as pi:
            measure_idle(pi)


if __name__ == "__main__":
    main()
