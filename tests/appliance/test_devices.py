"""Screens and pins that come late, go away, or are taken."""

import time

from tests.appliance.pi import SERVICE
from tests.appliance.qemu import BOARD, wait_until

SECONDS_TO_BE_FOUND = 5


def test_a_portrait_panel_is_turned_and_its_touch_can_be_plugged_in_late_and_again(machines, players_at):
    pi = machines(size=(480, 800))
    pi.boot(touch=False)
    players, process = players_at(pi), pi.service("MainPID")
    players.look("no-touch")
    for controls in (["skip", "kotatsu"], ["place:5", "back", "menu"]):
        pi.plug_in("virtio-multitouch-pci", "touch", bus=BOARD.touch_bus)
        wait_until(lambda: has_touch(pi), "the kernel to find the touch screen")
        time.sleep(SECONDS_TO_BE_FOUND)
        players.tap(*controls)
        players.look("touched")
        pi.unplug("touch")
        wait_until(lambda: not has_touch(pi), "the touch screen to be gone")
    assert (pi.service("MainPID"), pi.service("NRestarts")) == (process, "0")


def has_touch(pi):
    return "MultiTouch" in pi.run("udevadm settle; cat /proc/bus/input/devices")


def test_a_single_touch_panel_works(pi, players):
    pi.unplug("touch")
    players.agree()
    pi.run_script("single_touch.py", *players.on_panel(*players.position("skip")))
    with players.twin_alone():
        players.tap("skip")
    players.look("home")


def test_a_tap_in_the_same_spot_as_the_last_before_a_restart_lands(pi, players, players_at):
    players.skip_setup().tap("kotatsu")
    players.agree()
    pi.restart_app()
    players = players_at(pi)
    players.tap("kotatsu")
    players.look("seating")


def test_a_busy_pin_costs_that_button_alone_and_only_until_it_is_free(pi, players_at):
    def lit():
        pins = pi.pins()
        return [place for place, pin in enumerate((27, 24, 12, 13, 21), 1) if pins[pin].level]

    pi.run(f"systemctl stop {SERVICE}; systemd-run --unit holder gpioset --chip {BOARD.header_chip} 22=1")
    wait_until(lambda: "gpioset" in pi.describe_pin(22), "the pin to be taken")
    pi.restart_app()
    assert "GPIO22" in pi.journal()
    players = players_at(pi, busy_pins=["GPIO22"])
    players.skip_setup().tap("kotatsu")
    for place in (1, 3, 4, 5):
        players.press(place)
    players.look("without-place-2")
    assert lit() == [1, 3, 4, 5]

    pi.run("systemctl stop holder")
    players.busy_pins.clear()
    wait_until(lambda: (players.wait(1), "Pin fault" not in players.texts())[1], "the twin to take the pin")
    for place in (2, 1, 2, 3, 2, 4, 2, 5, 2, 1):  # Each changes which place is picked, so each is seen.
        players.press(place)
    players.look("all-five")
    assert lit() == [1, 2, 3, 4, 5]
