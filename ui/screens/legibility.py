"""Large print, high contrast and underlined sixes, for every screen at once.

Layouts need know nothing of these. The window restyles each primitive as it first paints it.
"""

import re
from functools import cache
from typing import NamedTuple

from ui.screens.primitives import TEXT_SIZES, Icon, Panel, Text
from ui.screens.theme import ACCENT, CREAM, INK, LINE, WHITE, Colour

BLACK = 0x000000
OUTLINE = 0x6B6258
ENLARGEMENT = 1.22
SMALLEST_LARGE_PRINT = 18
# Luminances that give a contrast of 7:1 on the darkest tint, and under white.
_DARK_INK, _DARK_FILL = 0.036, 0.095
_BARE_NUMBER = re.compile(r"[-+−×]?([01689]+)")
_NEGATIVE = re.compile(r"-\d+")
_TURNED_DIGITS = str.maketrans("69", "96")


class Legibility(NamedTuple):
    large_print: bool = False
    flat: bool = False
    """The screen lies on the table, so somebody sees everything upside down."""
    alike_names: tuple[str, ...] = ()
    """Names on the screen that begin alike, and must still differ when shortened."""

    def text(self, text: Text) -> Text:
        if _NEGATIVE.fullmatch(text.text):  # A hyphen is too short to see from across a table.
            text = text._replace(text="−" + text.text[1:])
        text = _large_text(text) if self.large_print else text
        return text._replace(underlined=True) if self.flat and turns_into_another(text.text) else text

    def panel(self, panel: Panel) -> Panel:
        return _strong_panel(panel) if self.large_print else panel

    def icon(self, icon: Icon) -> Icon:
        return icon._replace(colour=BLACK) if self.large_print and icon.colour == INK else icon


def turns_into_another(text: str) -> bool:
    """Whether it is a number that reads as another upside down. A word beside one shows which way is up."""
    if not (number := _BARE_NUMBER.fullmatch(text)):
        return False
    digits = number[1]
    turned = digits[::-1].translate(_TURNED_DIGITS)
    return ("6" in digits or "9" in digits) and turned != digits and not turned.startswith("0")


@cache
def luminance(colour: Colour) -> float:
    """As WCAG defines it."""
    shares = [channel / 255 for channel in colour.to_bytes(3, "big")]
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


@cache
def _darkened(colour: Colour, most: float) -> Colour:
    while luminance(colour) > most:
        colour = int.from_bytes(bytes(channel * 31 // 32 for channel in colour.to_bytes(3, "big")), "big")
    return colour


@cache
def _strong_ink(colour: Colour) -> Colour:
    return BLACK if colour == INK else WHITE if luminance(colour) > 0.4 else _darkened(colour, _DARK_INK)


@cache
def _strong_fill(colour: Colour) -> Colour:
    return BLACK if colour == INK else _darkened(colour, _DARK_FILL) if luminance(colour) < 0.18 else colour


def _large_text(text: Text) -> Text:
    """It grows only into its own box, so it can neither cover its neighbours nor end up smaller."""
    wanted = max(SMALLEST_LARGE_PRINT, text.size * ENLARGEMENT)
    size = min((size for size in TEXT_SIZES if size >= wanted), default=text.size)
    return text._replace(size=max(text.size, min(size, text.box.h / 1.05)), colour=_strong_ink(text.colour))


def _is_tinted_card(panel: Panel) -> bool:
    is_pale = panel.fill not in (CREAM, WHITE) and luminance(panel.fill) > 0.6
    return is_pale and panel.radius > 0 and min(panel.box.w, panel.box.h) >= 20


def _strong_panel(panel: Panel) -> Panel:
    edge, width = panel.edge, panel.edge_width
    if edge == LINE and panel.fill != CREAM:  # What cannot be tapped keeps its faint edge.
        edge = OUTLINE
    elif edge == ACCENT:
        width += 2
    elif edge is None and _is_tinted_card(panel):
        edge, width = OUTLINE, 1
    return panel._replace(fill=_strong_fill(panel.fill), edge=edge, edge_width=width)
