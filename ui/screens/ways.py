"""The house rules before a game, beside the ways in which it can be played."""

from collections.abc import Iterator

from ui.pages.house_rules import RulesAndWays
from ui.screens.box import Box
from ui.screens.primitives import Icon, Primitive, Text
from ui.screens.theme import ACCENT, GLOW, GOOD
from ui.screens.widgets import body, button, card_panel


@body.register
def rules_and_ways(view: RulesAndWays, box: Box) -> Iterator[Primitive]:
    ways, rules = box.cut_right(box.w * 0.46)
    yield from body(view.rules, rules)
    for cell, way in zip(ways.rows(len(view.ways)), view.ways, strict=True):
        yield card_panel(cell, fill=GLOW)
        start, words = cell.inset(6).cut_top(54)
        lines = ("minus", ACCENT, way.costs), ("plus", GOOD, way.gives)
        for line, (sign, colour, text) in zip(words.at_most(words.w, 180).rows(2), lines, strict=True):
            icon, line = line.inset(4, 1).cut_left(26)
            yield Icon(icon.centred(16, 16).moved(-3, 0), sign, colour)
            yield Text(line, text, 16, align="left", bold=False, lines=3)
        yield button(start, way.start)
