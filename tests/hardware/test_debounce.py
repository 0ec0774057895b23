from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from hardware.debounce import Debouncer


def changes(*toggles_ms, until_ms=10_000):
    debouncer = Debouncer(0.015)
    found = [debouncer.edge(n % 2 == 0, at / 1000) for n, at in enumerate(toggles_ms)]
    found.append(debouncer.settle(until_ms / 1000))
    return [(change.down, approx(change.at * 1000)) for change in found if change]


def test_a_press_is_dated_to_the_contact_but_believed_only_after_the_delay():
    assert changes(100, until_ms=114) == []
    assert changes(100, until_ms=115) == [(True, 100)]


def test_bounce_at_both_ends_is_one_press():
    assert changes(100, 101, 101.5, 103, 104, 200, 202, 203) == [(True, 100), (False, 200)]


def test_a_spike_is_no_press_and_does_not_backdate_the_next():
    assert changes(90, 91, 100) == [(True, 100)]


def test_a_spike_does_not_release_a_held_button():
    assert changes(100, 200, 203) == [(True, 100)]


def test_mains_hum_neither_presses_a_button_nor_hides_a_press():
    hum = [at for start in range(0, 500, 10) for at in (start, start + 1)]
    assert changes(*hum) == []
    assert changes(*hum, 505, *(510 + at for at in hum), until_ms=1002) == [(True, 505)]


def test_a_spike_whose_end_was_lost_does_not_backdate_the_next_press():
    debouncer = Debouncer(0.015)
    assert debouncer.edge(True, 1.0) is None
    assert debouncer.edge(True, 2.0) is None
    assert debouncer.settle(3.0) == (True, 2.0)


@given(st.lists(st.tuples(st.booleans(), st.floats(-0.005, 0.04), st.booleans())))
def test_any_edges_give_alternating_changes_in_order_that_end_at_the_last_level(steps):
    debouncer, now, found, level = Debouncer(0.015), 0.0, [], False
    for level, gap, look in steps:
        now += gap
        found += [debouncer.settle(now) if look else None, debouncer.edge(level, now)]
    found = [change for change in (*found, debouncer.settle(now + 10)) if change]
    assert [change.down for change in found] == [n % 2 == 0 for n in range(len(found))]
    assert [change.at for change in found] == sorted(change.at for change in found)
    assert len(found) % 2 == level
