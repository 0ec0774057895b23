"""The voice, with the engine's real process and the real pipe to the player."""

import os
import struct
from contextlib import closing

import psutil
import pytest

from hardware.sound import SILENCE, Speaker, samples
from hardware.speaker_output import SpeakerOutput
from hardware.voice import process, voice
from hardware.voice.clips import ClipCache, samples_of
from hardware.voice.faults import CannotSpeak, VoiceFault
from hardware.voice.process import EngineProcess
from hardware.voice.voice import Sentence, Voice, sound_of
from hardware.wiring import Wiring
from tests.hardware.alsa import install_aplay
from tests.hardware.bench import eventually
from tests.hardware.voice.stand_in_engine import COMMAND, clip_of


def sound(*texts):
    return sound_of(map(clip_of, texts), Wiring().volume)


class Room:
    """Its player reads nothing until `listen`, as if no time had passed."""

    def __init__(self, folder, monkeypatch):
        self.folder, self.voices = folder, []
        for name in ("heard", "asked"):
            (folder / name).touch()
        (folder / "voices").mkdir()
        install_aplay(
            folder, monkeypatch, f"cd '{folder}'; until [ -e listen ]; do sleep 0.01; done; exec cat >>heard"
        )
        self.speaker = SpeakerOutput(None, lambda: 0)
        self.speaker.follow(Wiring(sound="speaker"))

    def voice(self):
        self.voices.append(Voice("en", self.folder, self.speaker, lambda: None, COMMAND))
        return self.voices[-1]

    def listen(self):
        (self.folder / "listen").touch()

    def hears(self, expected):
        self.listen()
        eventually(
            lambda: (self.folder / "heard").read_bytes().rstrip(b"\0").endswith(expected.rstrip(b"\0"))
        )
        return (self.folder / "heard").read_bytes().lstrip(b"\0")

    def asked(self):
        return (self.folder / "asked").read_text().splitlines()


@pytest.fixture
def room(tmp_path, monkeypatch):
    room = Room(tmp_path, monkeypatch)
    yield room
    for one in (*room.voices, room.speaker):
        one.close()


def say(speaking, *sentences):
    speaking.revise(lambda *_: [Sentence(tuple(sentence.split("|"))) for sentence in sentences])


def is_under_way(speaking):
    seen = []
    speaking.revise(lambda unsaid, under_way: (seen.append(under_way), unsaid)[1])
    return seen[0]


def test_sentences_are_put_together_from_fragments_that_are_made_once(room):
    room.listen()
    say(room.voice(), "Play|red 8", "Ben took|red 8")
    assert sound("Play", "red 8").rstrip(b"\0") in room.hears(sound("Ben took", "red 8"))
    assert room.asked() == ["Play", "red 8", "Ben took"]


def test_a_newer_sentence_cuts_the_one_under_way_short(room):
    speaking = room.voice()
    say(speaking, "long story", "and more")
    eventually(lambda: is_under_way(speaking))
    say(speaking, "red 8")
    assert room.hears(sound("red 8")) == sound("red 8")


def test_what_was_prepared_is_kept_for_the_next_evening(room):
    first = room.voice()
    first.prepare(["red 8", "blue 2", "red 8"])
    eventually(lambda: not first.is_preparing)
    first.close()
    second = room.voice()
    second.prepare(["red 8", "green 1"])
    eventually(lambda: not second.is_preparing)
    assert room.asked() == ["red 8", "blue 2", "green 1"]


def test_what_is_to_be_said_goes_before_what_is_only_likely_and_a_busy_engine_holds_up_nothing_ready(room):
    speaking = room.voice()
    speaking.prepare(["red 8", "hang", "blue 2"])
    eventually(lambda: "hang" in room.asked())
    say(speaking, "red 8", "urgent")
    room.hears(sound("red 8"))
    (room.folder / "go on").touch()
    eventually(lambda: not speaking.is_preparing)
    assert room.asked() == ["red 8", "hang", "urgent", "blue 2"]


