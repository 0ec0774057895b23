"""A card for each player, clockwise, for picking who starts and for a vote."""

from collections.abc import Iterator
from functools import partial

from ui.games.pad.views import SeatCard, SeatRing
from ui.screens.box import Box
from ui.screens.primitives import Panel, Primitive, Text, facing
from ui.screens.seat_layout import seat_cards
from ui.screens.theme import ALERT, GOOD, GOOD_TINT, INK, MUTED, SAND, WHITE
from ui.screens.widgets import body, card_panel, name_text, spot

BANNER = 96


@body.register
def seat_ring(view: SeatRing, box: Box) -> Iterator[Primitive]:
    if view.banner:
        banner = box.centred(box.w, BANNER).inset(2, 4)
        yield Panel(banner, ALERT if view.beat else SAND)
        yield Text(banner.inset(8, 4), view.banner, 64)
    for (cell, quarters), card in zip(seat_cards(box, len(view.cards)), view.cards, strict=True):
        if view.banner:
            cell = (cell.cut_bottom if quarters else cell.cut_top)(BANNER / 2)[1]
        yield facing(cell, quarters if view.flat else 0, partial(_card, card))
        yield from spot(cell, card.tap)


def _card(card: SeatCard, box: Box) -> Iterator[Primitive]:
    yield card_panel(box, strong=card.loud, fill=ALERT if card.loud else GOOD_TINT if card.marked else WHITE)
    name, status = box.inset(12, 10).at_most(box.w, 112).rows(2)
    yield name_text(name if card.status else box.inset(12).at_most(box.w, name.h), card.name, 34)
    if not card.status:
        return
    if card.loud:
        yield Text(status, card.status, 44, INK)
    else:
        yield Text(status, card.status, 24, GOOD if card.marked else MUTED, lines=2)
