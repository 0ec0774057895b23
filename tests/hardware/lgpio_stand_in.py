"""As much of lgpio as gpiozero needs, with the real one's habits. A test copies it to lgpio.py."""

import os

os.chdir(os.environ["LG_WD"])
os.mkfifo(".lgd-nfy0")

SET_PULL_UP, SET_PULL_DOWN, SET_PULL_NONE = 32, 64, 128
RISING_EDGE, FALLING_EDGE, BOTH_EDGES = 1, 2, 3
OUTPUT = 2
GPIO_BUSY = -79

busy, claimed, alerts, callbacks = set(), {}, [], []
asleep = True


class error(Exception):
    pass


def error_text(number):
    return {GPIO_BUSY: "GPIO busy"}[number]


def gpiochip_open(chip):
    return 1


def gpio_free(handle, pin):
    global asleep
    claimed.pop(pin, None)
    if pin in alerts:
        asleep = asleep or pin == alerts[-1]
        alerts.remove(pin)


def gpio_claim_input(handle, pin, flags=0):
    if pin in busy:
        raise error(error_text(GPIO_BUSY))
    gpio_free(handle, pin)
    claimed[pin] = flags


def gpio_claim_output(handle, pin):
    gpio_claim_input(handle, pin, OUTPUT)


def gpio_claim_alert(handle, pin, edges, flags):
    global asleep
    gpio_claim_input(handle, pin, flags)
    alerts.append(pin)
    asleep = False


def gpio_get_mode(handle, pin):
    return claimed[pin]


def gpio_read(handle, pin):
    return claimed[pin] == SET_PULL_UP


def gpio_write(handle, pin, level):
    assert claimed[pin] == OUTPUT


class callback:
    def __init__(self, handle, pin, edges, function):
        self.pin, self.function = pin, function
        callbacks.append(self)

    def cancel(self):
        callbacks.remove(self)


def edge(pin):
    """Runs the pin's callbacks, as the real one's thread would, and says whether there were any."""
    listening = [entry for entry in callbacks if entry.pin == pin]
    for entry in listening:
        entry.function(0, pin, 1, 0)
    return bool(listening)
