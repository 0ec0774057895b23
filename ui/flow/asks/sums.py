"""A run of numbers as it is typed, such as 12+30-5. A space closes it, so that nothing can join it."""

import re

from ui.flow.toolkit.controls import TapRefused
from ui.i18n import Phrase, _

ERASE, ENTER = "\b", "\n"
MOST_CHARACTERS = 200
_NUMBER, _STRAY = r"[+-]?[0-9]+", r"[^0-9+\- ]"


def closed(typed: str) -> str:
    return f"{typed} " if typed[-1:].isdigit() else typed


def after_key(typed: str, key: str, most: int, *, keeps_plus: bool = False) -> str:
    """A stray key stays in sight until it is erased, and so does a digit too many. Dropping either would
    turn 13.5 into 135, or 123456 into 12345."""
    if key != ERASE and typed.endswith(" "):
        raise TapRefused(lambda: _("{typed} is typed already. Enter it, or erase it", typed=spelt_out(typed)))
    typed = typed.strip()
    if key == ERASE:
        return typed[:-1]
    if len(typed) >= MOST_CHARACTERS:
        return typed
    if key in "+-":
        if typed == key:  # A second tap takes the sign off again.
            return ""
        return (typed.rstrip("+-") + key).lstrip("" if keeps_plus else "+")
    if re.search(_STRAY, typed + key):
        return typed + key
    before = typed.rstrip("0123456789")
    number = int(typed[len(before) :] + key)
    return before + str(number) if len(str(number)) <= len(str(most)) + 1 else typed


def numbers(typed: str) -> list[int]:
    return [] if re.search(_STRAY, typed) else list(map(int, re.findall(_NUMBER, typed[:MOST_CHARACTERS])))


def is_begun(typed: str) -> bool:
    """A sign alone is the beginning of a number too."""
    return bool(typed and numbers(f"{typed}0"))


def value(typed: str, *, subtracts: bool = False) -> int:
    return sum(numbers(typed)) * (-1 if subtracts and typed[:1].isdigit() else 1)


def fault(typed: str, allowed: range) -> Phrase | None:
    """Why this cannot be entered."""
    if re.search(_STRAY, typed):
        return lambda: _("Scores are whole numbers. Type only digits, + and −")
    if not numbers(typed):
        return lambda: _("Type the number first, even if it is 0")
    if typed.endswith("-"):
        return lambda: _("For a minus score, tap − before the number")
    if sum(numbers(typed)) not in allowed:
        return lambda: _("From {least} to {most}", least=allowed[0], most=allowed[-1])
    return None


def shown(typed: str, *, subtracts: bool = False) -> tuple[str, str]:
    """The working, if there is more than one number, and what it comes to."""
    terms, typed = numbers(typed), typed.strip()
    is_run = len(terms) > 1 or (bool(terms) and not typed[-1].isdigit())
    total = value(typed, subtracts=subtracts)
    if is_run:
        comes_off = subtracts and typed[0].isdigit()
        return f"−({spelt_out(typed)})" if comes_off else spelt_out(typed), spelt_out(str(total))
    return "", spelt_out(str(total) if terms and typed[0].isdigit() else typed)


def spelt_out(typed: str) -> str:
    """With room round the signs, and a minus as wide as the plus."""
    return re.sub(r"(?<=[0-9])([+-])", r" \1 ", typed).replace("-", "−").strip()


def signed(points: int) -> str:
    """So that it cannot be taken for part of the total beside it."""
    return f"{points:+}".replace("-", "−")
