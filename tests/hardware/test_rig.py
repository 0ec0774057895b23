import subprocess
import sys

import pytest
from gpiozero.pins.mock import MockPin, MockPWMPin

from hardware import gpio
from hardware.rig import RETRY_AFTER, Rig
from hardware.signals import Edge, Fault, Status, StatusChanged, Unavailable
from hardware.wiring import Wiring
from tests.hardware.bench import Bench, eventually


def test_making_a_rig_imports_no_driver():
    code = (
        "import sys; from hardware.rig import Rig, Wiring; Rig(Wiring(reader_port='x')).drain();"
        "print({'gpiozero', 'serial', 'subprocess'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_opening_announces_what_works():
    with Bench() as bench:
        assert [type(signal) for signal in bench.rig.drain()] == [StatusChanged]
        assert bench.rig.status == Status(pins=True, lamps=True, sound="buzzer")
        assert bench.rig.drain() == []


def test_off_a_pi_the_keys_still_work(monkeypatch):
    monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)
    monkeypatch.setattr(gpio, "find_chip", lambda root: None)
    rig = Rig(Wiring(sound="buzzer"), clock=lambda: 1.0)
    rig.open()
    rig.show(frozenset({1}), (1.0,))
    rig.play("win")
    rig.key("1", True)
    assert rig.status == Status(pin_fault=Fault.NO_HEADER)
    assert rig.drain()[-1] == Edge(1, "leave", True, 1.0, keyboard=True)
    rig.close()


def test_the_environment_can_ask_for_mock_pins(monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    rig = Rig(Wiring())
    rig.open()
    assert rig.status == Status(pins=True, lamps=True, sound="buzzer")
    rig.close()


def test_a_buzzer_that_fails_leaves_the_rest_working():
    with Bench(pin_class=MockPin) as bench:
        assert bench.rig.status == Status(True, Fault.PINS_FAILED, lamps=True, lost_pins={18})


@pytest.mark.parametrize("busy", [22, 24, 18], ids=["button", "lamp", "buzzer"])
def test_a_pin_that_another_program_holds_costs_only_itself_until_it_is_free(busy):
    class BusyPin(MockPWMPin):
        held = f"GPIO{busy}"

        def __init__(self, factory, info):
            if info.name == self.held:
                raise Unavailable(Fault.PINS_BUSY)
            super().__init__(factory, info)

    with Bench(pin_class=BusyPin) as bench:
        sound = "none" if busy == 18 else "buzzer"
        assert bench.rig.status == Status(True, Fault.PINS_BUSY, lamps=True, sound=sound, lost_pins={busy})
        bench.pin(17).drive_low()
        bench.rig.show(frozenset({1, 2}))
        assert [edge.place for edge in bench.edges(after=0.03)] == [1] and bench.pin(27).state
        BusyPin.held = None
        bench.now += RETRY_AFTER
        eventually(lambda: bench.rig.status == Status(pins=True, lamps=True, sound="buzzer"))
        bench.pin(22).drive_low()
        assert [edge.place for edge in bench.edges(after=0.03)] == [2] and bench.lit() == {1, 2}


def test_a_header_that_appears_after_the_start_is_taken_up(monkeypatch):
    monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)
    monkeypatch.setattr(gpio, "find_chip", lambda root: None)
    now = [0.0]
    rig = Rig(Wiring(sound="buzzer"), clock=lambda: now[0])
    rig.open()
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    now[0] += RETRY_AFTER
    eventually(lambda: rig.status == Status(pins=True, lamps=True, sound="buzzer"))
    rig.close()


def test_pins_that_fail_in_mid_game_release_their_buttons_and_raise_nothing():
    class FailingPin(MockPWMPin):
        broken = False

        def _get_state(self):
            if self.broken:
                raise OSError("gone")
            return super()._get_state()

    with Bench(pin_class=FailingPin) as bench:
        bench.pin(17).drive_low()
        bench.edges(after=1)
        FailingPin.broken = True
        assert bench.edges() == [Edge(1, "leave", False, 101.0)]
        assert (bench.rig.status.pins, bench.rig.status.pin_fault) == (False, Fault.PINS_FAILED)


def test_a_rig_closed_before_its_opening_thread_ran_stays_closed():
    bench = Bench()
    bench.rig.close()
    bench.rig.open()
    assert not bench.factory.pins
