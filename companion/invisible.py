"""Characters that draw nothing. Most are strays from copied text, but some shape their neighbours."""

import re
import unicodedata

# Unicode's default ignorable code points, and the few blanks that it does not count among them.
_INVISIBLE = (
    "\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u2800"
    "\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb\U0001bca0-\U0001bca3\U0001d159\U0001d173-\U0001d17a"
    "\U000e0000-\U000e0fff"
)
_RUN = f"[{_INVISIBLE}]+"
_FLAG_TAGS = "[\U000e0020-\U000e007e]+\U000e007f"
_SELECTOR = "[\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]"
_BLACK_FLAG, _KEYCAP = "\U0001f3f4", "\u20e3"
_NON_JOINER, _JOINER = "\u200c", "\u200d"
_SCRIPTS_WITH_JOINERS = ("\u0600", "\u0dff"), ("\u1000", "\u109f"), ("\u1780", "\u18af")
"""Arabic to Sinhala, Myanmar, and Khmer and Mongolian."""


def visible(text: str) -> str:
    """Keeps only the invisible characters that make another picture: a joined emoji, or a region's flag."""
    return text if text.isascii() else re.sub(_RUN, _picturing, text)


def without_strays(text: str) -> str:
    """Keeps those too that choose a letter's form, as in Persian, Hindi or a family's own kanji."""
    return text if text.isascii() else re.sub(_RUN, _shaping, text)


def _neighbours(run: re.Match[str]) -> tuple[str, str]:
    return run.string[max(0, run.start() - 1) : run.start()], run.string[run.end() : run.end() + 1]


def _is_emoji(character: str) -> bool:
    # Unassigned ones count, since phones know newer emoji than Python does.
    return character > "\u2000" and unicodedata.category(character) in ("So", "Sk", "Sm", "Cn")


def _picturing(run: re.Match[str]) -> str:
    before, after = _neighbours(run)
    if before == _BLACK_FLAG and (tags := re.match(_FLAG_TAGS, run[0])):
        return tags[0]
    return _JOINER if _JOINER in run[0] and _is_emoji(before) and _is_emoji(after) else ""


def _shaping(run: re.Match[str]) -> str:
    before, after = _neighbours(run)
    selects = (not before.isascii() and not before.isspace()) or (before and after == _KEYCAP)
    selector = run[0][0] if selects and re.match(_SELECTOR, run[0]) else ""
    if any(first <= before <= last for first, last in _SCRIPTS_WITH_JOINERS):
        return selector + next((one for one in run[0] if one in (_NON_JOINER, _JOINER)), "")
    return selector + _picturing(run)