@pytest.mark.parametrize(("text", "fault"), [("crash", VoiceFault.STOPPED), ("hang", VoiceFault.NO_ANSWER)])
def test_an_engine_that_dies_or_hangs_is_reported_and_started_again(room, monkeypatch, caplog, text, fault):
    monkeypatch.setattr(voice, "FIRST_RETRY", 0.01)
    speaking = room.voice()
    speaking.prepare(())
    eventually(lambda: not speaking.is_preparing)
    with monkeypatch.context() as impatient:
        impatient.setattr(process, "PATIENCE", 1 if text == "hang" else 30)
        say(speaking, text)
        eventually(lambda: fault in caplog.text)
    eventually(lambda: not speaking.fault)
    say(speaking, "red 8")
    room.hears(sound("red 8"))


def test_with_no_voice_fetched_it_says_why_and_keeps_nothing_waiting(room):
    (room.folder / "voices").rmdir()
    speaking = room.voice()
    eventually(lambda: speaking.fault is VoiceFault.NOT_FETCHED)
    say(speaking, "red 8")
    speaking.revise(lambda unsaid, _under_way: pytest.fail("it waits") if unsaid else ())


def test_a_cache_that_cannot_be_written_is_a_fault_and_no_crash(room):
    (room.folder / "speech-cache").touch()
    speaking = room.voice()
    eventually(lambda: speaking.fault is VoiceFault.CANNOT_STORE)


def test_a_clip_that_a_power_cut_spoilt_is_made_again(room):
    speaking = room.voice()
    speaking.prepare(["red 8"])
    eventually(lambda: not speaking.is_preparing)
    (clip,) = (room.folder / "speech-cache").iterdir()
    clip.write_bytes(clip.read_bytes()[:-6] + bytes(6))
    say(speaking, "red 8")
    room.hears(sound("red 8"))
    assert room.asked() == ["red 8", "red 8"]


def test_closing_ends_the_engine_even_in_mid_sentence(room):
    def engines():
        return [
            one
            for one in psutil.Process().children()
            if one.name().startswith("python") and one not in others
        ]

    others = psutil.Process().children()
    speaking = room.voice()
    say(speaking, "hang")
    eventually(lambda: room.asked() and engines())
    speaking.close()
    eventually(lambda: not engines())


def test_the_engine_runs_at_the_lowest_priority(room):
    with closing(EngineProcess("en", room.folder, COMMAND)) as engine:
        assert engine.clip("priority") == b"priority 19"


def test_the_real_engine_says_what_it_lacks(tmp_path):
    with closing(EngineProcess("en", tmp_path)) as engine, pytest.raises(CannotSpeak) as raised:
        engine.clip("")
    assert raised.value.fault in (VoiceFault.NOT_INSTALLED, VoiceFault.NOT_FETCHED)


def test_a_tick_takes_the_place_of_speech_and_is_neither_delayed_nor_cut(room):
    speech, tick = b"\x01\x02" * 20_000, samples("tick", 70)
    tune = tick.removesuffix(SILENCE)
    room.speaker.close()  # Its own silence would be heard before or after this one's sound.
    with closing(Speaker("default", os.environ)) as speaker:
        speaker.say(speech)
        speaker.play(tick)
        assert speaker.hush() == speech[len(tune) :] + SILENCE
        speaker.say(b"\x03\x04")
        assert room.hears(b"\x03\x04") == tune.lstrip(b"\0") + b"\x03\x04"


def test_the_cache_stays_within_its_bound_and_keeps_what_is_in_use(tmp_path):
    cache = ClipCache(tmp_path, "en", most_bytes=3500)
    cache.open()
    for number in range(10):
        cache.put(f"clip {number}", bytes(1000))
        assert cache.get("clip 0")
    assert [number for number in range(10) if f"clip {number}" in cache] == [0, 8, 9]
    assert sum(path.stat().st_size for path in (tmp_path / "speech-cache").iterdir()) <= 3500


def test_each_language_has_its_own_clips(tmp_path):
    english, japanese = ClipCache(tmp_path, "en"), ClipCache(tmp_path, "ja")
    english.open()
    english.put("3", b"three")
    japanese.open()
    assert "3" in english
    assert "3" not in japanese


def test_a_clip_plays_at_the_chosen_volume():
    clip = struct.pack("4b", 0, 127, -127, 64)
    assert struct.unpack("<4h", samples_of(clip, 100)) == (0, 28_600, -28_600, 1722)
    assert struct.unpack("<4h", samples_of(clip, 50))[:3] == (0, 7150, -7150)
