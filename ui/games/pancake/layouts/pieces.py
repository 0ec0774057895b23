"""Cards, towers and the keypad."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil

from ui.flow.toolkit.blocks import Stake
from ui.flow.toolkit.to_do import Picture
from ui.flow.toolkit.views import Control
from ui.games.pancake.layouts.colours import BATTER, CARD_LOOKS, CRUST
from ui.games.pancake.views import FACE_DOWN, Face, Keypad
from ui.screens.box import Box
from ui.screens.primitives import Group, Icon, Panel, Primitive, Spot, Text
from ui.screens.theme import ACCENT, DANGER, GOOD, INK, LINE, MUTED, SAND, WHITE, Look
from ui.screens.to_do import PIECE_PICTURES
from ui.screens.widgets import GAP, button

MOST_LAYERS = 4
LARGE_SYMBOLS = 64, 40, 30, 24
MOST_TOWERS_DRAWN = 24
SMALLEST_TARGET = 48
NARROW = 49
"""A card narrower than this stands upright if it can, with its symbol over its number."""
_STAKE_COLOURS = {"gain": (GOOD, WHITE), "loss": (DANGER, WHITE), "": (SAND, INK)}


@lru_cache(maxsize=512)
def card(box: Box, face: Face, *, faded: bool = False, outlined: bool = False, stands: bool = False) -> Group:
    return Group(_card(box, face, faded, outlined, stands))


def _card(box: Box, face: Face, faded: bool, outlined: bool, stands: bool) -> Iterator[Primitive]:
    look = CARD_LOOKS[face.look]
    look = Look(MUTED, SAND, look.shape) if faded else look
    yield Panel(box, look.fill, min(10, box.h / 4), ACCENT if outlined else None, 3)
    value = "?" if face.value is None else str(face.value)
    if not look.shape:
        yield Text(box.inset(1, 0), value, min(box.h * 0.72, box.w * 0.7), look.ink)
        return
    if stands or (box.w < NARROW and box.h >= min(box.w, 37)):
        symbol, number = box.inset(0, 1).at_most(box.w, box.w * 1.7).cut_top(min(box.h * 0.36, box.w * 0.6))
        yield _symbol(symbol.inset(0, 1).moved(0, 1.5), look)
        yield Text(
            number.inset(-0.5, 0), value, min(number.h, box.w * (1.1 if len(value) == 1 else 0.8)), look.ink
        )
        return
    size = min(box.h * 0.76, box.w * 0.43)
    # A second digit takes its room from the margins and the symbol.
    symbol_width, number_width = (0.76, 0.9) if len(value) == 1 else (0.62, 1.42)
    symbol, number = box.centred(size * (symbol_width + number_width), box.h).cut_left(size * symbol_width)
    yield _symbol(symbol.centred(symbol.w * 0.88, symbol.w * 0.88), look)
    yield Text(number.inset(-2, 0).moved(1.5, 0), value, size, look.ink)


def _symbol(box: Box, look: Look) -> Icon:
    """A large one comes in few sizes, since each new size takes a tenth of a tap to draw."""
    if side := next((side for side in LARGE_SYMBOLS if side <= min(box.w, box.h)), 0):
        box = box.centred(side, side)
    return Icon(box, look.shape, look.ink)


@lru_cache(maxsize=512)
def tower(box: Box, top: Face, *, faded: bool = False) -> Group:
    """The top card over a pancake for each card beneath it, on a plate. A small box gets one pancake."""
    if box.h < 38:
        base, face = box.cut_bottom(max(2, box.h * 0.14))
        return Group([Panel(base, BATTER, 2), card(face, top, faded=faded)])
    stands = box.w * 0.9 < NARROW and box.h >= 40
    face_height = max(box.h * 0.68, 37) if stands else max(box.h * 0.5, 28)  # The number comes first.
    layer = (box.h - face_height) * 0.21
    layers = min(top.height - 1, MOST_LAYERS) if top.height else 2
    plate, _ = box.cut_bottom(layer * 1.2)
    primitives: list[Primitive] = [Panel(plate, LINE, layer)]
    stack = box if stands else box.inset(box.w * 0.05, 0)
    y = plate.y + layer * 0.4
    for _layer in range(layers):
        y -= layer
        primitives.append(
            Panel(
                Box(stack.x, y, stack.w, layer + 1),
                SAND if faded else BATTER,
                layer,
                LINE if faded else CRUST,
                1,
            )
        )
    face = Box(stack.x, y - face_height, stack.w, face_height)
    return Group([*primitives, card(face, top, faded=faded, stands=stands or face.h > min(80, face.w * 1.2))])


@lru_cache(maxsize=64)
def stake(box: Box, change: Stake) -> Group:
    fill, ink = _STAKE_COLOURS[change.style]
    figure = Text(box.inset(2, 0), change.text, min(34, box.h * 0.84), ink)
    return Group([Panel(box, fill, min(10, box.h / 3)), figure])


def move_picture(box: Box, other: Picture, *, lifts: bool) -> Iterator[Primitive]:
    """Beneath a tower's top: down onto the card that it would cover, or up off the one that it hides."""
    arrow, face = box.cut_top(18)
    yield Group([Icon(arrow.centred(18, 18), "arrow", ACCENT)], 3 if lifts else 1, arrow.centre)
    yield from _picture(face.at_most(64, 32), other)


