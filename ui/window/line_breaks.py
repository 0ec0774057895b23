"""Where a line of text may end."""

import re
from collections.abc import Callable
from functools import cache, lru_cache

_WORD = re.compile(r"\S+ *| +")


@cache
def japanese_parser() -> Callable[[str], list[str]]:
    """Takes some milliseconds the first time, so it is part of the warm-up."""
    import budoux

    return budoux.load_default_japanese_parser().parse


def is_japanese(text: str) -> bool:
    return any("ぁ" <= character <= "鿿" for character in text)


@lru_cache(maxsize=256)
def phrases(paragraph: str) -> tuple[str, ...]:
    """The pieces to keep whole. Japanese has no spaces, so BudouX finds its phrases."""
    return tuple(
        phrase
        for word in _WORD.findall(paragraph)
        for phrase in (japanese_parser()(word) if is_japanese(word) else [word])
    )
