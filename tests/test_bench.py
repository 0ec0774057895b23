from bench.slips import taps_to_correct


def test_no_common_slip_takes_more_than_three_taps_to_correct():
    assert max(count for _name, count in taps_to_correct()) <= 3
