"""Pancake's screens during a round."""

from collections.abc import Iterator, Mapping
from functools import lru_cache, partial
from typing import NamedTuple

from ui.flow.toolkit.views import Who
from ui.games.pancake.layouts import pieces
from ui.games.pancake.layouts.pieces import SMALLEST_TARGET, card
from ui.games.pancake.views import Counter, Counters, Face, Journey, PlayerPanel, Trick
from ui.screens.box import Box
from ui.screens.primitives import Group, Panel, Primitive, Spot, Text, facing, flying
from ui.screens.theme import ACCENT, CREAM, MUTED
from ui.screens.widgets import body, card_panel, name_and_total, name_text, total_badge

SIDE_WIDTH = 62
CHANGE = 50, 29
STATUS_HEIGHT = 24


@body.register
def trick(view: Trick, box: Box) -> Iterator[Primitive]:
    pad, seats = pieces.keys_and_rest(box, view.keypad)
    yield from body(view.instead_of_keys, pad) if view.instead_of_keys else [pieces.keys(pad, view.keypad)]
    if view.side:
        side, seats = seats.cut_right(SIDE_WIDTH)
        # The upper half is where a chance has Skip, and a late tap on that must do nothing.
        yield pieces.side_buttons(side.cut_bottom(max(SMALLEST_TARGET, side.h / 2 - 16))[0], view.side)
    if view.to_do:
        if seats.h - SMALLEST_TARGET >= 54 * len(view.to_do.items):  # The list's lines come first.
            names, seats = seats.cut_top(SMALLEST_TARGET + 2)
            yield from map(_name_and_card, names.columns(len(view.panels)), view.panels)
        yield from body(view.to_do, seats)
        return
    cells = seats.columns(len(view.panels))
    yield from map(_panel, cells, view.panels)
    if view.journeys:
        pairs = zip(cells, view.panels, strict=True)
        panel_shapes = {panel.seat: (cell, panel.who.quarters, len(panel.towers)) for cell, panel in pairs}
        yield from (_flight(journey, panel_shapes, n * 0.09) for n, journey in enumerate(view.journeys))


def _name_and_card(box: Box, panel: PlayerPanel) -> Group:
    """What is left of a player's panel above a list of things to do."""
    slot, name = box.inset(6).cut_right(min(72, box.w * 0.42))
    return Group(
        [
            card_panel(box, strong=panel.active),
            name_text(name.inset(2, 0), panel.who.name, 24, "left"),
            _played(slot, panel),
            Spot(box, f"wrong:card:{panel.seat}" if panel.card else panel.tap),
        ]
    )


def _played(slot: Box, panel: PlayerPanel) -> Primitive:
    return card(slot, panel.card) if panel.card else Panel(slot, CREAM, 10, ACCENT if panel.active else None)


class _Parts(NamedTuple):
    areas: tuple[Box, Box, Box]
    """Where a touch means the name, the card and the towers."""
    name: Box
    slot: Box
    status: Box
    towers: tuple[Box, ...]
    change: Box
    """Under the total."""


@lru_cache(maxsize=64)
def _parts(box: Box, towers: int) -> _Parts:
    name, rest = box.cut_top(SMALLEST_TARGET)
    heading = name.inset(8, 6).moved(0, 2)
    # Too low for two targets, one above the other, or too narrow for a word beside the card.
    if rest.h < 2 * SMALLEST_TARGET or (rest.h < 70 + SMALLEST_TARGET and rest.w < 144):
        played, stacked = rest.cut_left(max(60, rest.w * 0.36))
        status = rest.inset(7, 0).cut_top(STATUS_HEIGHT)[0].moved(0, -2)
        slot, shelf = (part.cut_top(CHANGE[1] - 2)[1] for part in (played, stacked))
        slot = slot.inset(3, 2).moved(3, -2).at_most(slot.w, 48)
    else:
        played, stacked = rest.cut_top(min(rest.h - SMALLEST_TARGET, max(70, rest.h * 0.47)))
        row, shelf = played.inset(7, 0), stacked
        if played.h >= 70:
            status, slot = row.cut_bottom(STATUS_HEIGHT)
            slot = slot.cut_right(CHANGE[0] + 3)[1]
        else:
            slot, status = row.cut_left(max(52, row.w * 0.38))
    shelf = shelf.cut_bottom(5)[1].inset(3.5, 0)
    count = pieces.cells_needed(towers)
    each = shelf.w / max(1, count)
    size = (min(each, 70), min(shelf.h, 80)) if each >= 22 else (50, 30)
    cells = tuple(cell.inset(0.5) for cell in shelf.pack(count, *size))
    change = Box(heading.right - CHANGE[0], rest.y - 2, *CHANGE)
    return _Parts((name, played, stacked), heading, slot.at_most(108, slot.h - 2), status, cells, change)


