"""The screen's language. Templates are filled in after translation, so a name is never read as one."""

import gettext
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from companion.errors import N_, Refused

__all__ = ["LANGUAGES", "N_", "Phrase", "_", "listing", "ngettext", "reason", "speak"]

LANGUAGES = {"en": "English", "ja": "日本語"}
LOCALE = Path(__file__).with_name("locale")
Phrase = Callable[[], str]
"""Text that is kept for a while, and so is worded anew each time in case the language has changed."""

_catalogue: gettext.NullTranslations = gettext.NullTranslations()


def speak(language: str) -> None:
    global _catalogue
    _catalogue = gettext.translation("companion", LOCALE, [language], fallback=True)


def _(template: str, /, **values: object) -> str:
    return _catalogue.gettext(template).format(**values)


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    return _catalogue.ngettext(one, many, n).format(n=n, **values)


def listing(names: Iterable[str]) -> str:
    """ "Aki, Ben and Chie"."""
    *others, last = names
    return _("{others} and {last}", others=_(", ").join(others), last=last) if others else last


def reason(refusal: Refused, names: Sequence[str] = ()) -> str:
    return _(refusal.template, **refusal.values(names))
