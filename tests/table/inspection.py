"""Finds what a player would dislike in a screen's marks, measured with the real fonts."""

from functools import cache
from itertools import combinations

from fontTools.ttLib import TTFont

from ui.screens.box import Box
from ui.screens.marks import Group, Icon, Panel, Text, spots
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


def ink(mark, fitted, scale):
    """The box that the letters really take."""
    width = max(fonts.width(line, fitted.pixels, mark.bold) for line in fitted.lines) / scale
    box = mark.box.centred(width, fitted.pixels / scale * (0.9 + LEADING * (len(fitted.lines) - 1)))
    return box._replace(x={"left": mark.box.x, "centre": box.x, "right": mark.box.right - width}[mark.align])


def placed(marks, scale):
    """Each panel, icon and text with the box that it takes on the sheet."""
    for mark in marks:
        if isinstance(mark, Group):
            for inner, box in placed(mark.marks, scale):
                yield inner, box.turned(mark.about, mark.quarters)
        elif isinstance(mark, Text) and mark.text:
            yield mark, ink(mark, fitted(mark, scale), scale)
        elif isinstance(mark, Icon):
            side = min(mark.box.w, mark.box.h)
            yield mark, mark.box.centred(side, side)
        elif isinstance(mark, Panel):
            yield mark, mark.box


fitted = cache(fit)


def overlap(one: Box, other: Box, slack=1):
    across = min(one.right, other.right) - max(one.x, other.x)
    return across > slack and min(one.bottom, other.bottom) - max(one.y, other.y) > slack


def within(inner, outer):
    return outer.inset(-1).holds(inner.x, inner.y) and outer.inset(-1).holds(inner.right, inner.bottom)


def faults(marks, sheet, scale):
    things = list(placed(marks, scale))
    for index, (mark, box) in enumerate(things):
        if not isinstance(mark, Text):
            continue
        beneath = next(
            (one for one in things[index::-1] if isinstance(one[0], Panel) and one[1].holds(*box.centre)),
            None,
        )
        fill, room = (beneath[0].fill, beneath[1]) if beneath else (CREAM, sheet)
        if fitted(mark, scale).cut or not within(box, room):
            yield f"cut off: {mark.text!r}"
        if fitted(mark, scale).pixels < round(SMALLEST_TEXT * scale) and mark.size >= SMALLEST_TEXT:
            yield f"too small: {mark.text!r}"
        if contrast(mark.colour, fill) < 4.5:
            yield f"faint: {mark.text!r}"
        if missing := missing_glyphs(mark.text):
            yield f"no glyph: {missing}"
        for other, other_box in things[index + 1 :]:
            if overlap(box, other_box):
                yield f"overlap: {mark.text!r} under {getattr(other, 'text', type(other).__name__)!r}"
        if any(isinstance(other, Icon) and overlap(box, other_box) for other, other_box in things[:index]):
            yield f"overlap: {mark.text!r} over an icon"
    targets = list(spots(marks))
    for spot in targets:
        if min(spot.box.w, spot.box.h) < SMALLEST_TARGET - 0.01 or not within(spot.box, sheet):
            yield f"hard to tap: {spot.control.split(':')[0]}"
    for one, other in combinations(targets, 2):
        if overlap(one.box, other.box):
            yield f"targets overlap: {one.control}, {other.control}"
