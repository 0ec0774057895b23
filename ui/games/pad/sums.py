"""A run of numbers as it is typed, such as 12+30-5."""

import re

from companion.pad.events import MOST_POINTS

ERASE = "\b"
KEYS = frozenset(f"0123456789+-{ERASE}")
MOST_CHARACTERS = 200
_NUMBER = r"[+-]?[0-9]+"


def after_key(typed: str, key: str) -> str:
    """A key that cannot go here changes nothing."""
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
    return before + str(number) if number <= MOST_POINTS else typed


def numbers(typed: str) -> list[int]:
    return [int(number) for number in re.findall(_NUMBER, typed[:MOST_CHARACTERS])]


def spelt_out(typed: str) -> str:
    """With room round the signs, and a minus as wide as the plus."""
    return re.sub(r"(?<=[0-9])([+-])", r" \1 ", typed).replace("-", "−").strip()


def signed(points: int) -> str:
    """So that it cannot be taken for part of the total beside it."""
    return spelt_out(f"{points:+}")