def cells_needed(towers: int) -> int:
    """Of more than can be read, a few are drawn, and one more cell says how many are left out."""
    return towers if towers <= MOST_TOWERS_DRAWN else 8


def shelf_of(cells: Sequence[Box], tops: Sequence[Face]) -> Iterator[Primitive]:
    drawn = len(tops) if len(tops) <= len(cells) else len(cells) - 1
    yield from map(tower, cells[:drawn], tops)
    if drawn < len(tops):
        yield left_out(cells[-1], len(tops) - drawn)


def left_out(cell: Box, count: int) -> Text:
    return Text(cell, f"+{count}", min(24, cell.h * 0.7, cell.w / 2.8), INK)


def top_spots(area: Box, cells: Sequence[Box], seat: int, towers: int) -> list[Spot]:
    """One for each tower if a finger can tell them apart, or else one for them all."""
    if not cells:
        return []
    step = cells[1].x - cells[0].x if len(cells) > 1 else area.w
    if step < SMALLEST_TARGET or cells[-1].y != cells[0].y or len(cells) < towers:
        return [Spot(area, f"wrong:tops:{seat}")]
    edges = [area.x, *(cell.centre[0] + step / 2 for cell in cells[:-1]), area.right]
    return [
        Spot(Box(left, area.y, right - left, area.h), f"wrong:top:{seat}:{number}")
        for number, (left, right) in enumerate(pairwise(edges), 1)
    ]


def upright(box: Box, quarters: int) -> Box:
    """The box that `facing` draws in."""
    return box.centred(box.h, box.w) if quarters % 2 else box


def turned_spots(box: Box, quarters: int, spots: Sequence[Spot]) -> list[Spot]:
    if not quarters:
        return list(spots)
    return [Spot(spot.box.turned(box.centre, quarters), spot.control) for spot in spots]


@lru_cache(maxsize=8)
def side_buttons(box: Box, controls: tuple[Control, ...]) -> Group:
    """A narrow column beside the players, where a footer would take room from the keys."""
    primitives: list[Primitive] = []
    for cell, control in zip(box.rows(len(controls)), controls, strict=True):
        if not control.icon:
            primitives.append(button(cell, control))
            continue
        ink, inner = INK if control.live else MUTED, cell.inset(4, 5)
        icon, label = inner.at_most(inner.w, 76).cut_top(26 if cell.h > 84 else 0)
        primitives += [
            button(cell, control._replace(label="", icon="")),
            Text(label, control.label, 14, ink, lines=2),
        ]
        if icon.h:
            primitives.append(Icon(icon.centred(20, 20), control.icon, ACCENT if control.live else LINE))
    return Group(primitives)


def keys_and_rest(box: Box, keypad: Keypad) -> tuple[Box, Box]:
    """Where the keys lie on every screen of a round."""
    return box.cut_bottom(max(keypad_height(keypad), box.h - 290))


def keypad_height(keypad: Keypad) -> float:
    rows = len(keypad.looks) if keypad.one_tap else 1 + _number_rows(keypad)
    return rows * (48 if rows >= 5 else 52 if rows == 4 else 60)


def _number_rows(keypad: Keypad) -> int:
    return ceil(len(keypad.values) / 15)


@lru_cache(maxsize=16)
def keys(box: Box, keypad: Keypad) -> Group:
    return Group(_one_tap(box, keypad) if keypad.one_tap else _two_taps(box, keypad))


def _key(cell: Box, face: Face, keypad: Keypad) -> Iterator[Primitive]:
    yield card(cell.inset(GAP), face, outlined=face == keypad.wanted)
    yield Spot(cell, f"card:{face.look}:{face.value}")
    if face in keypad.ticked:
        yield Icon(Box(cell.x + 6, cell.y + 5, 12, 12), "tick", CARD_LOOKS[face.look].ink)


def _one_tap(box: Box, keypad: Keypad) -> Iterator[Primitive]:
    faces = (Face(look, value) for look in keypad.looks for value in keypad.values)
    for cell, face in zip(box.grid(len(keypad.values), len(keypad.looks)), faces, strict=True):
        yield from _key(cell, face, keypad)


def _two_taps(box: Box, keypad: Keypad) -> Iterator[Primitive]:
    rows = _number_rows(keypad)
    colours, numbers = box.cut_top(box.h / (rows + 1))
    for cell, name in zip(colours.columns(len(keypad.looks)), keypad.looks, strict=True):
        look = CARD_LOOKS[name]
        yield Panel(cell.inset(GAP), look.fill, 10, ACCENT if name == keypad.chosen else None, 3)
        yield Icon(cell.centred(26, 26), look.shape, look.ink)
        yield Spot(cell, f"colour:{name}")
    for cell, value in zip(numbers.grid(ceil(len(keypad.values) / rows), rows), keypad.values, strict=False):
        if keypad.chosen:
            yield from _key(cell, Face(keypad.chosen, value), keypad)
        else:
            yield Panel(cell.inset(GAP), SAND, 10)
            yield Text(cell.inset(4), str(value), 21, MUTED)
    if not keypad.chosen:
        yield Spot(numbers, "number")


def _picture(box: Box, picture: Picture) -> Iterator[Primitive]:
    if picture.look == FACE_DOWN:
        yield from (Panel(box, BATTER, 10, CRUST), Text(box.inset(3), picture.text, 34))
    else:
        yield card(box, Face(picture.look, int(picture.text)))


PIECE_PICTURES.update(dict.fromkeys([*CARD_LOOKS, FACE_DOWN], _picture))
