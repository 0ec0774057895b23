"""Makes a title that the table typed short enough to share a line."""

from itertools import accumulate
from unicodedata import east_asian_width


def clipped(text: str, room: int) -> str:
    """`room` is in Latin letters, and a kanji takes two."""
    ends = list(accumulate(2 if east_asian_width(character) in "WF" else 1 for character in text))
    if not ends or ends[-1] <= room:
        return text
    return text[: sum(end < room for end in ends)].rstrip() + "…"
