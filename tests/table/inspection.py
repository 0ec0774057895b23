"""Finds what a player would dislike in a screen's primitives, measured with the real fonts."""

from functools import cache
from itertools import combinations

from fontTools.ttLib import TTFont

from ui.screens.box import Box
from ui.screens.primitives import Group, Icon, Panel, Text, spots
from ui.screens.theme import CREAM
from ui.window import fonts
from ui.window.typeset import LEADING, fit

SMALLEST_TARGET = 48
# Only a crowded shelf of towers asks for less.
SMALLEST_TEXT = 12


@cache
def glyphs(font_file):
    return set(map(chr, TTFont(font_file, lazy=True).getBestCmap()))


def missing_glyphs(text):
    return {
        character
        for character in text.replace("\n", "")
        for bold in (True, False)
        if character not in glyphs(fonts.font_file(character, bold))
    }


def luminance(colour):
    shares = [channel / 255 for channel in colour.to_bytes(3, "big")]
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def ink(primitive, fitted, scale):
    """The box that the letters really take."""
    width = max(fonts.width(line, fitted.pixels, primitive.bold) for line in fitted.lines) / scale
    box = primitive.box.centred(width, fitted.pixels / scale * (0.9 + LEADING * (len(fitted.lines) - 1)))
    return box._replace(
        x={"left": primitive.box.x, "centre": box.x, "right": primitive.box.right - width}[primitive.align]
    )


def placed(primitives, scale):
    """Each panel, icon and text with the box that it takes on the sheet."""
    for primitive in primitives:
        if isinstance(primitive, Group):
            for inner, box in placed(primitive.primitives, scale):
                yield inner, box.turned(primitive.about, primitive.quarters)
        elif isinstance(primitive, Text) and primitive.text:
            yield primitive, ink(primitive, fitted(primitive, scale), scale)
        elif isinstance(primitive, Icon):
            side = min(primitive.box.w, primitive.box.h)
            yield primitive, primitive.box.centred(side, side)
        elif isinstance(primitive, Panel):
            yield primitive, primitive.box


fitted = cache(fit)


def overlap(one: Box, other: Box, slack=1):
    across = min(one.right, other.right) - max(one.x, other.x)
    return across > slack and min(one.bottom, other.bottom) - max(one.y, other.y) > slack


def within(inner, outer):
    return outer.inset(-1).holds(inner.x, inner.y) and outer.inset(-1).holds(inner.right, inner.bottom)


def faults(primitives, sheet, scale):
    things = list(placed(primitives, scale))
    for index, (primitive, box) in enumerate(things):
        if not isinstance(primitive, Text):
            continue
        beneath = next(
            (one for one in things[index::-1] if isinstance(one[0], Panel) and one[1].holds(*box.centre)),
            None,
        )
        fill, room = (beneath[0].fill, beneath[1]) if beneath else (CREAM, sheet)
        if fitted(primitive, scale).cut or not within(box, room):
            yield f"cut off: {primitive.text!r}"
        if fitted(primitive, scale).pixels < round(SMALLEST_TEXT * scale) and primitive.size >= SMALLEST_TEXT:
            yield f"too small: {primitive.text!r}"
        if contrast(primitive.colour, fill) < 4.5:
            yield f"faint: {primitive.text!r}"
        if missing := missing_glyphs(primitive.text):
            yield f"no glyph: {missing}"
        for other, other_box in things[index + 1 :]:
            if overlap(box, other_box):
                yield f"overlap: {primitive.text!r} under {getattr(other, 'text', type(other).__name__)!r}"
        if any(isinstance(other, Icon) and overlap(box, other_box) for other, other_box in things[:index]):
            yield f"overlap: {primitive.text!r} over an icon"
    targets = list(spots(primitives))
    for spot in targets:
        if min(spot.box.w, spot.box.h) < SMALLEST_TARGET - 0.01 or not within(spot.box, sheet):
            yield f"hard to tap: {spot.control.split(':')[0]}"
    for one, other in combinations(targets, 2):
        if overlap(one.box, other.box):
            yield f"targets overlap: {one.control}, {other.control}"
