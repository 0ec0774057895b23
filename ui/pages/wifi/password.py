"""Typing a network's password, with the guests looking on."""

from collections.abc import Callable
from functools import partial

from companion.text import is_printable, printable
from hardware.host.wifi.messages import Network
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.stack import PageStack
from ui.flow.toolkit.views import Control, Keys, Prompt
from ui.i18n import _

_LETTERS = ("1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm_. ")
LAYOUTS = {
    "abc": _LETTERS,
    "ABC": tuple(row.upper() for row in _LETTERS),
    "#+=": ("1234567890", "!@#$%^&*()", "+=[]{}<>/\\", "?:;,'\"`~| "),
}
SHORTEST, LONGEST = 8, 64
"""WPA2's limits. The longest is a key in hex, and WPA3 has no shortest."""
ROOM = 32
"""So many of the last characters are on show."""


class PasswordPage(Page):
    takes_text = True

    def __init__(
        self, pages: PageStack, network: Network, done: Callable[[str], None], refused: str | None = None
    ) -> None:
        """`refused` is the password that has just failed, to be put right."""
        self._pages, self._network, self._done, self._refused = pages, network, done, refused
        self._typed, self._layout, self._is_shown = refused or "", "abc", False

    def prompt(self, controls: Controls) -> Prompt:
        def key(letter: str) -> Control:
            label = _("space") if letter == " " else letter
            return controls.add(f"key:{letter}", partial(self.on_text, letter), label, instant=True)

        rows = tuple(tuple(map(key, row)) for row in LAYOUTS[self._layout])
        erase = controls.add("erase", partial(self.on_text, "\b"), icon="erase", instant=True)
        buttons = [
            controls.add(
                f"layout:{name}",
                partial(setattr, self, "_layout", name),
                name,
                style="chosen" if name == self._layout else "plain",
            )
            for name in LAYOUTS
        ]
        show = partial(setattr, self, "_is_shown", not self._is_shown)
        join = controls.add(
            "ok",
            partial(self.on_text, "\n") if self._is_long_enough() else None,
            _("Connect"),
            style="primary",
            why_not=lambda: _("A Wi-Fi password has at least {least} characters", least=SHORTEST),
        )
        typed = self._typed if self._is_shown else "•" * len(self._typed)
        return Prompt(
            _("Password for “{name}”", name=printable(self._network.name)),
            Keys(typed if len(typed) <= ROOM else f"…{typed[-ROOM:]}", rows, erase),
            alert=_("That password is wrong. Check it, and try again")
            if self._typed == self._refused
            else "",
            buttons=(*buttons, controls.add("show", show, _("Hide") if self._is_shown else _("Show")), join),
        )

    def on_text(self, text: str) -> None:
        if text == "\b":
            self._typed = self._typed[:-1]
        elif text != "\n":
            self._typed = (self._typed + "".join(filter(is_printable, text)))[:LONGEST]
        elif self._is_long_enough():
            self._pages.back()
            self._done(self._typed)

    def _is_long_enough(self) -> bool:
        return len(self._typed.encode()) >= (1 if self._network.security == "sae" else SHORTEST)
