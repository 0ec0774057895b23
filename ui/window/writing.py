"""What drawing needs to know of the world's writing: which characters make one letter, and in what script."""

import re
import unicodedata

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
_JOINER = "\u200d"
_AS_EMOJI, _AS_TEXT = "\ufe0f", "\ufe0e"
_VIRAMA = 9
"""The combining class of the mark that joins one Indic consonant to the next."""
_RIGHT_TO_LEFT = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"
# A comma or a digit ends it, so that a list of names keeps its order and a score follows its name.
_RIGHT_TO_LEFT_NAME = f"({_RIGHT_TO_LEFT}(?:[ '’.\\-\u200c-\u200f]*{_RIGHT_TO_LEFT})*…?)"


def _is_plain(text: str) -> bool:
    """Whether it is English or everyday Japanese, where each character is a letter and all run one way."""
    return text.isascii() or len(text.encode("euc_jp", "ignore").decode("euc_jp")) == len(text)


def split_by_direction(text: str) -> list[str]:
    """Every second part is a name written from right to left."""
    # The pattern takes a millisecond to compile, which most tables need never pay.
    if _is_plain(text) or not any(map(is_right_to_left, text)):
        return [text]
    return re.split(_RIGHT_TO_LEFT_NAME, text)


def letters(text: str) -> list[str]:
    """Each character with whatever combines with it, so that text is never split inside an accented letter,
    an Indic syllable or an emoji."""
    if _is_plain(text):
        return list(text)
    found: list[str] = []
    for character in text:
        if found and _continues(found[-1], character):
            found[-1] += character
        else:
            found.append(character)
    return found


def _continues(letter: str, character: str) -> bool:
    category = unicodedata.category(character)
    return (
        category in ("Mn", "Mc", "Me", "Cf")
        or character in "\u0e33\u0eb3🏻🏼🏽🏾🏿"  # The Thai and Lao vowel "am", and skin tones.
        or (letter[-1] == _JOINER and category != "Zs")
        or (unicodedata.combining(letter[-1]) == _VIRAMA and category == "Lo")
        or (len(letter) == 1 and _is_half_a_flag(letter) and _is_half_a_flag(character))
    )


def _is_half_a_flag(character: str) -> bool:
    return "🇦" <= character <= "🇿"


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
