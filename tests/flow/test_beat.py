import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from companion.kotatsu.events import Choose
from hardware.signals import Edge
from hardware.wiring import PLACES
from tests.flow.evening import NAMES
from tests.hardware.bench import Bench
from ui.flow.choosing.beat import BeatWindow, judge_timed, presses
from ui.flow.commands import Tap


def judge(edges, held, places, beat, window):
    return {place: judge_timed(presses(edges, place, held=place in held), beat, window) for place in places}


def verdict(*times, held=False, window=None, role="leave"):
    edges = [Edge(1, role, n % 2 == held, at) for n, at in enumerate(times)]
    return judge(edges, frozenset({1} if held else ()), [1], 0.0, window or BeatWindow())[1]


@pytest.mark.parametrize(
    ("times", "expected"),
    [
        ((), "no"),
        ((-0.05, 0.05), "yes"),
        ((-1, -0.301), "early"),
        ((-1, -0.3), "yes"),
        ((-1, 1), "yes"),
        ((0.25,), "yes"),
        ((0.251,), "late"),
        ((0.6,), "late"),
        ((0.601,), "late"),
        ((-1, -0.5, 0.4), "late"),
        ((0, 0.1, 0.4), "yes"),
    ],
)
def test_a_button_down_at_any_moment_of_the_window_leaves(times, expected):
    assert verdict(*times) == expected


def test_a_button_held_from_before_leaves_unless_it_is_let_go_in_time():
    assert [verdict(*times, held=True) for times in [(), (0,), (-0.4,)]] == ["yes", "yes", "no"]


def test_a_wider_window_moves_the_reveal():
    window = BeatWindow(before=0.5, after=0.6)
    assert (BeatWindow().reveal, window.reveal) == pytest.approx((0.6, 0.95))
    assert [verdict(at, window=window) for at in (0.55, 0.9, 1)] == ["yes", "late", "late"]


def test_stay_buttons_and_empty_places_do_not_count():
    assert verdict(0, role="stay") == "no"
    assert judge([Edge(4, "leave", True, 0)], frozenset(), [1, 2], 0, BeatWindow()) == {1: "no", 2: "no"}


# Bounce and a spike can blur a contact by this much: less than the debounce delay, so a rig that forgot to
# allow for the delay would fail.
BLUR = 0.008
STALL = 0.5


def a_hand(rng):
    """When one player really presses and lets go, around a beat at 0, and what that means."""
    close = BLUR + rng.choice([0.005, 0.2]) * rng.random()
    length = rng.uniform(0.05, 0.3)
    return rng.choice(
        [
            ((), "no"),
            ((-0.3 - close - length, -0.3 - close), "early"),
            ((-0.3 + close - length, -0.3 + close), "yes"),
            ((0.25 - close, 0.25 - close + length), "yes"),
            ((0.25 + close, 0.25 + close + length), "late"),
            ((-0.9, 0.9), "yes"),
        ]
    )


def on_the_wire(rng, contacts):
    """The times at which the level flips, with up to 5 ms of bounce at each contact and spikes anywhere."""
    flips = list(contacts)
    for contact in contacts:
        flips += (contact + rng.uniform(0, 0.005) for _ in range(2 * rng.randrange(4)))
    for slot in rng.sample(range(-20, 20), 4):
        spike = slot * 0.05 + rng.uniform(0, 0.04)
        flips += (spike, spike + rng.uniform(0.00001, 0.001))
    return flips


class Screen:
    """Drains the rig on a thread of its own whenever it is woken, unless it is stalled."""

    def __init__(self):
        self.woken = threading.Event()
        self.frame = threading.Lock()
        self.stalled = self.closed = False
        self.edges = []

    def run(self, bench):
        while self.woken.wait() and not self.closed:
            self.woken.clear()
            with self.frame:
                if not self.stalled:
                    self.edges += bench.edges()

    def stall(self):
        with self.frame:
            self.stalled = True

    def resume(self):
        self.stalled = False

    def reveal(self, bench, beat):
        with self.frame:
            self.edges += bench.edges()
            return judge(self.edges, frozenset(), PLACES, beat, BeatWindow())


