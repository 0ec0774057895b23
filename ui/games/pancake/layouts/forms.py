"""Pancake's screens that ask about one card, or about the box."""

from collections.abc import Iterator
from itertools import starmap

from ui.games.pancake.layouts.colours import CARD_LOOKS
from ui.games.pancake.layouts.pieces import card, keypad_height, keys, keys_and_rest
from ui.games.pancake.views import DeckForm, Face, Keypad, WrongCard
from ui.screens.box import Box
from ui.screens.primitives import Icon, Panel, Primitive, Spot, Text
from ui.screens.theme import ACCENT, GLOW, INK, LINE, MUTED, WHITE
from ui.screens.widgets import GAP, body, button, button_row, card_panel

BUTTONS_HEIGHT = 54


@body.register
def keypad(view: Keypad, box: Box) -> Iterator[Primitive]:
    yield keys(box.at_most(box.w, keypad_height(view) * 1.4), view)


@body.register
def wrong_card(view: WrongCard, box: Box) -> Iterator[Primitive]:
    pad, top = keys_and_rest(box, view.keypad)
    if view.buttons:
        row, top = top.cut_bottom(BUTTONS_HEIGHT)
        yield from starmap(button, button_row(row, view.buttons, row.w))
    yield card_panel(top, strong=True, fill=GLOW)
    left, middle, right = top.inset(10).at_most(440, 84).columns(3)
    shown, asked = (right, left) if view.missed else (left, right)
    yield card(shown, view.card, outlined=True)
    yield Icon(middle.centred(40, 40), "plus" if view.missed else "arrow", ACCENT)
    yield card(asked, Face("", None), outlined=True)
    yield keys(pad, view.keypad)


@body.register
def deck_form(view: DeckForm, box: Box) -> Iterator[Primitive]:
    numbers, colours = box.cut_bottom(144)
    for cell, (colour, control) in zip(colours.grid(5, 2), view.colours, strict=True):
        look, ticked = CARD_LOOKS[colour], control.style == "chosen"
        yield Panel(
            cell.inset(GAP), GLOW if ticked else WHITE, 12, ACCENT if ticked else LINE, 3 if ticked else 2
        )
        name, chip = cell.inset(10).cut_bottom(28)
        yield Panel(chip.centred(70, 46), look.fill, 10)
        yield Icon(chip.centred(26, 26), look.shape, look.ink)
        yield Text(name, control.label, 18, INK if ticked else MUTED)
        if ticked:
            yield Icon(Box(cell.right - 34, cell.y + 12, 22, 22), "tick", ACCENT)
        yield Spot(cell, control.id)
    yield from body(view.values, numbers)
