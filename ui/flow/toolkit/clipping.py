"""Makes a title that the table typed short enough to share a line."""

from itertools import accumulate

from companion.letters import columns, letters


def clipped(text: str, room: int) -> str:
    """`room` is in Latin letters, and a kanji takes two."""
    if 2 * len(text) <= room or columns(text) <= room:
        return text
    spelt = letters(text)
    return "".join(spelt[: sum(end < room for end in accumulate(map(columns, spelt)))]).rstrip() + "…"
