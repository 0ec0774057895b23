import pytest
from gpiozero.pins.mock import MockPWMPin

from hardware.signals import Edge, InputChange
from hardware.wiring import RESERVED, Wiring
from tests.hardware.bench import Bench


@pytest.fixture
def bench():
    with Bench() as bench:
        yield bench


def test_listening_reads_every_free_pin_drives_none_and_leaves_the_reserved_ones_alone(bench):
    bench.rig.show(frozenset({1, 2, 3, 4, 5}))
    bench.rig.rewire(Wiring(), listening=True)
    bench.rig.play("win")
    touched = {int(info.name.removeprefix("GPIO")): pin for info, pin in bench.factory.pins.items()}
    assert touched.keys() == set(range(28)) - RESERVED.keys()
    assert {(pin.function, pin.pull) for pin in touched.values()} == {("input", "up")}


class HeldLow(MockPWMPin):
    """A transistor's base or a closed switch: pulling it up only sends a current through it."""

    conducts = True

    def drive_high(self):
        if not self.conducts:
            super().drive_high()


@pytest.mark.parametrize("number", [27, 18, 9], ids=["lamp", "buzzer", "unused"])
def test_listening_leaves_no_current_in_a_transistor_and_still_hears_a_switch_there(number):
    bench = Bench()
    pin = bench.factory.pin(number, pin_class=HeldLow)
    with bench:
        bench.rig.rewire(Wiring(), listening=True)
        assert bench.signals(after=1) == [InputChange(number, True, 100.0, True)]
        assert (pin.function, pin.pull) == ("input", "down")
        pin.conducts = False
        lifted = bench.signals(after=1) + bench.signals(after=1)
        pin.drive_low()
        assert [change.closed for change in lifted + bench.signals(after=1)] == [False, True]
        assert (pin.pull, bench.rig.status.pin_fault) == ("up", "")


def test_listening_names_the_pin_or_key_and_sends_no_edges(bench):
    bench.rig.rewire(Wiring(switches=True), listening=True)
    assert bench.signals(after=1) == []
    bench.pin(27).drive_low()
    bench.now += 1
    bench.pin(17).drive_low()
    bench.now += 1
    bench.rig.key("left", True)
    assert bench.signals() == [
        InputChange(27, True, 101.0),
        InputChange(17, True, 102.0),
        InputChange("left", True, 103.0),
    ]


def test_a_button_that_is_down_comes_up_and_is_found_closed_when_listening_begins(bench):
    bench.pin(17).drive_low()
    bench.signals(after=1)
    bench.rig.rewire(Wiring(), listening=True)
    assert bench.signals(after=1) == [Edge(1, "leave", False, 101.0), InputChange(17, True, 101.0, True)]


def test_a_new_wiring_applies_at_once_and_lets_go_of_the_old_pins(bench):
    bench.rig.show(frozenset({1, 2}))
    bench.rig.rewire(Wiring(leave_pins=(27, None, 9), lamp_pins=(None, 17), leave_keys=("numpad7",)))
    assert (bench.pin(17).function, bench.pin(17).state, bench.pin(24).function) == ("output", 1, "input")
    bench.now += 1
    for pin in (27, 22, 9):
        bench.pin(pin).drive_low()
    assert [edge.place for edge in bench.edges(after=1)] == [3, 1]
    assert (bench.rig.key("numpad7", True), bench.rig.key("1", True)) == (True, False)


def test_a_change_of_sound_does_not_disturb_a_button_that_is_held(bench):
    bench.pin(17).drive_low()
    bench.edges(after=1)
    bench.rig.rewire(Wiring(sound="none", volume=10))
    assert bench.edges(after=1) == [] and bench.rig.status.sound == "none"


def test_a_wiring_given_before_the_rig_opens_is_the_one_opened():
    bench = Bench()
    bench.rig.rewire(Wiring(leave_pins=(9,), lamp_pins=(), sound="none"))
    assert not bench.factory.pins
    with bench:
        assert [info.name for info in bench.factory.pins] == ["GPIO9"]
