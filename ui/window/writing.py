"""What drawing needs to know of the world's writing: a letter's script, and which way it runs."""

import re
import unicodedata

from companion.letters import is_plain

# By the word with which Unicode's character names, and Noto's file names, begin.
_SCRIPT_CODES = {
    "Arabic": "Arab",
    "Armenian": "Armn",
    "Bengali": "Beng",
    "Devanagari": "Deva",
    "Ethiopic": "Ethi",
    "Georgian": "Geor",
    "Gujarati": "Gujr",
    "Gurmukhi": "Guru",
    "Hebrew": "Hebr",
    "Kannada": "Knda",
    "Khmer": "Khmr",
    "Lao": "Laoo",
    "Malayalam": "Mlym",
    "Myanmar": "Mymr",
    "Oriya": "Orya",
    "Sinhala": "Sinh",
    "Tamil": "Taml",
    "Telugu": "Telu",
    "Thaana": "Thaa",
    "Thai": "Thai",
}
_AS_EMOJI, _AS_TEXT = "\ufe0f", "\ufe0e"
_RIGHT_TO_LEFT = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"
# A comma or a digit ends it, so that a list of names keeps its order and a score follows its name.
_RIGHT_TO_LEFT_NAME = f"({_RIGHT_TO_LEFT}(?:[ '’.\\-\u200c-\u200f]*{_RIGHT_TO_LEFT})*…?)"


def split_by_direction(text: str) -> list[str]:
    """Every second part is a name written from right to left."""
    # The pattern takes a millisecond to compile, which most tables need never pay.
    if is_plain(text) or not any(map(is_right_to_left, text)):
        return [text]
    return re.split(_RIGHT_TO_LEFT_NAME, text)


def is_emoji(letter: str) -> bool:
    """Whether it is meant as a picture. Signs such as ♥ are text unless marked otherwise."""
    first = letter[0]
    wide_sign = unicodedata.category(first) == "So" and unicodedata.east_asian_width(first) == "W"
    return _AS_TEXT not in letter and (_AS_EMOJI in letter or wide_sign or "🇦" <= first <= "\U0001faff")


def is_right_to_left(letter: str) -> bool:
    """Arabic digits are not: numbers read from the left in every script."""
    return unicodedata.bidirectional(letter[0]) in ("R", "AL")


def script(letter: str) -> tuple[str, str] | None:
    """The name and ISO 15924 code of its script, if that has a font of its own."""
    words = unicodedata.name(letter[0], "").removeprefix("EXTENDED ").replace("-", " ").title().split()
    return (words[0], _SCRIPT_CODES[words[0]]) if words and words[0] in _SCRIPT_CODES else None