def play_a_reveal(rng, bench, screen):
    beat = bench.now + 1.5
    hands = {place: a_hand(rng) for place in PLACES}
    stall = rng.uniform(-0.8, 0.6)
    verdicts = {}
    script = [
        (stall, screen.stall),
        (stall + STALL, screen.resume),
        (
            max(stall + STALL, BeatWindow().reveal),
            lambda: verdicts.update(screen.reveal(bench, beat)),
        ),
    ]
    for place, number in zip(PLACES, bench.rig.wiring.leave_pins, strict=True):
        pin = bench.pin(number)
        flips = sorted(on_the_wire(rng, hands[place][0]))
        script += ((at, pin.drive_high if n % 2 else pin.drive_low) for n, at in enumerate(flips))
    for at, act in sorted(script, key=lambda step: step[0]):
        bench.now = beat + at
        act()
        if rng.random() < 0.2:
            time.sleep(0)  # Lets the other threads in.
    assert verdicts == {place: meant for place, (_, meant) in hands.items()}
    with screen.frame:
        edges, screen.edges = screen.edges + bench.edges(after=0.5), []
    assert len(edges) == sum(len(contacts) for contacts, _ in hands.values())
    return verdicts.values()


@pytest.mark.soak
def test_reveals_are_judged_right_through_bounce_spikes_threads_and_a_stalled_screen(sized):
    rng, screen, seen = random.Random(4), Screen(), Counter()
    with Bench(wake=screen.woken.set) as bench, ThreadPoolExecutor() as threads:
        drawing = threads.submit(screen.run, bench)
        try:
            for _ in range(sized(200, 10_000)):
                seen.update(play_a_reveal(rng, bench, screen))
        finally:
            screen.closed = True
            while not drawing.done():
                screen.woken.set()
        drawing.result()
    assert seen.keys() == {"yes", "no", "early", "late"}


def play_the_contacts(rng, table, contacts):
    """Drives each place's pin, with bounce, while the table steps as its window would. Times are from now."""
    flips = []
    for place, times in contacts.items():
        bounces = [at + rng.uniform(0, 0.005) for at in times for _ in range(2 * rng.randrange(4))]
        flips += ((at, place) for at in (*times, *bounces))
    start = table.clock()
    for at, place in sorted(flips):
        if (due := table.loop.due()) and due <= start + at:
            table.wait(start + at - table.clock())
        table.clock.now = start + at
        pin = table.pin(place)
        pin.drive_low() if pin.state else pin.drive_high()


@pytest.mark.soak
def test_five_players_with_human_timing_lose_no_press(evening, sized):
    """Through the mock pins, the debouncer, the capture and the game, with the default settings."""
    rng, table, leaves = random.Random(13), evening().start_kotatsu(NAMES), 0
    table.tap("offer:10")
    for _ in range(sized(100, 10_000)):
        ready = {place: rng.uniform(0, 2) for place in PLACES}
        first_count = max(ready.values()) + 1.2
        beat = first_count + 2.4
        leavers = tuple(place for place in PLACES if rng.random() < 0.5)
        contacts = {place: [at, at + rng.uniform(0.04, 1.1)] for place, at in ready.items()}
        for place in PLACES:
            if place in leavers:
                down = rng.choice(
                    [first_count, beat + 0.8, *(rng.uniform(first_count, beat + 0.8) for _ in range(8))]
                )
                contacts[place] += down, down + rng.uniform(0.04, 1.5)
            elif rng.random() < 0.2:  # Slow to take the hand off.
                contacts[place][1] = rng.uniform(first_count, beat - 0.1)
        reveal = table.clock() + beat + 1
        play_the_contacts(rng, table, contacts)
        table.wait(max(0.1, reveal + 0.5 - table.clock()))
        assert table.events[1:] == [Choose(leavers)]
        assert not any(choice.doubt for choice in table.view.prompt.body.choices)
        leaves += len(leavers)
        table.wait(0.4)
        assert table.table.handle(Tap("again")).counted
    assert leaves > 2 * sized(100, 10_000)
