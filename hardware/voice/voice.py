"""Says sentences one after another, from clips that the engine has made or makes now."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

from hardware.sound import RATE
from hardware.speaker_output import SpeakerOutput
from hardware.voice.clips import ClipCache, samples_of
from hardware.voice.faults import CannotSpeak, VoiceFault
from hardware.voice.process import COMMAND, EngineProcess

PAUSE = ","
"""The fragment that stands for a short silence."""
_PAUSE_CLIP, _FULL_STOP = bytes(round(0.12 * RATE)), bytes(round(0.25 * RATE))
FIRST_RETRY, LAST_RETRY = 5.0, 300.0
FRAME_SECONDS = 0.015
"""A sentence waits this long, so that the tap that it tells of is drawn first."""

log = logging.getLogger(__name__)


class Sentence(NamedTuple):
    fragments: tuple[str, ...]
    """Each has a clip of its own."""
    call: object = None
    """Whatever its sender wants to know it by."""


def sound_of(clips: Iterable[bytes], volume: int) -> bytes:
    return samples_of(b"".join((*clips, _FULL_STOP)), volume)


def clips_of(fragments: Iterable[str], clip_of: Callable[[str], bytes | None]) -> Iterator[bytes | None]:
    return (_PAUSE_CLIP if fragment == PAUSE else clip_of(fragment) for fragment in fragments)


class Voice:
    """One language. Nothing here makes its caller wait: one thread feeds the engine, and one the speaker."""

    def __init__(
        self,
        language: str,
        data_dir: Path,
        speaker: SpeakerOutput,
        wake: Callable[[], object],
        command: Sequence[str] = COMMAND,
    ) -> None:
        """`wake` is called, from any thread, when `fault` or `is_preparing` has changed."""
        self.fault: VoiceFault | None = None
        """While there is one it says nothing, since half of a list would mislead."""
        self.is_preparing = True
        self._start_engine = partial(EngineProcess, language, data_dir, command)
        self._engine: EngineProcess | None = None
        self._cache, self._speaker, self._wake = ClipCache(data_dir, language), speaker, wake
        self._changed = threading.Condition()
        self._unsaid = deque[Sentence]()  # The first may be under way.
        self._sounding: Sentence | None = None
        self._likely: Iterator[str] = iter(())
        self._closed = False
        threading.Thread(target=self._keep_engine, name="to the speech engine", daemon=True).start()
        threading.Thread(target=self._speak, name="speech", daemon=True).start()

    def prepare(self, fragments: Iterable[str]) -> None:
        """Has their clips made whenever the engine is free. Another thread goes through them."""
        with self._changed:
            self._likely, self.is_preparing = iter(fragments), True
            self._changed.notify_all()

    def is_ready(self, sentence: Sentence) -> bool:
        return not (self.fault or any(self._missing(sentence.fragments)))

    def revise(self, change: Callable[[list[Sentence], bool], Iterable[Sentence]]) -> None:
        """`change` gets what is still to be said, and whether the first of that is under way.

        It returns what to say from now on. A sentence under way is cut short unless it stays the first.
        """
        with self._changed:
            revised = change(list(self._unsaid), self._sounding is not None)
            self._unsaid = deque(() if self.fault else revised)
            if self._sounding and not self._is_first(self._sounding):
                self._sounding = None
                self._speaker.hush()
            self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self.revise(lambda *_: ())
            if self._engine:
                self._engine.kill()

    def _is_first(self, sentence: Sentence) -> bool:
        return bool(self._unsaid) and self._unsaid[0] is sentence

    def _missing(self, fragments: Iterable[str]) -> Iterator[str]:
        return (fragment for fragment in fragments if fragment != PAUSE and fragment not in self._cache)

    # The thread that feeds the speaker

    def _speak(self) -> None:
        while sentence := self._next_ready():
            time.sleep(FRAME_SECONDS)
            clips = list(clips_of(sentence.fragments, self._cache.get))
            with self._changed:
                if None not in clips and self._is_first(sentence):
                    self._sound(sentence, sound_of(filter(None, clips), self._speaker.volume))
                self._changed.notify_all()  # A clip that would not read has to be made again.

    def _next_ready(self) -> Sentence | None:
        with self._changed:
            self._changed.wait_for(lambda: self._closed or (self._unsaid and self.is_ready(self._unsaid[0])))
            return None if self._closed else self._unsaid[0]

    def _sound(self, sentence: Sentence, sound: bytes) -> None:
        self._sounding = sentence
        self._speaker.say(sound)
        if not self._changed.wait_for(lambda: self._sounding is None, timeout=len(sound) / 2 / RATE):
            self._sounding = None
            self._unsaid.popleft()

    # The thread that feeds the engine

    def _keep_engine(self) -> None:
        retry_after = FIRST_RETRY
        while not self._closed:
            started = time.monotonic()
            try:
                self._use_engine()
            except CannotSpeak as error:
                self._fail(error)
            except OSError as error:
                self._fail(CannotSpeak(VoiceFault.CANNOT_STORE, str(error)))
            if time.monotonic() - started > LAST_RETRY:
                retry_after = FIRST_RETRY
            with self._changed:
                self._changed.wait_for(lambda: self._closed, timeout=retry_after)
            retry_after = min(2 * retry_after, LAST_RETRY)

    def _use_engine(self) -> None:
        self._cache.open()
        with closing(self._start_engine()) as engine:
            with self._changed:
                if self._closed:
                    return
                self._engine = engine
            engine.clip("")
            self.fault = None
            self._wake()
            while fragment := self._next_to_make():
                self._cache.put(fragment, engine.clip(fragment))
                with self._changed:
                    self._changed.notify_all()

    def _next_to_make(self) -> str | None:
        """What is waiting to be said comes before what is only likely."""
        while not self._closed:
            with self._changed:
                waiting = (fragment for sentence in self._unsaid for fragment in sentence.fragments)
                if fragment := next(self._missing(waiting), None):
                    return fragment
                likely = self._likely
                if not self.is_preparing and not self._closed:
                    self._changed.wait()
                    continue
            if fragment := next(self._missing(likely), None):
                return fragment
            with self._changed:
                self.is_preparing = self._likely is not likely
            self._wake()
        return None

    def _fail(self, error: CannotSpeak) -> None:
        if self._closed:
            return
        if error.fault is not self.fault:
            log.warning("The table does not speak. %s", error)
        self.fault = error.fault
        self.revise(lambda *_: ())
        self._wake()
