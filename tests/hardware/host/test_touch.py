import fcntl

import pytest

from hardware.host.display import find_touch_devices
from hardware.host.touch import TouchReader
from tests.hardware.host.panel import PALM, Panel


@pytest.fixture
def plug_in(tmp_path, monkeypatch):
    def plug(kind="multitouch"):
        panel = Panel(tmp_path, kind)
        monkeypatch.setattr(fcntl, "ioctl", panel.ioctl)
        return panel, lambda: TouchReader(find_touch_devices(tmp_path)[0])

    return plug


@pytest.mark.parametrize(("kind", "slot"), [("multitouch", 0), ("multitouch", 2), ("single-touch", 0)])
@pytest.mark.parametrize("point", [(0.25, 0.75), (0.5, 0.5), (0.25, 0.5)])
def test_a_tap_that_shares_a_coordinate_with_one_from_before_the_start_lands_true(plug_in, kind, slot, point):
    panel, start = plug_in(kind)
    panel.tap(0.25, 0.5, slot)
    panel.lose_events()
    reader = start()
    assert reader.read() == []
    panel.tap(*point, slot)
    assert reader.read() == [("begin", slot, *point, 0), ("end", slot, *point, 0)]


def test_two_fingers_are_followed_apart(plug_in):
    panel, start = plug_in()
    reader = start()
    panel.land(0.1, 0.2)
    panel.land(0.8, 0.9, slot=1)
    panel.move(0.1, 0.3)
    panel.lift(slot=1)
    assert reader.read() == [
        ("begin", 0, 0.1, 0.2, 0),
        ("begin", 1, 0.8, 0.9, 0),
        ("update", 0, 0.1, 0.3, 0),
        ("end", 1, 0.8, 0.9, 0),
    ]
    assert reader.lift_all() == [("end", 0, 0.1, 0.3, 0)]


@pytest.mark.parametrize("kind", ["multitouch", "single-touch"])
def test_a_finger_that_was_down_before_the_start_is_no_tap(plug_in, kind):
    panel, start = plug_in(kind)
    panel.land(0.1, 0.2)
    panel.lose_events()
    reader = start()
    panel.move(0.2, 0.2)
    panel.lift()
    assert reader.read() == []


def test_after_the_kernel_drops_events_no_finger_sticks_and_the_next_tap_lands_true(plug_in):
    panel, start = plug_in()
    reader = start()
    panel.land(0.1, 0.2)
    reader.read()
    panel.lift()
    panel.tap(0.6, 0.7)
    panel.lose_events(say_so=True)
    assert [change.phase for change in reader.read()] == ["end"]
    panel.tap(0.6, 0.4)
    assert reader.read()[0] == ("begin", 0, 0.6, 0.4, 0)


def test_taps_that_are_read_together_keep_their_own_times(plug_in):
    panel, start = plug_in()
    reader = start()
    for seconds in (100, 101):
        panel.seconds = seconds
        panel.tap(0.5, 0.5)
    assert [change.at for change in reader.read()] == [100, 100, 101, 101]


@pytest.mark.parametrize("marked_before_the_start", [False, True])
def test_a_palm_is_no_touch_even_as_it_lifts_and_the_next_finger_is(plug_in, marked_before_the_start):
    panel, start = plug_in()
    if marked_before_the_start:  # The kernel then does not send the mark again.
        panel.land(0.9, 0.9, tool=PALM)
        panel.lift()
        panel.lose_events()
    reader = start()
    panel.land(0.1, 0.2, tool=PALM)
    panel.tap(0.5, 0.5, slot=1)
    panel.move(0.1, 0.3)
    panel.lift()
    panel.tap(0.6, 0.7)
    assert [change[:2] for change in reader.read()] == [("begin", 1), ("end", 1), ("begin", 0), ("end", 0)]


def test_a_touch_that_turns_out_to_be_a_palm_ends_there(plug_in):
    panel, start = plug_in()
    reader = start()
    panel.land(0.1, 0.2)
    panel.move(0.1, 0.3, tool=PALM)
    assert [change.phase for change in reader.read()] == ["begin", "end"]
