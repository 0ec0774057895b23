import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.kotatsu.events import Choose, KotatsuRules, Offer, Reveal
from companion.log import Edit, IllegalEvent, Log, Redo, Undo
from tests.companion.games import KOTATSU, simulated

EVENTS = [Offer(1, 6), Choose((1,)), Reveal(4), Offer(2, 4)]


@pytest.fixture
def log():
    return Log(KOTATSU, 3, KotatsuRules(10), EVENTS)


def test_undo_goes_back_from_the_end_to_the_start_and_redo_returns():
    log = simulated().log
    states = list(log.states)
    for expected in reversed(states[:-1]):
        log.change(Undo())
        assert log.state == expected
    assert log.to_undo is None
    while log.to_redo:
        log.change(Redo())
    assert log.states == states


def test_a_correction_replays_what_followed_and_can_be_undone(log):
    log.change(Edit(1, 1, (Choose((3,)),)))
    assert (log.state.totals, log.state.offer) == ((1, 1, 4), Offer(2, 4))
    log.change(Undo())
    assert (log.state.totals, log.events) == ((4, 1, 1), EVENTS)


def test_a_correction_that_breaks_a_later_event_names_it_and_changes_nothing(log):
    before = (list(log.states), log.history())
    with pytest.raises(IllegalEvent, match="event 4: The supply has only 3 left"):
        log.change(Edit(0, 1, (Offer(1, 7),)))
    assert (log.states, log.history()) == before


def test_a_new_entry_ends_what_could_be_redone(log):
    log.change(Undo())
    log.change(log.appending(Offer(2, 1)))
    assert log.to_redo is None


@given(st.lists(st.one_of(st.sampled_from(["undo", "redo"]), st.integers(0, 9)), max_size=30))
def test_the_history_rebuilds_the_log_with_its_undo_and_redo(actions):
    log = Log(KOTATSU, 3, KotatsuRules(10), EVENTS)
    for action in actions:
        if action == "undo" and log.to_undo:
            log.change(Undo())
        elif action == "redo" and log.to_redo:
            log.change(Redo())
        elif isinstance(action, int) and len(log.events) > 2:
            log.change(Edit(2, 1, (Reveal(action),)))
    twin = Log(KOTATSU, 3, KotatsuRules(10), changes=log.history())
    for direction, change in (("to_redo", Redo()), ("to_undo", Undo())):
        while getattr(log, direction):
            assert twin.states == log.states
            log.change(change)
            twin.change(change)
        assert getattr(twin, direction) is None
