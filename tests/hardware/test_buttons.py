import gc
import time

import pytest
from gpiozero.pins.mock import MockFactory, MockPWMPin

from hardware.contact import LOST_AFTER, NOISY_FOR, SILENT_AFTER, edge_time
from hardware.rig import Rig
from hardware.signals import Edge, Fault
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
        assert bench.edges(after=0.03) == [Edge(2, "leave", True, 99.0, already=True)]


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
        assert [(edge.down, edge.already) for edge in bench.edges(after=1)] == [(True, True)] * 5 + [
            (False, False)
        ] * 5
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
    factory = MockFactory(pin_class=MockPWMPin)
    rig = Rig(Wiring(debounce=0.001), pin_factory=factory)
    rig.open()
    opened = time.monotonic()
    eventually(lambda: time.monotonic() > opened + 0.02)
    with rig._lock:  # Or the rig's thread might read the pin between the two.
        factory.pin(17).when_changed(opened + 0.005, 0)
        factory.pin(17).when_changed(opened + 0.015, 1)
    times = [signal.at - opened for signal in rig.drain() if isinstance(signal, Edge)]
    rig.close()
    assert times == pytest.approx([0.005, 0.015], abs=1e-6)


def test_when_edges_stop_arriving_the_pins_are_polled_and_the_fault_is_told(bench):
    for pin in bench.rig.wiring.buttons.values():
        bench.pin(pin).edges = "none"
    edges = []
    for _ in range(10):
        for drive in (bench.pin(22).drive_low, bench.pin(22).drive_high):
            drive()
            for _ in range(8):
                edges += bench.edges(after=0.005)
    edges += bench.edges(after=SILENT_AFTER)
    assert [edge.down for edge in edges] == [True, False] * 10
    assert [edge.at - 100 for edge in edges] == pytest.approx([n * 0.04 for n in range(20)], abs=0.006)
    assert (bench.rig.status.pins, bench.rig.status.pin_fault) == (True, Fault.NO_EDGES)
    bench.pin(22).edges = "both"
    bench.pin(22).drive_low()
    assert len(bench.edges(after=0.03)) == 1 and bench.rig.status.pin_fault == ""


def test_a_resting_rig_asks_for_no_edges_and_still_hears_a_press(bench):
    bench.rig.rest(True)
    assert [bench.pin(pin).when_changed for pin in bench.rig.wiring.buttons.values()] == [None] * 10
    bench.pin(17).drive_low()
    assert bench.edges() + bench.edges(after=2 * SILENT_AFTER) == [Edge(1, "leave", True, 100.0)]
    bench.rig.rest(False)
    bench.pin(17).drive_high()
    assert bench.edges(after=SILENT_AFTER) == [Edge(1, "leave", False, 102.0)]
    assert bench.rig.status.pin_fault == ""


def test_a_press_made_just_as_the_rig_wakes_is_no_sign_of_missing_edges(bench):
    bench.rig.rest(True)
    bench.pin(17).drive_low()
    bench.rig.rest(False)
    assert len(bench.edges() + bench.edges(after=0.1) + bench.edges(after=SILENT_AFTER)) == 1
    assert bench.rig.status.pin_fault == ""


def test_spikes_mark_a_lead_as_noisy_for_a_while_and_bounce_does_not(bench):
    def chatter(pin, changes):
        for _ in range(changes):
            (bench.pin(pin).drive_low if bench.pin(pin).state else bench.pin(pin).drive_high)()
            bench.edges(after=0.001)
        bench.edges(after=0.3)

    for _ in range(4):
        chatter(17, 7)
        chatter(22, 2)
    assert bench.rig.status.noisy_pins == {22}
    bench.edges(after=NOISY_FOR)
    assert not bench.rig.status.noisy_pins


@pytest.mark.parametrize(("stamp", "at"), [(49.75, 49.75), (1e9 - 0.25, 49.75), (3.0, 50.0), (51.0, 50.0)])
def test_a_stamp_is_trusted_only_if_it_fits_a_known_clock(stamp, at):
    assert edge_time(stamp, monotonic=50.0, wall=1e9) == at