# A panel changes at every card, and these parts of it seldom.


@lru_cache(maxsize=64)
def _spots(
    box: Box, quarters: int, seat: int, towers: int, on_tap: tuple[str, str], correctable: bool
) -> Group:
    """`on_tap` has the controls for the name and for the card."""
    parts = _parts(pieces.upright(box, quarters), towers)
    name, played, stacked = parts.areas
    tops = pieces.top_spots(stacked, parts.towers, seat, towers) if correctable else []
    spots = [Spot(name, on_tap[0]), Spot(played, on_tap[1]), *(tops or [Spot(stacked, on_tap[0])])]
    return Group(pieces.turned_spots(box, quarters, spots))


@lru_cache(maxsize=16)
def _heading(box: Box, who: Who) -> Group:
    return Group(name_and_total(box, who.name, who.total, who.face))


@lru_cache(maxsize=16)
def _shelf(cells: tuple[Box, ...], tops: tuple[Face, ...]) -> Group:
    return Group(pieces.shelf_of(cells, tops))


@lru_cache(maxsize=64)
def _panel(box: Box, panel: PlayerPanel) -> Group:
    quarters = panel.who.quarters
    parts = _parts(pieces.upright(box, quarters), len(panel.towers))

    def draw(upright: Box) -> Iterator[Primitive]:
        yield card_panel(upright, strong=panel.active)
        yield _heading(parts.name, panel.who)
        yield _played(parts.slot, panel)
        has_room = not (panel.change and parts.status.y < parts.change.bottom)
        if panel.status and has_room:
            yield Text(parts.status, panel.status, 21, ACCENT)
        elif parts.status.w >= 100 and has_room:
            yield Text(parts.status, panel.this_round, 14, MUTED, bold=False)
        yield _shelf(parts.towers, panel.towers)
        if panel.change:
            yield pieces.stake(parts.change, panel.change)

    taps = panel.tap, f"wrong:card:{panel.seat}" if panel.card and panel.correctable else panel.tap
    spots = _spots(box, quarters, panel.seat, len(panel.towers), taps, panel.correctable)
    return Group([facing(box, quarters, draw), spots])


def _flight(journey: Journey, panel_shapes: Mapping[int, tuple[Box, int, int]], delay: float) -> Primitive:
    start = _flight_end(*panel_shapes[journey.giver], journey.source)
    end = _flight_end(*panel_shapes[journey.receiver], journey.target)
    return flying([card(end, journey.card, outlined=True)], start, end, delay)


@lru_cache(maxsize=128)
def _flight_end(cell: Box, quarters: int, towers: int, number: int) -> Box:
    """Of a player's tower, or with no number of the card that they played."""
    parts = _parts(pieces.upright(cell, quarters), towers)
    part = parts.towers[min(number, len(parts.towers)) - 1] if number else parts.slot
    return part.turned(cell.centre, quarters).centred(66, 38)


@body.register
def counters(view: Counters, box: Box) -> Iterator[Primitive]:
    def draw(counter: Counter, upright: Box) -> Iterator[Primitive]:
        yield card_panel(upright)
        inner = upright.inset(9, 9)
        if inner.h > 240:
            name, rest = inner.cut_top(36)
            total, rest = rest.cut_top(46)
            yield name_text(name, counter.who.name, 28)
            yield from total_badge(total.at_most(90, 44), counter.who.total, 34)
        else:
            name, rest = inner.cut_top(38)
            yield from name_and_total(name, counter.who.name, counter.who.total)
        label, points = rest.at_most(rest.w, 120).cut_bottom(24)
        yield Text(points, f"+{counter.points}", 64, ACCENT if counter.points else MUTED)
        yield Text(label, counter.tap.label, 16, MUTED, bold=False)

    for cell, counter in zip(box.columns(len(view.counters)), view.counters, strict=True):
        yield facing(cell, counter.who.quarters, partial(draw, counter))
        yield Spot(cell, counter.tap.id)
