"""Splits and measures text by what a reader takes for one letter.

wcwidth is imported only for text that needs it, since it adds about 6% to the start and 6 MB to the memory.
"""

from unicodedata import category, east_asian_width


def is_plain(text: str) -> bool:
    """Whether it is Latin, Japanese or signs, where each character is a letter and all run one way."""
    return text.isascii() or all(map(_stands_alone, text))


def _stands_alone(character: str) -> bool:
    in_range = character < "\u0300" or "\u2010" <= character < "\ua000"
    return (in_range or "！" <= character <= "｝") and category(character)[0] not in "MC"


def letters(text: str) -> list[str]:
    """So that text is never cut inside an accented letter, an Indic syllable or an emoji."""
    if is_plain(text):
        return list(text)
    import wcwidth

    return list(wcwidth.iter_graphemes(text))


def columns(text: str) -> int:
    """Its width in Latin letters: a kanji or an emoji takes two, and an accent none."""
    if is_plain(text):
        return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)
    import wcwidth

    return wcwidth.width(text)
