"""Pancake's screens during a round."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from ui.flow.views import Who
from ui.games.pancake.house_rules import DeckForm
from ui.games.pancake.layouts.colours import CARD_LOOKS
from ui.games.pancake.layouts.pieces import card, keypad_height, keys, tower
from ui.games.pancake.views import Counter, Counters, Hand, Journey, Keypad, Stack, Towers, Trick
from ui.screens.box import Box
from ui.screens.primitives import Group, Icon, Panel, Primitive, Spot, Text, facing, flying
from ui.screens.theme import ACCENT, ALERT, CREAM, GLOW, INK, LINE, MUTED, WHITE
from ui.screens.widgets import GAP, body, card_panel, name_text, spot, text_width


def name_and_total(box: Box, who: Who) -> Iterator[Primitive]:
    total, name = box.cut_right(text_width(str(who.total), 18) + 8)
    yield name_text(name, who.name, 21, "left")
    yield Text(total, str(who.total), 18, MUTED, "right")


@body.register
def trick(view: Trick, box: Box) -> Iterator[Primitive]:
    pad, seats = box.cut_bottom(max(keypad_height(view.keypad), box.h - 290))
    cells = seats.columns(len(view.hands))
    for cell, hand in zip(cells, view.hands, strict=True):
        yield _hand(cell, hand)
        yield from spot(cell, hand.tap)
    yield keys(pad, view.keypad)
    for number, journey in enumerate(view.journeys):
        yield _flight(journey, view.hands, cells, number * 0.09)


class _Parts(NamedTuple):
    name: Box
    slot: Box
    status: Box
    towers: list[Box]
    chance: Box


def _parts(box: Box, towers: int) -> _Parts:
    name, rest = box.inset(11, 6).cut_top(28)
    if rest.h < 130:  # Turned on its side, a panel has the card beside the towers.
        chance, rest = rest.cut_bottom(17)
        played, shelf = rest.cut_left(rest.w * 0.42)
        slot, status = played.cut_right(10)[1].at_most(played.w, 72).cut_top(50)
    else:
        slot, rest = rest.cut_top(min(64, rest.h * 0.31))
        status, rest = rest.cut_top(21)
        chance, shelf = rest.cut_bottom(17)
    each = (shelf.w + 8) / max(1, towers)
    size = (min(each, 70), min(shelf.h, each * 1.2, 76)) if each >= 46 and shelf.h >= 44 else (50, 30)
    cells = [cell.inset(1) for cell in shelf.inset(-4, 0).pack(towers, *size)]
    return _Parts(name, slot.at_most(108, slot.h - 2), status, cells, chance)


@lru_cache(maxsize=64)
def _hand(box: Box, hand: Hand) -> Group:
    def draw(upright: Box) -> Iterator[Primitive]:
        parts = _parts(upright, len(hand.towers))
        yield card_panel(upright, strong=hand.active)
        yield from name_and_total(parts.name, hand.who)
        if hand.card:
            yield from card(parts.slot, hand.card)
        else:
            yield Panel(parts.slot, CREAM, 10, ACCENT if hand.active else None)
        yield Text(parts.status, hand.status, 16, ACCENT)
        yield from map(tower, parts.towers, hand.towers)
        yield Text(parts.chance, hand.chance, 14, MUTED, "right", bold=False)

    return facing(box, hand.who.quarters, draw)


def _flight(journey: Journey, hands: Sequence[Hand], cells: Sequence[Box], delay: float) -> Primitive:
    def where(seat: int, number: int) -> Box:
        cell, hand = next(pair for pair in zip(cells, hands, strict=True) if pair[1].seat == seat)
        upright = cell.centred(cell.h, cell.w) if hand.who.quarters % 2 else cell
        parts = _parts(upright, len(hand.towers))
        part = parts.towers[min(number, len(parts.towers)) - 1] if number else parts.slot
        return part.turned(cell.centre, hand.who.quarters).centred(66, 38)

    end = where(journey.receiver, journey.target)
    return flying(card(end, journey.card, outlined=True), where(journey.giver, journey.source), end, delay)


@body.register
def keypad(view: Keypad, box: Box) -> Iterator[Primitive]:
    yield keys(box.at_most(box.w, keypad_height(view) * 1.4), view)


@body.register
def towers(view: Towers, box: Box) -> Iterator[Primitive]:
    if view.held:
        held, box = box.cut_top(110)
        yield from card(held.centred(140, 84), view.held)
    for line, row in zip(box.rows(len(view.rows)), view.rows, strict=True):
        yield card_panel(line, strong=row.active)
        label, shelf = line.inset(6, 3).cut_left(156)
        caption, name = label.inset(8, 0).at_most(label.w, 54).cut_bottom(22 if row.caption else 0)
        yield name_text(name, row.name, 24, "left")
        yield Text(caption, row.caption, 16, MUTED, "left", bold=False)
        for cell, stack in zip(_shelf(shelf, len(row.towers)), row.towers, strict=True):
            yield from _stack(cell, stack)


def _shelf(box: Box, count: int) -> list[Box]:
    """Cells as large as will fit, on one line while that leaves each wide enough to touch."""
    if box.w / count < 48 or (box.h >= 160 and count > 7):
        return box.pack(count, 100, 100, centre=True)
    width = min(140, box.w / count, box.h * 1.3)
    return box.cut_left(width * count)[0].at_most(box.w, max(66, width * 1.15)).columns(count)


def _stack(cell: Box, stack: Stack) -> Iterator[Primitive]:
    if stack.tap.style != "plain":
        yield Panel(
            cell.inset(1),
            ALERT if stack.tap.style == "chosen" else WHITE,
            12,
            ACCENT,
            4 if stack.tap.style == "chosen" else 2,
        )
    yield tower(cell.inset(max(3, cell.w * 0.08), max(4, cell.h * 0.06)), stack.top, faded=not stack.tap.id)
    yield from spot(cell, stack.tap.id)


@body.register
def counters(view: Counters, box: Box) -> Iterator[Primitive]:
    def draw(counter: Counter, upright: Box) -> Iterator[Primitive]:
        yield card_panel(upright)
        name, rest = upright.inset(12, 8).cut_top(34)
        yield from name_and_total(name, counter.who)
        label, points = rest.at_most(rest.w, 130).cut_bottom(24)
        yield Text(points, f"+{counter.points}", 64, ACCENT if counter.points else MUTED)
        yield Text(label, counter.tap.label, 16, MUTED, bold=False)

    for cell, counter in zip(box.columns(len(view.counters)), view.counters, strict=True):
        yield facing(cell, counter.who.quarters, partial(draw, counter))
        yield Spot(cell, counter.tap.id)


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
