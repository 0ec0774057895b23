"""The screen's language. Templates are filled in after translation, so a name is never read as one."""

import gettext
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import NamedTuple

from companion.errors import N_, Refused

__all__ = ["LANGUAGES", "N_", "Phrase", "_", "day", "listing", "ngettext", "reason", "speak", "speaking"]


class Language(NamedTuple):
    name: str
    keyboard: str = "abc"
    """The layout in which names are first typed."""


LANGUAGES = {
    "en": Language("English"),
    "ja": Language("日本語", "かな"),
}
LOCALE = Path(__file__).with_name("locale")
Phrase = Callable[[], str]
"""Text that is kept for a while, and so is worded anew each time in case the language has changed."""

_language = "en"


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    return gettext.translation("companion", LOCALE, [language], fallback=True)


def speak(language: str) -> None:
    global _language
    _language = language if language in LANGUAGES else "en"


def spoken() -> Language:
    return LANGUAGES[_language]


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """For a screen other than the table's. Like all wording, it belongs on the table's thread."""
    usual = _language
    speak(language)
    try:
        yield
    finally:
        speak(usual)


def _(template: str, /, **values: object) -> str:
    return _catalogue(_language).gettext(template).format(**values)


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    return _catalogue(_language).ngettext(one, many, n).format(n=n, **values)


def listing(names: Iterable[str]) -> str:
    """ "Aki, Ben and Chie"."""
    *others, last = names
    return _("{others} and {last}", others=_(", ").join(others), last=last) if others else last


def reason(refusal: Refused, names: Sequence[str] = ()) -> str:
    return _(refusal.template, **refusal.values(names))


def day(moment: str | None) -> str:
    """The local date of a time in ISO 8601, or nothing."""
    try:
        return datetime.fromisoformat(moment or "").astimezone().strftime("%Y-%m-%d")
    except (ValueError, OverflowError):
        return ""
