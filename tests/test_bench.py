from bench.slips import taps_to_correct
from bench.touches import kotatsu_round, later_night


def test_no_common_slip_takes_more_than_three_taps_to_correct():
    assert max(count for _name, count in taps_to_correct()) <= 3


def test_a_round_of_kotatsu_takes_two_touches():
    assert kotatsu_round() == 2


def test_a_later_night_s_first_entry_is_its_second_touch():
    assert later_night() == 2
