"""Kotatsu's cover and the illustrations of its how-to-play."""

from collections.abc import Iterator

from ui.games.kotatsu.layouts.colours import QUILT, WOOD, WOOD_EDGE
from ui.games.kotatsu.layouts.pieces import heap, kotatsu, orange, tile
from ui.screens.box import Box
from ui.screens.pictures import PICTURES, at
from ui.screens.primitives import Icon, Panel, Primitive
from ui.screens.theme import ACCENT, GLOW, GOLD, LINE, MUTED, SEAT_LOOKS, WHITE


def _cover(box: Box) -> Iterator[Primitive]:
    yield Panel(at(box, 44, 112, 212, 90), QUILT, 30)
    yield Panel(at(box, 18, 172, 264, 40), QUILT, 20)
    for x in range(4):
        for y in range(2):
            yield Icon(at(box, 68 + x * 44 + y * 14, 144 + y * 32, 18, 18), "diamond", GLOW)
    yield Panel(at(box, 32, 104, 236, 22), WOOD, 8, WOOD_EDGE)
    for x, y in ((88, 62), (128, 62), (168, 62), (108, 28), (148, 28)):
        yield from orange(at(box, x, y, 44, 44))


def _person(box: Box, seat: int) -> Iterator[Primitive]:
    colour = SEAT_LOOKS[seat].ink
    yield Panel(at(box, 9, 0, 22, 22), colour, 11)
    yield Panel(at(box, 2, 24, 36, 24), colour, 11)


def _offer(box: Box) -> Iterator[Primitive]:
    yield from tile(at(box, 2, 84, 72, 72), "?", 44)
    yield from kotatsu(at(box, 86, 40, 212, 160), 14)
    yield from heap(at(box, 104, 60, 176, 120), 10, 34)


def _choose(box: Box) -> Iterator[Primitive]:
    yield from kotatsu(at(box, 8, 70, 140, 110), 14)
    yield from _person(at(box, 58, 20, 0, 0), 0)
    yield from _person(at(box, 58, 184, 0, 0), 1)
    for seat, y in ((2, 66), (3, 136)):
        yield Icon(at(box, 166, y + 6, 40, 40), "arrow", ACCENT)
        yield from _person(at(box, 228, y, 0, 0), seat)


def _share(box: Box) -> Iterator[Primitive]:
    yield from tile(at(box, 4, 34, 56, 56), "7", 34)
    yield from kotatsu(at(box, 2, 152, 60, 52), 7)
    for seat, (x, y, count) in enumerate(((72, 126, 2), (186, 126, 2), (72, 10, 3), (186, 10, 3))):
        yield Panel(at(box, x, y, 108, 104), WHITE, 12, LINE)
        yield from _person(at(box, x + 34, y + 8, 0, 0), seat)
        yield from heap(at(box, x + 4, y + 62, 100, 34), count, 30)


def _winner(box: Box) -> Iterator[Primitive]:
    for seat, count in enumerate((4, 9, 6)):
        yield from _person(at(box, 30 + seat * 100, 64, 0, 0), seat)
        yield from heap(at(box, 8 + seat * 100, 122, 84, 84), count, 28)
    yield Icon(at(box, 130, 20, 40, 40), "crown", GOLD)
    yield Panel(at(box, 8, 212, 284, 3), MUTED, 1)


PICTURES.update(kotatsu=_cover, offer=_offer, choose=_choose, share=_share, winner=_winner)
