"""Pancake's cover and the illustrations of its how-to-play."""

from collections.abc import Iterator

from ui.games.pancake.layouts.colours import BATTER, CRUST
from ui.games.pancake.layouts.pieces import card, tower
from ui.games.pancake.views import Face
from ui.screens.box import Box
from ui.screens.pictures import PICTURES, at
from ui.screens.primitives import Icon, Panel, Primitive, Text
from ui.screens.theme import ACCENT, GOLD, LINE, MUTED, WHITE


def _cover(box: Box) -> Iterator[Primitive]:
    yield Panel(at(box, 30, 188, 240, 26), WHITE, 13, LINE)
    for layer, shift in enumerate((0, 5, -4, 3)):
        yield Panel(at(box, 60 + shift, 166 - layer * 27, 180, 30), BATTER, 15, CRUST)
    yield Panel(at(box, 85, 85, 134, 14), ACCENT, 7)
    for x, length in ((98, 34), (150, 24), (192, 46)):
        yield Panel(at(box, x, 88, 14, length), ACCENT, 7)
    yield card(at(box, 102, 30, 100, 56), Face("red", 9))


def _opening(box: Box) -> Iterator[Primitive]:
    for index, face in enumerate((Face("blue", 2), Face("green", 8))):
        yield card(at(box, 14, 62 + index * 62, 90, 52), face)
    yield Icon(at(box, 120, 100, 40, 40), "arrow", MUTED)
    yield tower(at(box, 174, 30, 116, 140), Face("blue", 2, 2))


_TRICK = (Face("red", 5), Face("red", 8), Face("blue", 10))


def _trick(box: Box) -> Iterator[Primitive]:
    for index, face in enumerate(_TRICK):
        yield card(at(box, 4 + index * 100, 106, 92, 58), face, outlined=index == 1)
    yield Icon(at(box, 126, 52, 48, 48), "crown", GOLD)


def _stack(box: Box) -> Iterator[Primitive]:
    for index, face in enumerate((_TRICK[2], _TRICK[0], _TRICK[1])):
        yield card(at(box, 34, 40 + index * 56, 86, 50), face)
    yield Icon(at(box, 2, 163, 28, 28), "crown", GOLD)
    yield Icon(at(box, 130, 100, 40, 40), "arrow", MUTED)
    yield tower(at(box, 178, 40, 116, 140), Face("blue", 10, 3))


def _chance(box: Box) -> Iterator[Primitive]:
    yield card(at(box, 20, 12, 92, 54), Face("red", 5), outlined=True)
    yield Text(at(box, 125, 12, 50, 54), "=", 34, ACCENT)
    yield card(at(box, 188, 12, 92, 54), Face("green", 5), outlined=True)
    yield tower(at(box, 10, 94, 112, 130), Face("yellow", 9, 3))
    yield Icon(at(box, 130, 112, 40, 40), "arrow", ACCENT)
    yield Text(at(box, 125, 156, 50, 34), "+1", 24, ACCENT)
    yield tower(at(box, 178, 94, 112, 130), Face("blue", 1, 2))


def _cannot_follow(box: Box) -> Iterator[Primitive]:
    yield Icon(at(box, 56, 20, 40, 40), "crown", GOLD)
    yield card(at(box, 30, 62, 92, 54), Face("red", 2), outlined=True)
    yield card(at(box, 178, 62, 92, 54), Face("blue", 10))
    yield Panel(at(box, 20, 150, 260, 66), WHITE, 12, LINE)
    for index, face in enumerate((Face("green", 3), Face("yellow", 7), Face("blue", 1))):
        yield card(at(box, 30 + index * 82, 160, 76, 46), face)


def _scored_towers(box: Box) -> Iterator[Primitive]:
    for index, face in enumerate((Face("yellow", 9, 3), Face("green", 4, 4))):
        yield tower(at(box, 30 + index * 128, 16, 112, 130), face)


def _score(box: Box) -> Iterator[Primitive]:
    yield from _scored_towers(box)
    yield Text(at(box, 0, 166, 300, 50), "1 + 1 + 9 + 4 = 15", 28, ACCENT)


def _wrong_card(box: Box) -> Iterator[Primitive]:
    yield Icon(at(box, 126, 44, 48, 48), "pencil", ACCENT)
    yield card(at(box, 14, 112, 104, 62), Face("red", 3), faded=True)
    yield Icon(at(box, 130, 123, 40, 40), "arrow", MUTED)
    yield card(at(box, 182, 112, 104, 62), Face("red", 8), outlined=True)


PICTURES.update(pancake=_cover, opening=_opening, trick=_trick, stack=_stack, chance=_chance, score=_score)
PICTURES.update(
    {
        "cannot-follow": _cannot_follow,
        "score-without-sum": lambda box: _scored_towers(box.moved(0, 36)),
        "wrong-card": _wrong_card,
    }
)
