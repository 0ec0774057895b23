"""Typing a name, with accents and kana."""

import unicodedata
from collections.abc import Callable
from functools import partial

from companion.text import MAX_NAME, is_printable
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.stack import PageStack
from ui.flow.toolkit.views import Control, Keys, Prompt
from ui.i18n import Phrase, _, spoken

SHIFT, SPACE, VOICE = "^", " ", "~"
# The table of fifty sounds, with a column for each consonant.
_KANA = (
    "あかさたなはまやらわ~",
    "いきしちにひみゆりをー",
    "うくすつぬふむよるん・",
    "えけせてねへめゃれっ ",
    "おこそとのほもゅろょゔ",
)
_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
LAYOUTS = {
    "abc": ("1234567890", "qwertyuiop", "asdfghjkl'", "^zxcvbnm- "),
    "áéü": ("áàâäãåāąæçćč", "ďðéèêëēęěğíì", "îïīłñńňóòôöõ", "øōőœřśšşßťþú", "^ùûüūůűýźżž "),
    "かな": _KANA,
    "カナ": tuple(row.translate(_KATAKANA) for row in _KANA),
}
_SMALL = dict(
    zip("あいうえおつやゆよわアイウエオツヤユヨワ", "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮ", strict=True)
)
_PLAIN = {small: plain for plain, small in _SMALL.items()}


def next_form(kana: str) -> str:
    """Steps round は, ば, ぱ or つ, っ, づ, as a phone's keyboard does."""
    plain = _PLAIN.get(kana) or unicodedata.normalize("NFD", kana)[0]
    voiced = (unicodedata.normalize("NFC", plain + mark) for mark in "\u3099\u309a")
    forms = [plain, *_SMALL.get(plain, ""), *(form for form in voiced if len(form) == 1)]
    return forms[(forms.index(kana) + 1) % len(forms)] if kana in forms else kana


class AskName(Page):
    takes_text = True

    def __init__(
        self,
        pages: PageStack,
        question: Phrase,
        done: Callable[[str], object],
        name: str = "",
        *,
        most: int = MAX_NAME,
    ) -> None:
        """`done` may raise Refused, which leaves the name here to be put right."""
        self._pages, self._most = pages, most
        self._question, self._done, self._typed = question, done, name
        self._layout = spoken().keyboard
        self._shift = not name

    def prompt(self, controls: Controls) -> Prompt:
        layouts = (
            controls.add(
                f"layout:{name}",
                partial(setattr, self, "_layout", name),
                name,
                style="chosen" if name == self._layout else "plain",
            )
            for name in LAYOUTS
        )
        enter = partial(self.on_text, "\n") if self._typed.strip() else None
        rows = tuple(tuple(self._key(controls, key) for key in row) for row in LAYOUTS[self._layout])
        erase = controls.add("erase", partial(self.on_text, "\b"), icon="erase", instant=True)
        done = controls.add("ok", enter, _("Done"), style="primary")
        return Prompt(self._question(), Keys(self._typed, rows, erase), buttons=(*layouts, done))

    def on_text(self, text: str) -> None:
        if text == "\n":
            self._done(self._typed)
            if self._pages.top is self:  # `done` may have gone on to another page.
                self._pages.back()
            return
        typed = self._typed[:-1] if text == "\b" else self._typed + "".join(filter(is_printable, text))
        self._typed = typed.lstrip()[: self._most]
        self._shift = self._typed[-1:] in ("", SPACE)

    def _key(self, controls: Controls, key: str) -> Control:
        add = partial(controls.add, f"key:{key}", instant=True)
        if key == SHIFT:
            shift = partial(setattr, self, "_shift", not self._shift)
            return add(shift, icon="shift", style="chosen" if self._shift else "plain")
        if key == VOICE:
            return add(self._voice, "小゛゜")
        letter = key.upper() if self._shift and len(key.upper()) == 1 else key
        return add(partial(self.on_text, letter), _("space") if key == SPACE else letter)

    def _voice(self) -> None:
        if self._typed:
            self._typed = self._typed[:-1] + next_form(self._typed[-1])
