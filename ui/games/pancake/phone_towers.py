"""A seat's opening tower, its moves in a chance, an uncovered card, and its last card."""

from functools import partial

from msgspec.structs import replace

from companion.pancake.events import Card, Last, Open, Skip, Uncover
from companion.pancake.view import Chance, PancakeView
from ui.flow.toolkit.blocks import ButtonRow, Piece, PieceRow, SeatPanel, Words, button
from ui.flow.toolkit.controls import Controls
from ui.games.pancake.cards import next_seat
from ui.games.pancake.chance import Source, moves
from ui.games.pancake.controller import PancakeController
from ui.games.pancake.phone_pieces import card_keys, piece
from ui.games.pancake.words import card_name
from ui.i18n import _


class TowerEntry:
    def __init__(self, controller: PancakeController) -> None:
        self._controller, self._page = controller, controller.page
        self._picked: tuple[object, Source] | None = None
        self._last_cards: dict[int, tuple[int, Card]] = {}
        """With its round, each that waits to be told its tower."""

    def forget(self, seat: int) -> None:
        self._last_cards.pop(seat, None)

    def opening(self, view: PancakeView, seat: int, controls: Controls) -> SeatPanel:
        def put(card: Card) -> None:
            self._enter_beside_others(Open(seat, card))

        keys = card_keys(self._controller.deck, controls, f"card{seat}", put, ("open", view.round_number))
        return SeatPanel(
            _("{name}, which card tops your tower?", name=self._page.name(seat)), (keys,), due=True
        )

    def uncovering(self, view: PancakeView, seat: int, controls: Controls) -> SeatPanel:
        def put(card: Card) -> None:
            self._page.enter(Uncover(seat, card))

        keys = card_keys(self._controller.deck, controls, f"card{seat}", put, self._moment(view))
        return SeatPanel(_("{name}, which card shows now?", name=self._page.name(seat)), (keys,), due=True)

    def last(self, view: PancakeView, seat: int, controls: Controls) -> SeatPanel:
        name, deck, tops = self._page.name(seat), self._controller.deck, view.tops[seat - 1]
        if seat in view.laid_last:
            return SeatPanel(_("{name}, your card is in", name=name))
        round_number, card = self._last_cards.get(seat, (0, None))
        if not card or round_number != view.round_number:
            put = partial(self._put_last, view, seat)
            keys = card_keys(deck, controls, f"card{seat}", put, ("last", view.round_number))
            return SeatPanel(_("{name}, tap your last card", name=name), (keys,), due=True)
        towers = []
        for number, top in enumerate(tops, 1):
            lay = partial(self._lay, Last(seat, card, number))
            towers.append(
                piece(deck, top, controls.add(f"onto{seat}:{number}", lay, about=(card, tops)).id, "alert")
            )
        other = controls.add(f"cancel{seat}", partial(self._last_cards.pop, seat), _("Another card"))
        return SeatPanel(
            _("{name}, tap the tower you put it on", name=name),
            (
                PieceRow(_("Your last card, {card}, becomes its top", card=card_name(card)), tuple(towers)),
                ButtonRow((button(other),)),
            ),
            due=True,
        )

    def chance(self, view: PancakeView, chance: Chance, controls: Controls) -> SeatPanel:
        page, mover, moment = self._page, chance.mover, self._moment(view)
        source = self._picked[1] if self._picked and self._picked[0] == moment else None
        rows = []
        for seat in (*chance.matched, mover):
            if source:
                label = page.name(seat)
            elif seat == mover:
                label = _("Sashiage: you gave one of yours")
            else:
                label = _("Itadaki: you took one of {name}'s", name=page.name(seat))
            towers = range(1, len(view.tops[seat - 1]) + 1)
            rows.append(
                PieceRow(label, tuple(self._tower(view, chance, source, (seat, n), controls) for n in towers))
            )
        if not chance.sources:
            what = _("No card can be moved this time")
        else:
            what = _("Now tap the tower that it went onto") if source else _("Tap the card that you moved")
        skips = partial(page.enter, *(Skip(mover, other) for other in chance.matched))
        skip = controls.add(f"skip{mover}", skips, _("Skip") if chance.sources else _("Go on"), about=moment)
        title = _("Pancake chance for {name}!", name=page.name(mover))
        return SeatPanel(title, (Words(what), *rows, ButtonRow((button(skip),))), due=True)

    def _tower(
        self, view: PancakeView, chance: Chance, source: Source | None, tower: Source, controls: Controls
    ) -> Piece:
        onto = [
            move
            for move in (moves(view, chance, source) if source else ())
            if (move.receiver, move.target) == tower
        ]
        if onto:
            action, style = partial(self._page.enter, onto[0]), "alert"
        elif tower == source:
            action, style = partial(setattr, self, "_picked", None), "chosen"
        elif tower in chance.sources:
            action, style = partial(self._pick, view, chance, tower), ""
        else:
            action, style = None, "faded"
        seat, number = tower
        tap = controls.add(f"tower{chance.mover}:{seat}:{number}", action, about=(self._moment(view), source))
        return piece(self._controller.deck, view.tops[seat - 1][number - 1], tap.id, style)

    def _pick(self, view: PancakeView, chance: Chance, source: Source) -> None:
        only, *others = moves(view, chance, source)
        if others:
            self._picked = self._moment(view), source
        else:
            self._page.enter(only)

    def _put_last(self, view: PancakeView, seat: int, card: Card) -> None:
        if len(view.tops[seat - 1]) == 1:
            self._lay(Last(seat, card, 1))
        else:
            self._last_cards[seat] = view.round_number, card

    def _lay(self, last: Last) -> None:
        self._enter_beside_others(last)
        self._last_cards.pop(last.seat, None)

    def _enter_beside_others(self, event: Open | Last) -> None:
        """What the table's screen has half entered for another seat stays."""
        pending, asked = self._page.pending, next_seat(self._page, self._controller.view)
        self._page.enter(event, pending=replace(pending, moved_on=False) if asked != event.seat else None)

    def _moment(self, view: PancakeView) -> object:
        """Changes with any entry or correction, but not with an undo and its redo."""
        return len(self._page.match.log.events), view.tops, view.trick
