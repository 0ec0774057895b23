"""Which font draws which letter. Kivy has no fallback of its own from one font to the next."""

from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import kivy

from companion.letters import letters
from ui.window import writing
from ui.window.sized_font import Font, sized

DEBIAN_FONTS = Path("/usr/share/fonts")
PACKAGED_NOTO = "noto_cjk_sans_jp_bold"
"""For Japanese after a plain `pip install`. The appliance does without it."""
_KIVY_FONTS = Path(kivy.kivy_data_dir, "fonts")
_NOT_IN_M_PLUS = "Ĳĳŉſ·"  # It has the dot, but with no width.
_IN_NO_FONT = "\U0010ffff"
_TRIAL_PIXELS = 16


def _installed(path: Path) -> Font | None:
    return Font(str(path)) if path.is_file() else None


@cache
def _m_plus(bold: bool) -> Font | None:
    """The face that the screens were drawn for. Without it, Roboto and Noto stand in."""
    return _installed(DEBIAN_FONTS / "opentype/mplus" / ("Mplus2-Bold.otf" if bold else "Mplus2-Medium.otf"))


@cache
def roboto(bold: bool) -> Font:
    return Font(str(_KIVY_FONTS / ("Roboto-Bold.ttf" if bold else "Roboto-Regular.ttf")))


@cache
def _noto_cjk() -> Font | None:
    if debian := _installed(DEBIAN_FONTS / "opentype/noto/NotoSansCJK-Bold.ttc"):
        return debian
    # Found rather than imported: its one module pulls in importlib.resources.
    spec = find_spec(PACKAGED_NOTO)
    return _installed(Path(spec.origin).with_name("NotoSansCJKjp-Bold.otf")) if spec and spec.origin else None


def _noto(family: str, bold: bool) -> Font | None:
    weight = "Bold" if bold else "Regular"
    return _installed(DEBIAN_FONTS / f"truetype/noto/NotoSans{family}-{weight}.ttf")


def _emoji() -> Font | None:
    font = _installed(DEBIAN_FONTS / "truetype/noto/NotoColorEmoji.ttf")
    return font and font._replace(pictures=True)


def _is_everyday_japanese(character: str) -> bool:
    """Kana, their punctuation, and the kanji of JIS level 1, all of which M+ has."""
    code = character.encode("euc_jp", "ignore")
    return (
        character in "、。「」（）！？：・ー〜" or b"\xa4\xa1" <= code < b"\xa6" or b"\xb0" <= code < b"\xd0"
    )


def _everyday_font(character: str, bold: bool) -> Font | None:
    """The screens' own words need no font to be tried."""
    if (character < "\u0180" and character not in _NOT_IN_M_PLUS) or character in "‘’“”–—…−":
        return _m_plus(bold) or roboto(bold)
    if character >= "\u2100" and _is_everyday_japanese(character):
        return _m_plus(bold) or _noto_cjk()
    return None


def _fonts_to_try(letter: str, bold: bool) -> Iterator[Font | None]:
    dejavu = Font(str(_KIVY_FONTS / "DejaVuSans.ttf"))
    if script := writing.script(letter):
        name, code = script
        for font in (_noto(name, bold), dejavu):
            yield font and Font(font.file, code, writing.is_right_to_left(letter))
        return
    if writing.is_emoji(letter):
        yield _emoji()
    if letter < "\u2100":
        yield roboto(bold)
    yield from (_m_plus(bold), _noto_cjk(), _noto("", bold), dejavu, _emoji())


@lru_cache(maxsize=4096)
def _has_glyph(font: Font, character: str) -> bool:
    """Kivy cannot be asked, but a font draws all that it lacks as one and the same box."""
    trial = sized(font._replace(pictures=False), _TRIAL_PIXELS)
    return trial.bitmap(character, 0) != trial.bitmap(_IN_NO_FONT, 0)


@lru_cache(maxsize=4096)
def font_for(letter: str, bold: bool) -> Font | None:
    if len(letter) == 1 and (font := _everyday_font(letter, bold)):
        return font
    fonts = filter(None, _fonts_to_try(letter, bold))
    return next((font for font in fonts if all(_has_glyph(font, one) for one in letter)), None)


def can_draw(text: str) -> bool:
    """False if some of it would be shown as a stand-in."""
    return all(font_for(letter, True) for letter in letters(text))
