"""Splits and measures text by what a reader takes for one letter.

wcwidth is imported only when it is needed, since that would add about 6% to the start.
"""


def is_plain(text: str) -> bool:
    """Whether it is Latin or everyday Japanese, where each character is a letter and all run one way."""
    return max(text, default="") < "\u0300" or len(text.encode("euc_jp", "ignore").decode("euc_jp")) == len(
        text
    )


def letters(text: str) -> list[str]:
    """So that text is never cut inside an accented letter, an Indic syllable or an emoji."""
    if is_plain(text):
        return list(text)
    import wcwidth

    return list(wcwidth.iter_graphemes(text))


def columns(text: str) -> int:
    """Its width in Latin letters: a kanji or an emoji takes two, and an accent none."""
    if text.isascii():
        return len(text)
    import wcwidth

    return wcwidth.width(text)
