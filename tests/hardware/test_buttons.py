import gc
import time

import pytest
from gpiozero.pins.mock import MockFactory, MockPWMPin

from hardware.buttons import LOST_AFTER, Buttons, edge_time
from hardware.signals import Edge
from hardware.wiring import Wiring
from tests.hardware.bench import Bench, eventually


@pytest.fixture
def bench():
    with Bench(per_seat=2) as bench:
        yield bench


def test_every_button_reports_its_place_and_role(bench):
    gc.collect()  # gpiozero holds handlers weakly.
    for (place, role), pin in bench.rig.wiring.buttons.items():
        at = bench.now
        bench.pin(pin).drive_low()
        assert bench.edges(after=0.03) == [Edge(place, role, True, at)]


def test_due_names_the_moment_at_which_a_press_is_believed(bench):
    assert bench.rig.due() is None
    bench.pin(17).drive_low()
    assert bench.edges(after=0.01) == []
    bench.now = bench.rig.due()
    assert bench.edges() == [Edge(1, "leave", True, 100.0)]
    assert bench.rig.due() is None


def test_presses_during_a_stall_keep_their_times_and_order(bench):
    for now, drive in [
        (101.0, bench.pin(26).drive_low),
        (101.1, bench.pin(17).drive_low),
        (101.2, bench.pin(17).drive_high),
    ]:
        bench.now = now
        drive()
    assert [(e.place, e.down, e.at) for e in bench.edges(after=1)] == [
        (5, True, 101.0),
        (1, True, 101.1),
        (1, False, 101.2),
    ]


def test_a_button_that_is_down_at_the_start_is_reported():
    class StuckPin(MockPWMPin):
        def drive_high(self):
            if self.info.name != "GPIO22":
                super().drive_high()

    with Bench(pin_class=StuckPin) as bench:
        assert bench.edges(after=0.03) == [Edge(2, "leave", True, 100.0)]


def test_a_lost_release_heals(bench):
    bench.pin(17).drive_low()
    bench.edges(after=0.1)
    bench.pin(17).edges = "none"
    bench.pin(17).drive_high()
    assert bench.edges() == []
    noticed, bench.now = bench.now, bench.rig.due()
    assert bench.edges() == [Edge(1, "leave", False, noticed)]


def test_a_spike_whose_end_was_lost_is_no_press(bench):
    bench.pin(17).edges = "falling"
    bench.pin(17).drive_low()
    bench.pin(17).drive_high()
    assert bench.edges(after=0.5) + bench.edges(after=2 * LOST_AFTER) + bench.edges(after=1) == []
    assert bench.rig.due() is None


def test_a_lost_press_wakes_a_consumer_that_never_asks():
    wakes = []
    with Bench(wake=lambda: wakes.append(True)) as bench:
        wakes.clear()
        bench.pin(5).edges = "none"
        bench.pin(5).drive_low()
        eventually(bench.rig.due)
        bench.now += 1
        eventually(lambda: wakes)
        assert bench.edges() == [Edge(3, "leave", True, 100.0)]


def test_pulling_a_piece_off_its_switch_is_down_and_keys_are_not_inverted():
    with Bench(switches=True) as bench:
        for pin in bench.rig.wiring.leave_pins:
            bench.pin(pin).drive_low()
        assert bench.edges(after=1) == []
        bench.pin(22).drive_high()
        bench.rig.key("1", True)
        assert {(e.place, e.down) for e in bench.edges(after=1)} == {(1, True), (2, True)}


def test_keys_work_before_the_rig_is_open_and_ignore_repeats():
    bench = Bench()
    assert [bench.rig.key(name, True) for name in ("3", "3", "W", "x", "")] == [True] * 3 + [False] * 2
    assert bench.edges() == [Edge(3, "leave", True, 100.0, True), Edge(2, "stay", True, 100.0, True)]
    bench.rig.release_keys()
    assert [(e.place, e.down) for e in bench.edges()] == [(3, False), (2, False)]


def test_a_button_is_down_while_its_key_or_its_pin_is(bench):
    bench.rig.key("1", True)
    bench.pin(17).drive_low()
    assert bench.edges(after=1) == [Edge(1, "leave", True, 100.0, keyboard=True)]
    bench.rig.release_keys()
    assert bench.edges(after=1) == []
    bench.pin(17).drive_high()
    assert bench.edges(after=1) == [Edge(1, "leave", False, 102.0)]


def test_an_edge_that_python_hears_late_keeps_the_kernels_time():
    factory, edges = MockFactory(), []
    buttons = Buttons(Wiring(), time.monotonic, edges.append, lambda: None)
    buttons.attach(factory)
    now = time.monotonic()
    factory.pin(17).when_changed(now - 0.5, 0)
    factory.pin(17).when_changed(now - 0.4, 1)
    buttons.settle()
    assert [edge.at - now for edge in edges] == pytest.approx([-0.5, -0.4])


@pytest.mark.parametrize(("stamp", "at"), [(49.75, 49.75), (1e9 - 0.25, 49.75), (3.0, 50.0), (51.0, 50.0)])
def test_a_stamp_is_trusted_only_if_it_fits_a_known_clock(stamp, at):
    assert edge_time(stamp, monotonic=50.0, wall=1e9) == at
