from random import Random

import pytest

from hardware.keyboard import GAP, GONE_AFTER, LONGEST_NUMBER, SECOND_LOOK
from hardware.signals import Edge, Tag, Typed
from tests.hardware.bench import Bench

NUMBER = "0012345321"


class Keys(Bench):
    def __init__(self, **wiring):
        super().__init__(**wiring)
        self.heard = []

    def wait(self, seconds):
        until = self.now + seconds
        while self.now < until:
            self.now = min(until, self.rig.due() or until)
            self.heard += self.signals()
        return self.heard

    def move(self, key, down):
        self.rig.keyboard.key(key, down)
        if down and len(key) == 1:
            self.rig.keyboard.text(key)
        self.heard += self.signals()

    def type(self, keys, pace=0.008):
        for key in keys:
            for down in (True, False):
                self.move(key, down)
                self.wait(pace / 2)

    def edges_heard(self):
        return [signal for signal in self.wait(1) if isinstance(signal, Edge)]


@pytest.fixture
def keys():
    return Keys()


@pytest.mark.parametrize("pace", [0.001, 0.008, 0.03, 0.08])
def test_a_number_and_enter_is_one_tag_and_no_press_or_text(keys, pace):
    keys.type([*NUMBER, "enter"], pace)
    assert [signal._replace(at=0) for signal in keys.wait(1)] == [Tag(NUMBER, 0, False)]


def test_readers_may_type_hex_or_use_the_numpad_and_cards_may_follow_each_other(keys):
    keys.type([*"04", "shift", *"a1b2c3", "enter", *(f"numpad{digit}" for digit in NUMBER), "numpadenter"])
    assert [signal.uid for signal in keys.wait(1)] == ["04A1B2C3", NUMBER]


def test_a_reader_may_pause_before_its_enter(keys):
    keys.type(NUMBER)
    keys.wait(0.25)
    keys.type(["enter"])
    assert [signal.uid for signal in keys.wait(1)] == [NUMBER]


def test_a_flurry_of_presses_is_let_through_by_the_next_press(keys):
    keys.type("123451")
    keys.wait(0.1)
    keys.move("2", True)
    assert len([signal for signal in keys.heard if isinstance(signal, Edge) and signal.down]) == 6


def test_a_doubled_digit_counts_twice_though_its_release_is_dropped(keys):
    keys.move("0", True)
    keys.type([*NUMBER[1:], "enter"])
    assert [signal.uid for signal in keys.wait(1)] == [NUMBER]


def test_a_card_that_is_typed_again_and_again_counts_once_until_it_has_gone(keys):
    for pause in (0.5, 0.5, 0.5, GONE_AFTER, 0):
        keys.type([*NUMBER, "enter"])
        keys.wait(pause)
    assert [signal.uid for signal in keys.wait(1)] == [NUMBER] * 2


def test_a_stall_in_the_middle_of_a_number_does_not_break_it(keys):
    keys.type(NUMBER[:4])
    keys.now += 0.6
    assert keys.signals() == []
    keys.type([*NUMBER[4:], "enter"])
    assert [signal.uid for signal in keys.wait(1)] == [NUMBER]


@pytest.mark.parametrize("seed", range(20))
def test_five_people_at_once_are_five_presses_with_their_true_times(keys, seed):
    random, pressed = Random(seed), []
    for place in random.sample(range(1, 6), 5):
        pressed.append(Edge(place, "leave", True, keys.now, keyboard=True))
        keys.move(str(place), True)
        keys.wait(random.choice([0, 0.001, 0.008, 0.04]))
    keys.type(["enter"] * (seed % 2))
    assert keys.edges_heard() == pressed


def test_a_press_is_held_back_only_briefly_and_the_rig_says_so(keys):
    keys.move("3", True)
    assert keys.wait(GAP) == [] and keys.rig.drained_until(keys.now) == 100.0
    assert keys.wait(SECOND_LOOK + 0.001) == [Edge(3, "leave", True, 100.0, True), Typed("3", 100.0)]
    assert keys.rig.drained_until(keys.now) == keys.now


def test_a_key_that_no_reader_sends_is_not_held_back(keys):
    keys.move("q", True)
    assert keys.heard == [Edge(1, "stay", True, 100.0, True), Typed("q", 100.0)]


def test_presses_around_and_during_a_number_still_count(keys):
    keys.move("q", True)
    keys.type("0099")
    keys.move("4", True)
    keys.move("q", False)
    keys.type([*"887766", "enter"])
    assert [(edge.place, edge.down) for edge in keys.edges_heard()] == [(1, True), (4, True), (1, False)]
    assert [signal.uid for signal in keys.heard if isinstance(signal, Tag)] == ["0099887766"]


@pytest.mark.parametrize(("text", "pace"), [("ben2", 0.008), ("deedee", 0.008), (NUMBER, 0.2)])
def test_a_persons_typing_comes_through_whole_and_in_order(keys, text, pace):
    keys.type([*text, "enter"], pace)
    assert "".join(signal.text for signal in keys.wait(1) if isinstance(signal, Typed)) == text + "\n"
    assert not any(isinstance(signal, Tag) for signal in keys.heard)


def test_a_held_key_that_repeats_is_one_press_and_no_number(keys):
    for _ in range(20):
        keys.move("1", True)
        keys.wait(0.03)
    keys.type(["enter"])
    assert len(keys.edges_heard()) == 1 and not any(isinstance(signal, Tag) for signal in keys.heard)


def test_endless_drumming_is_not_held_back_for_ever(keys):
    keys.type("12" * LONGEST_NUMBER)
    assert keys.heard


def test_losing_the_window_releases_a_key_that_was_still_held_back(keys):
    keys.move("1", True)
    keys.rig.release_keys()
    assert [edge.down for edge in keys.edges_heard()] == [True, False]
