"""A run of numbers as it is typed, such as 12+30-5. A space closes it: no digit may join the last number."""

import re

from ui.flow.toolkit.controls import TapRefused
from ui.i18n import Phrase, _

ERASE, ENTER = "\b", "\n"
KEYS = frozenset(f"0123456789+-{ERASE}")
MOST_CHARACTERS = 200
_NUMBER = r"[+-]?[0-9]+"


def closed(typed: str) -> str:
    return f"{typed} " if typed[-1:].isdigit() else typed


def after_key(typed: str, key: str, most: int) -> str:
    """A key that cannot go here changes nothing."""
    if key.isdigit() and typed.endswith(" "):
        raise TapRefused(lambda: _("{typed} is typed already. Enter it, or erase it", typed=spelt_out(typed)))
    typed = typed.strip()
    if key == ERASE:
        return typed[:-1]
    if len(typed) >= MOST_CHARACTERS:
        return typed
    if key in "+-":
        if typed == "-":  # A second tap takes the sign off again.
            return ""
        return (typed.rstrip("+-") + key).lstrip("+")
    before = typed.rstrip("0123456789")
    number = int(typed[len(before) :] + key)
    return before + str(number) if len(str(number)) <= len(str(most)) else typed


def numbers(typed: str) -> list[int]:
    return [int(number) for number in re.findall(_NUMBER, typed[:MOST_CHARACTERS])]


def fault(typed: str, allowed: range) -> Phrase | None:
    """Why this cannot be entered."""
    if not numbers(typed):
        return lambda: _("Type the number first, even if it is 0")
    if typed.endswith("-"):
        return lambda: _("For a minus score, tap − before the number")
    if sum(numbers(typed)) not in allowed:
        return lambda: _("From {least} to {most}", least=allowed[0], most=allowed[-1])
    return None


def shown(typed: str) -> tuple[str, str]:
    """The working, if there is more than one number, and what it comes to."""
    terms, typed = numbers(typed), typed.strip()
    is_run = len(terms) > 1 or (bool(terms) and not typed[-1].isdigit())
    return (spelt_out(typed), spelt_out(str(sum(terms)))) if is_run else ("", spelt_out(typed))


def spelt_out(typed: str) -> str:
    """With room round the signs, and a minus as wide as the plus."""
    return re.sub(r"(?<=[0-9])([+-])", r" \1 ", typed).replace("-", "−").strip()


def signed(points: int) -> str:
    """So that it cannot be taken for part of the total beside it."""
    return spelt_out(f"{points:+}")
