import struct
from functools import partial
from itertools import pairwise
from typing import get_args

import pytest

from hardware.signals import Cue
from hardware.sound import RATE, SILENCE, TUNES, samples
from tests.hardware.alsa import install_aplay
from tests.hardware.bench import Bench, eventually

TICK, BEAT = TUNES["tick"][0].hertz, TUNES["beat"][0].hertz
SEATED = frozenset({1, 2, 4})


@pytest.fixture
def bench():
    with Bench() as bench:
        yield bench


@pytest.fixture
def aplay(tmp_path, monkeypatch):
    return partial(install_aplay, tmp_path, monkeypatch)


def at(bench, now):
    bench.now = now
    bench.rig.drain()
    return bench.lit(), bench.pin(18).frequency


def test_lamps_follow_show(bench):
    for lit in ({1, 5}, {5, 2}, set()):
        bench.rig.show(frozenset(lit))
        assert bench.lit() == lit


def test_a_countdown_flashes_and_sounds_each_tick_then_the_beat(bench):
    bench.rig.show(SEATED, (101, 102, 103))
    assert [at(bench, now) for now in (100.5, 101, 101.5, 102, 102.5, 103, 103.5)] == [
        *[(set(), None), (SEATED, TICK)] * 2,
        (set(), None),
        (SEATED, BEAT),
        (SEATED, None),
    ]


def test_the_beat_comes_while_the_screen_is_stalled(bench):
    bench.rig.show(SEATED, (100.01,))
    bench.now = 100.01
    eventually(lambda: bench.lit() == SEATED and bench.pin(18).frequency == BEAT)


def test_showing_the_same_countdown_again_does_not_sound_a_tick_twice(bench):
    bench.rig.show(SEATED, (100, 101))
    assert at(bench, 100.08) == (SEATED, None)
    bench.rig.show(SEATED, (100, 101))
    assert at(bench, 100.09) == (SEATED, None)


def test_a_countdown_can_be_muted_and_cancelled(bench):
    bench.rig.show(SEATED, (101, 102), audible=False)
    assert at(bench, 101) == (SEATED, None)
    bench.rig.show(frozenset({3}))
    assert at(bench, 102) == ({3}, None)


def test_a_tick_that_was_missed_is_not_sounded_late(bench):
    bench.rig.show(SEATED, (99.5, 101))
    assert at(bench, 100) == (set(), None)


@pytest.mark.parametrize("cue", get_args(Cue))
def test_the_buzzer_plays_each_note_and_ends_low(bench, cue):
    bench.rig.play(cue)
    start = bench.now
    for note in TUNES[cue]:
        assert at(bench, start + note.seconds / 2)[1] == (note.hertz or None)
        start += note.seconds
    assert at(bench, start + 0.001)[1] is None
    assert bench.pin(18).state == 0


def test_closing_switches_everything_off(bench):
    bench.rig.show(SEATED)
    bench.rig.play("win")
    bench.rig.close()
    assert (bench.lit(), bench.pin(18).state) == (set(), 0)


def test_the_speakers_samples_have_the_notes_pitch():
    values = [value for (value,) in struct.iter_unpack("<h", samples("beat", 70))]
    cycles = sum(a < 0 <= b for a, b in pairwise(values))
    assert cycles / TUNES["beat"][0].seconds == pytest.approx(BEAT, rel=0.01)
    assert not any(values[-RATE // 20 :])


def test_the_speaker_gets_cues_and_beats(aplay, tmp_path):
    heard = tmp_path / "heard"
    heard.touch()
    aplay(f"exec cat >> '{heard}'")
    with Bench(sound="speaker") as bench:
        assert bench.rig.status.sound == "speaker"
        bench.rig.play("score")
        bench.rig.show(SEATED, (100,))
        eventually(lambda: heard.read_bytes() == SILENCE + samples("score", 70) + samples("beat", 70))


def test_a_speaker_that_hangs_blocks_nothing_and_one_that_dies_is_reported(aplay, tmp_path):
    aplay(f"while [ ! -e '{tmp_path}/die' ]; do sleep 0.05; done")
    with Bench(sound="speaker") as bench:
        for _ in range(50):
            bench.rig.play("win")
        assert bench.rig.status.sound == "speaker"
        (tmp_path / "die").touch()
        eventually(lambda: bench.rig.status.sound == "none")
        bench.rig.play("win")
