"""Joins by LINK as the phone with SECRET, taps each CONTROL, and prints the last screen as JSON."""

import json
import sys
import time

from simulated_phone import SimulatedPhone


def wait_until(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline, phone.shown
        time.sleep(0.1)


link, secret, *controls = sys.argv[1:]
phone = SimulatedPhone(link, secret=secret)
wait_until(phone.read)
for control in controls:
    wait_until(lambda control=control: json.dumps(control.partition(":")[0]) in json.dumps(phone.read()))
    time.sleep(1)  # A control ignores taps for a moment after it appears.
    phone.read()
    phone.tap(control)
    wait_until(phone.is_answered)
print(json.dumps(phone.read()))
phone.close()
