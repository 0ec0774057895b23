"""The coach's notes with their cards, and the moment that one of them is about."""

from collections.abc import Iterator

from ui.games.pancake.coach_views import NOTES_A_PAGE, Choice, NoteCard, NoteCards, NotedMoment, SeatThen
from ui.games.pancake.layouts.pieces import card, cells_needed, shelf_of, tower
from ui.screens.box import Box
from ui.screens.faces import face
from ui.screens.primitives import Icon, Panel, Primitive, Spot, Text
from ui.screens.theme import ACCENT, CREAM, GOOD, GOOD_TINT, INK, LINE, MUTED, SAND, WHITE
from ui.screens.widgets import body, card_panel, name_text

MOST_IN_A_HAND = 20
LABELS_WIDTH = 76


@body.register
def note_cards(view: NoteCards, box: Box) -> Iterator[Primitive]:
    if not view.notes:
        picture, words = box.centred(box.w - 40, 220).cut_top(130)
        yield face(picture, "bear-calm")
        yield Text(words, view.empty, 24, lines=2)
    for cell, note in zip(box.grid(2, NOTES_A_PAGE // 2), view.notes, strict=False):
        yield from _note(cell, note)


def _note(box: Box, note: NoteCard) -> Iterator[Primitive]:
    yield card_panel(box)
    yield Spot(box, note.tap)
    heading, rest = box.inset(12, 8).cut_top(32)
    when, name = heading.cut_right(130)
    verdict, rest = rest.cut_top(30)
    onward, cards = rest.cut_right(22)
    yield name_text(name, note.name, 24, "left")
    yield Text(when, note.when, 18, MUTED, "right", bold=False)
    yield Text(verdict, note.verdict, 21, GOOD if note.is_praise else ACCENT, "left")
    yield Icon(onward.centred(20, 20).moved(4, 0), "forward", MUTED)
    for cell, choice in zip(cards.inset(0, 2).columns(2), note.choices, strict=True):
        yield from _choice(cell, choice, label_size=16)


def _choice(box: Box, choice: Choice, label_size: int) -> Iterator[Primitive]:
    yield Panel(
        box.inset(2), GOOD_TINT if choice.is_better else CREAM, 12, GOOD if choice.is_better else LINE
    )
    label, cards = box.inset(8, 6).cut_top(label_size + 8)
    yield Text(label, choice.label, label_size, GOOD if choice.is_better else INK)
    if choice.detail:
        detail, cards = cards.cut_right(cards.w * 0.42)
        yield Text(detail, choice.detail, 16, INK, bold=False, lines=3)
    if not choice.onto:
        yield from _outlined(cards.at_most(110, 56), choice)
        return
    moved, arrow, onto = _either_side(cards.at_most(210, 66), 22)
    yield from _outlined(moved.at_most(moved.w, 46), choice)
    yield Icon(arrow.centred(18, 18), "arrow", ACCENT)
    yield tower(onto, choice.onto)


def _outlined(box: Box, choice: Choice) -> Iterator[Primitive]:
    """A green card would be lost on the green panel."""
    yield Panel(box, WHITE, 12)
    yield card(box.inset(2), choice.card)


def _either_side(box: Box, between: float) -> tuple[Box, Box, Box]:
    left, rest = box.cut_left((box.w - between) / 2)
    return left, *rest.cut_left(between)


@body.register
def noted_moment(view: NotedMoment, box: Box) -> Iterator[Primitive]:
    reason, box = box.cut_bottom(68)
    choices, box = box.cut_bottom(102)
    hand, table = box.cut_bottom(52)
    heads, table = table.cut_left(LABELS_WIDTH)
    _name, played, towers = _rows(heads)
    label, hand = hand.cut_left(LABELS_WIDTH)
    for cell, head in zip((played, towers, label), view.heads, strict=True):
        yield Text(cell.inset(4, 0), head, 16, MUTED, "right", bold=False)
    for cell, seat in zip(table.columns(len(view.seats)), view.seats, strict=True):
        yield from _seat(cell, seat)
    for cell, held in zip(
        hand.inset(0, 2).pack(min(len(view.hand), MOST_IN_A_HAND), 76, 48), view.hand, strict=False
    ):
        yield card(cell.inset(2), held)
    for cell, choice in zip(choices.columns(2), view.choices, strict=True):
        yield from _choice(cell, choice, label_size=21)
    picture, words = reason.inset(2).cut_left(68)
    yield face(picture, view.face)
    yield Panel(words, SAND, 20)
    yield Text(words.inset(14, 3), view.reason, 24, align="left", lines=2)


def _rows(box: Box) -> tuple[Box, Box, Box]:
    """Of a name, a played card and towers."""
    name, rest = box.inset(0, 5).cut_top(28)
    return name, *rest.cut_top(46)


def _seat(box: Box, seat: SeatThen) -> Iterator[Primitive]:
    yield card_panel(box, strong=seat.is_deciding)
    name, played, shelf = _rows(box.inset(8, 0))
    yield name_text(name, seat.name, 21, "left")
    slot = played.cut_left(80)[0].inset(0, 3)
    yield card(slot, seat.played) if seat.played else Panel(slot, CREAM, 10)
    count = cells_needed(len(seat.towers))
    size = (min(shelf.w / count, 62), shelf.h) if shelf.w / count >= 22 else (50, 30)
    yield from shelf_of([cell.inset(1) for cell in shelf.pack(count, *size)], seat.towers)
