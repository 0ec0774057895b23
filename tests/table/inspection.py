"""Finds what a player would dislike in a screen's primitives, measured with the real fonts."""

from functools import cache
from itertools import combinations
from typing import NamedTuple

from ui.screens.box import Box
from ui.screens.legibility import Legibility, luminance
from ui.screens.primitives import Group, Icon, Panel, Text, names_in, spots
from ui.screens.theme import CREAM
from ui.window.fonts import font_for
from ui.window.runs import width
from ui.window.short_names import alike
from ui.window.typeset import LEADING, Fitted, fit

SMALLEST_TARGET = 48
# Only a crowded shelf of towers asks for less.
SMALLEST_TEXT = 12
SMALLEST_NAME = 16
CONTRAST = {False: 4.5, True: 7}
"""Ordinarily, and in large print."""


class Placed(NamedTuple):
    primitive: Panel | Icon | Text
    box: Box
    """What it takes of the sheet: for text, only what the letters take."""
    fitted: Fitted | None = None


def contrast(one, other):
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


@cache
def _placed_text(text, scale, legibility, _font):
    """`_font` keeps what was measured in M+ apart from what was measured without it."""
    text = legibility.text(text)
    fitted = fit(text, scale, legibility.alike_names)
    wide = max(width(line, fitted.pixels, text.bold) for line in fitted.lines) / scale
    box = text.box.centred(wide, fitted.pixels / scale * (0.9 + LEADING * (len(fitted.lines) - 1)))
    x = {"left": text.box.x, "centre": box.x, "right": text.box.right - wide}[text.align]
    return Placed(text, box._replace(x=x), fitted)


def _turned(thing, group):
    return thing._replace(box=thing.box.turned(group.about, group.quarters))


def placed(primitives, scale, legibility):
    """Each panel, icon and text, as the window would draw it."""
    for primitive in primitives:
        if isinstance(primitive, Group):
            for one in placed(primitive.primitives, scale, legibility):
                yield _turned(one, primitive) if primitive.quarters else one
        elif isinstance(primitive, Text) and primitive.text:
            yield _placed_text(primitive, scale, legibility, font_for("a", True))
        elif isinstance(primitive, Icon):
            side = min(primitive.box.w, primitive.box.h)
            yield Placed(primitive, primitive.box.centred(side, side))
        elif isinstance(primitive, Panel):
            yield Placed(legibility.panel(primitive), primitive.box)


def overlapping(box, others):
    """The index of each that shares more than a pixel's edge with the box."""
    left, top, right, bottom = box.x + 1, box.y + 1, box.right - 1, box.bottom - 1
    return [
        n
        for n, (x, y, w, h) in enumerate(others)
        if y < bottom and top < y + h and x < right and left < x + w
    ]


def within(inner, outer):
    return outer.inset(-1).holds(inner.x, inner.y) and outer.inset(-1).holds(inner.right, inner.bottom)


def faults(primitives, sheet, scale, *, large_print=False):
    legibility = Legibility(large_print, alike_names=alike(names_in(primitives)))
    things = list(placed(primitives, scale, legibility))
    boxes = [thing.box for thing in things]
    for index, thing in enumerate(things):
        if isinstance(thing.primitive, Text):
            touching = overlapping(thing.box, boxes)
            below = [things[n] for n in touching if n < index]
            above = [things[n] for n in touching if n > index]
            for fault in _text_faults(thing, below, above, sheet, scale, CONTRAST[large_print]):
                yield f"{fault}: {thing.primitive.text!r}"
    shown = {(one.primitive.text, one.fitted.lines) for one in things if getattr(one.primitive, "is_name", 0)}
    for (one, short), (other, also) in combinations(shown, 2):
        if short == also:
            yield f"names look the same: {one!r}, {other!r}"
    yield from _target_faults(list(spots(primitives)), sheet)


def _text_faults(thing, below, above, sheet, scale, least_contrast):
    text, box, fitted = thing
    panels = [one for one in below if isinstance(one.primitive, Panel) and one.box.holds(*box.centre)]
    fill, room = (panels[-1].primitive.fill, panels[-1].box) if panels else (CREAM, sheet)
    if fitted.cut or not within(box, room):
        yield "cut off"
    if text.is_name and fitted.pixels < round(SMALLEST_NAME * scale):
        yield "name too small"
    elif fitted.pixels < round(SMALLEST_TEXT * scale) and text.size >= SMALLEST_TEXT:
        yield "too small"
    if contrast(text.colour, fill) < least_contrast:
        yield "faint"
    for other in above:
        yield f"under {getattr(other.primitive, 'text', type(other.primitive).__name__)!r}"
    if any(isinstance(other.primitive, Icon) for other in below):
        yield "over an icon"


def _target_faults(targets, sheet):
    for spot in targets:
        if min(spot.box.w, spot.box.h) < SMALLEST_TARGET - 0.01 or not within(spot.box, sheet):
            yield f"hard to tap: {spot.control.split(':')[0]}"
    boxes = [spot.box for spot in targets]
    for index, spot in enumerate(targets):
        for earlier in overlapping(spot.box, boxes[:index]):
            yield f"targets overlap: {targets[earlier].control}, {spot.control}"
