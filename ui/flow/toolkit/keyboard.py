"""Typing on the screen: the keys, and a name with accents and kana."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator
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


class TypingPage(Page):
    """Its keys on the screen reach `on_text` just as a keyboard's do."""

    takes_text = True
    _typed = _layout = ""
    _shift = False

    def _keys(self, controls: Controls, rows: Iterable[str]) -> Keys:
        keys = tuple(tuple(self._key(controls, key) for key in row) for row in rows)
        erase = controls.add("erase", partial(self.on_text, "\b"), icon="erase", instant=True)
        return Keys(self._typed, keys, erase)

    def _key(self, controls: Controls, key: str) -> Control:
        letter = key.upper() if self._shift and len(key.upper()) == 1 else key
        label = _("space") if key == SPACE else letter
        return controls.add(f"key:{key}", partial(self.on_text, letter), label, instant=True)

    def _layout_tabs(self, controls: Controls, names: Iterable[str]) -> Iterator[Control]:
        for name in names:
            switch = partial(setattr, self, "_layout", name)
            yield controls.add(f"layout:{name}", switch, name, chosen=name == self._layout)


class AskName(TypingPage):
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
        enter = partial(self.on_text, "\n") if self._typed.strip() else None
        buttons = *self._layout_tabs(controls, LAYOUTS), controls.add("ok", enter, _("Done"), style="primary")
        return Prompt(self._question(), self._keys(controls, LAYOUTS[self._layout]), buttons=buttons)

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
            return add(shift, icon="shift", chosen=self._shift)
        if key == VOICE:
            return add(self._voice, "小゛゜")
        return super()._key(controls, key)

    def _voice(self) -> None:
        if self._typed:
            self._typed = self._typed[:-1] + next_form(self._typed[-1])
