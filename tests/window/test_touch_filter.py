"""A hand that lands on the keys enters at most one of them, and quick fingers lose none."""

import random

import pytest
from kivy.base import EventLoop

from ui.screens.box import Box
from ui.screens.primitives import Spot

KEYS = Box(0, 0, 800, 480).grid(13, 8)


@pytest.fixture
def play(window):
    """Takes touches as (key, when it lands, when it lifts), and returns the keys that were entered."""
    window.show(Spot(box, str(key)) for key, box in enumerate(KEYS))

    def play(*touches, in_one_frame=False):
        events = []
        for key, down, up in touches:
            finger = window.finger(KEYS[key].centre, 1e9 + down)
            events += [(down, "begin", finger), *([(up, "end", finger)] if up else [])]
        for _, action, finger in sorted(events, key=lambda event: event[0]):
            EventLoop.input_events.append((action, finger))
            if not in_one_frame:
                EventLoop.dispatch_input()
        EventLoop.dispatch_input()
        return [int(key) for key in window.taps]

    return play


def test_a_tap_counts_as_it_lands(play):
    assert play((5, 0, None)) == [5]


@pytest.mark.parametrize("in_one_frame", [False, True])
@pytest.mark.parametrize("gap", [0, 0.02, 0.05])
def test_of_two_fingers_only_the_first_counts(window, play, gap, in_one_frame):
    assert play((0, 0, 0.2), (12, gap, 0.2), in_one_frame=in_one_frame) == [0]
    assert len(window.extra_touches) == 1


def test_a_palm_that_lands_at_once_enters_nothing(play):
    assert play(*((key, 0.001 * key, 0.5) for key in (1, 2, 3, 15, 16)), in_one_frame=True) == []


def test_a_palm_that_settles_and_shifts_enters_only_its_first_contact(play):
    landing = [(30, 0, 1.9), (31, 0.03, 0.4), (44, 0.15, 1.9), (36, 0.3, 0.6)]
    assert play(*landing, (32, 0.9, 1.2), (43, 1.5, 1.9), (31, 2.0, 2.1)) == [30, 31]


def test_someone_leaning_on_one_corner_does_not_stop_the_others(play):
    assert play((0, 0, 9), (1, 0.01, 9), (12, 0.5, 0.6), (103, 0.8, 0.9)) == [0, 12, 103]


def test_a_resting_finger_stops_nothing(play):
    assert play((0, 0, 9), (1, 0.2, 0.3), (2, 0.4, 0.5)) == [0, 1, 2]


@pytest.mark.parametrize("later", [2.1, -3600])
def test_touches_that_never_end_do_not_deaden_the_screen(play, later):
    play((0, 0, None), (1, 0.01, None))
    assert play((1, later, later + 0.1)) == [0, 1]


@pytest.mark.parametrize("in_one_frame", [False, True], ids=["promptly", "after a stall"])
def test_fast_entry_loses_nothing_though_each_finger_lands_before_the_last_lifts(play, in_one_frame):
    chance, touches, now = random.Random(1), [], 0.0
    for _ in range(300):
        now += chance.uniform(0.065, 0.2)
        touches.append((chance.randrange(len(KEYS)), now, now + chance.uniform(0.03, 0.3)))
    assert play(*touches, in_one_frame=in_one_frame) == [key for key, *_ in touches]
