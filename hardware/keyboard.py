"""Tells a USB card reader, which types a number and Enter, from people at a keyboard or an arcade encoder.

Both send the same keys. So a key that could begin a number is held back until it is plain which it was.
"""

import string
from collections.abc import Callable
from typing import NamedTuple

from hardware.debounce import Change
from hardware.signals import Tag, Typed

# A reader types its next key sooner than this.
GAP = 0.05
# The window hands over keys between frames, so after a stall some may still be waiting in its queue.
SECOND_LOOK = 0.02
# Some readers pause before their Enter.
WAIT_FOR_ENTER = 0.3
# Some type a card again and again for as long as it lies there.
GONE_AFTER = 1.0
# More keys than five people can press at once, and fewer than any reader sends.
SHORTEST_NUMBER = 6
LONGEST_NUMBER = 40

_ENTERS = ("enter", "numpadenter")
_SHIFTS = ("shift", "rshift")
_DIGITS = {name: name.upper() for name in string.hexdigits} | {f"numpad{n}": n for n in string.digits}
_NAMES = {
    8: "backspace",
    9: "tab",
    13: "enter",
    27: "escape",
    32: "spacebar",
    127: "delete",
    **{256 + n: f"numpad{n}" for n in range(10)},
    266: "numpad.",
    267: "numpad/",
    268: "numpad*",
    269: "numpad-",
    270: "numpad+",
    271: "numpadenter",
    273: "up",
    274: "down",
    275: "right",
    276: "left",
    277: "insert",
    278: "home",
    279: "end",
    280: "pageup",
    281: "pagedown",
    **{281 + n: f"f{n}" for n in range(1, 16)},
    303: "rshift",
    304: "shift",
    305: "lctrl",
    306: "rctrl",
    307: "ralt",
    308: "alt",
}


def key_name(code: int) -> str:
    """What the config calls the key with this code of Kivy's."""
    return _NAMES.get(code) or (chr(code).lower() if 32 < code < 127 else f"code{code}")


class _Stroke(NamedTuple):
    key: str
    down: bool
    at: float


class Keyboard:
    """Only the window's thread may use it. What was held back keeps its time and its order."""

    def __init__(
        self,
        clock: Callable[[], float],
        on_key: Callable[[str, Change], None],
        emit: Callable[[Tag | Typed], None],
    ) -> None:
        self._clock, self._on_key, self._emit = clock, on_key, emit
        self._down: set[str] = set()
        self._held_back: list[_Stroke | Typed] = []
        self._last_tag: Tag | None = None
        self.due: float | None = None
        self._looks = 0  # How often it has been found quiet since the last key.

    @property
    def held_since(self) -> float | None:
        return self._held_back[0].at if self._held_back else None

    def key(self, name: str, down: bool) -> None:
        """Takes a key's press, repeat or release."""
        if down and name == "backspace":
            self.text("\b")
        stroke = _Stroke(name, down, self._clock())
        if down == (name in self._down):
            # Under X11, SDL takes a fast reader's doubled digit for a repeat, and drops the release between.
            if down and [digit.key for digit in self._digits()[-1:]] == [name]:
                self._held_back.append(stroke)
            return
        self._down ^= {name}
        if down and name in _ENTERS and self._take_number():
            return
        if (name in _DIGITS or name in _SHIFTS) and (down or self._held_back):
            if self._looks > 1:
                self._let_through()  # It was Enter that they were waiting for.
            self.due, self._looks = stroke.at + GAP, 0
        self._take(stroke)
        if down and name in _ENTERS:
            self.text("\n")
        if len(self._digits()) > LONGEST_NUMBER:
            self._let_through()

    def text(self, text: str) -> None:
        """Takes what the keys spelt, but for Enter and Backspace."""
        self._take(Typed(text, self._clock()))

    def release_all(self) -> None:
        for name in sorted(self._down):
            self.key(name, False)

    def settle(self) -> None:
        now = self._clock()
        if self.due is None or now < self.due:
            return
        self._looks += 1
        if self._looks == 1:
            self.due = now + SECOND_LOOK
        elif self._looks == 2 and len(self._digits()) >= SHORTEST_NUMBER:
            self.due = now + WAIT_FOR_ENTER
        else:
            self._let_through()

    def _digits(self) -> list[_Stroke]:
        return [e for e in self._held_back if isinstance(e, _Stroke) and e.down and e.key in _DIGITS]

    def _take_number(self) -> bool:
        digits = self._digits()
        # A reader lets go of each key at once. One that is still down is under somebody's finger.
        latest = {stroke.key: stroke for stroke in digits}
        pressed = [
            stroke for stroke in digits[:-1] if stroke.key in self._down and latest[stroke.key] is stroke
        ]
        typed = [stroke for stroke in digits if not any(stroke is press for press in pressed)]
        number = "".join(_DIGITS[stroke.key] for stroke in typed)
        if len(number) < SHORTEST_NUMBER or number.isalpha():
            return False
        # Releases go through: one may end a press from before the number, and the others mean nothing.
        self._held_back = [
            event
            for event in self._held_back
            if isinstance(event, _Stroke)
            and (not event.down or event in pressed or event.key not in (*_DIGITS, *_SHIFTS))
        ]
        self._let_through()
        last, self._last_tag = self._last_tag, Tag(number, self._clock(), random=False)
        if not last or last.uid != number or self._last_tag.at >= last.at + GONE_AFTER:
            self._emit(self._last_tag)
        return True

    def _take(self, event: _Stroke | Typed) -> None:
        self._held_back.append(event)
        if self.due is None:
            self._let_through()

    def _let_through(self) -> None:
        events, self._held_back, self.due, self._looks = self._held_back, [], None, 0
        for event in events:
            if isinstance(event, Typed):
                self._emit(event)
            else:
                self._on_key(event.key, Change(event.down, event.at))
