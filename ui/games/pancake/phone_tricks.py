"""A seat's cards for the tricks. One that comes before its turn waits, but only for its own trick."""

from functools import partial
from typing import NamedTuple

from companion.pancake.events import Card, Play
from companion.pancake.state import PancakePhase
from companion.pancake.view import PancakeView
from ui.flow.toolkit.blocks import Block, ButtonRow, Fold, PieceRow, SeatPanel, Words, button
from ui.flow.toolkit.controls import Controls
from ui.games.pancake.controller import PancakeController
from ui.games.pancake.phone_pieces import card_keys, piece
from ui.i18n import _


class TrickNumber(NamedTuple):
    round: int
    trick: int


def next_trick(view: PancakeView, seat: int) -> TrickNumber | None:
    """The one that this seat's next card belongs to."""
    if view.phase is PancakePhase.OPEN:
        return TrickNumber(view.round_number, 0) if view.tops[seat - 1] else None
    trick = view.tricks_done + any(play.seat == seat for play in view.trick)
    in_tricks = view.phase in (PancakePhase.PLAY, PancakePhase.CHANCE, PancakePhase.UNCOVER)
    return TrickNumber(view.round_number, trick) if in_tricks and trick < view.tricks_a_round else None


class TrickEntry:
    def __init__(self, controller: PancakeController) -> None:
        self._controller, self._page = controller, controller.page
        self._waiting: dict[int, tuple[TrickNumber, Card]] = {}

    def forget(self, seat: int) -> None:
        self._waiting.pop(seat, None)

    def catch_up(self) -> None:
        while self._waiting:
            view, follows = self._controller.view, self._controller.follows_cards()
            self._waiting = {
                seat: early
                for seat, early in self._waiting.items()
                if follows and early[0] == next_trick(view, seat)
            }
            # While anyone may lead, the first card to arrive may be a follower's.
            turn = view.turn or self._page.pending.seat
            if view.phase is not PancakePhase.PLAY or turn not in self._waiting:
                return
            self._play(turn)

    def panel(self, view: PancakeView, seat: int, controls: Controls) -> SeatPanel:
        name, trick = self._page.name(seat), next_trick(view, seat)
        if trick and (early := self._waiting.get(seat)) and early[0] == trick:
            return self._waiting_panel(view, seat, controls)
        keys: list[Block] = []
        if trick:
            put = partial(self._put, seat, trick)
            keys.append(card_keys(self._controller.deck, controls, f"card{seat}", put, trick))
        if trick and trick.trick == view.tricks_done and view.phase is not PancakePhase.OPEN:
            due = view.phase is PancakePhase.PLAY and view.turn == seat
            # One title before and at its turn, so that the keys stay where they are.
            title = _("{name}, tap the card you played", name=name)
            return SeatPanel(title, tuple(keys), due)
        # Folded away, or they would look like a request to tap the same card again.
        ahead = [Fold(_("The next trick has begun"), tuple(keys))] if keys else []
        return SeatPanel(
            _("{name}, your card is in", name=name), (*ahead, *self._changing(view, seat, controls))
        )

    def _put(self, seat: int, trick: TrickNumber, card: Card) -> None:
        self._waiting[seat] = trick, card
        self.catch_up()

    def _play(self, seat: int) -> None:
        self._page.enter(Play(seat, self._waiting.pop(seat)[1]))
        if self._page.state.phase is PancakePhase.CHANCE:
            self._page.context.feedback.cue("chance")

    def _waiting_panel(self, view: PancakeView, seat: int, controls: Controls) -> SeatPanel:
        early = self._waiting[seat]
        buttons = [controls.add(f"cancel{seat}", partial(self._waiting.pop, seat), _("Cancel"), about=early)]
        may_lead = view.phase is PancakePhase.PLAY and view.turn is None
        if may_lead:
            lead = partial(self._play, seat)
            buttons.append(
                controls.add(f"lead{seat}", lead, _("I led this trick"), style="primary", about=early)
            )
        why = (
            _("Nobody has led yet. If you did, say so.")
            if may_lead
            else _("It goes in at your turn. Nobody else sees it yet.")
        )
        return SeatPanel(
            _("{name}, your card is waiting", name=self._page.name(seat)),
            (
                PieceRow(_("Your card"), (piece(self._controller.deck, early[1]),)),
                Words(why, style="quiet"),
                ButtonRow(tuple(map(button, buttons))),
            ),
        )

    def _changing(self, view: PancakeView, seat: int, controls: Controls) -> list[Block]:
        """A card that others have followed cannot be taken out, so another is put in its place."""
        events, seats = self._page.match.log.events, [play.seat for play in view.trick]
        if seat not in seats[:-1]:
            return []
        followed = view.trick[seats.index(seat) :]
        if tuple(events[-len(followed) :]) != followed:
            return []
        index = len(events) - len(followed)

        def put(card: Card) -> None:
            self._page.replace_event(index, Play(seat, card))

        keys = card_keys(self._controller.deck, controls, f"change{seat}", put, (index, followed[0]))
        return [Fold(_("That was not my card"), (keys,))]
