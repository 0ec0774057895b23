"""What a round asks of each seat while the cards are followed, but for a chance's moves."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from companion.pancake.events import Card, Last, Open, Play, Uncover
from companion.pancake.state import PancakePhase
from companion.pancake.view import PancakeView
from ui.flow.asks.kinds import AnyAsk, AskId, ButtonAsk, CardAsk, Tower, TowerAsk, TowerOption, TowerRows
from ui.flow.game.gate import Gate
from ui.flow.game.pending import NEXT_STEP, OUTCOME
from ui.games.pancake.deck import CARD, Deck, card_name
from ui.games.pancake.pending import PancakeGame
from ui.games.pancake.stakes import for_last_card
from ui.games.pancake.tricks.two_alike import if_entered_before
from ui.games.pancake.turns import card_ask_id
from ui.i18n import N_, _

_TITLES = {
    "open": N_("{name}, which card tops your tower?"),
    "play": N_("{name}, tap the card you played"),
    "uncover": N_("{name}, which card shows now?"),
    "last": N_("{name}, tap your last card"),
}


class CardAsks(NamedTuple):
    game: PancakeGame
    gate: Gate
    view: PancakeView
    deck: Deck
    on_card: Callable[[Card], None]

    def of(self, seat: int) -> Iterator[AnyAsk]:
        if seat in self.view.laid_last:
            return
        game, view, ask = self.game, self.view, self.next_of(seat)
        if ask.id.step != "play" or ask.id.trick < view.tricks_a_round:
            yield ask
        if isinstance(ask, TowerAsk):
            id, put = game.ask_id("cancel", seat), lambda _nothing: self.drop_last_card(seat)
            yield ButtonAsk(id, put, due=False, label=_("Another card"))
        elif view.phase is PancakePhase.PLAY and not view.turn and self.gate.waiting(ask) is not None:
            # While anyone may lead, the first card to arrive may be a follower's.
            id, put = game.ask_id("lead", seat), lambda _nothing: game.update_pending(seat=seat)
            hint = _("Nobody has led yet. If you did, say so.")
            yield ButtonAsk(id, put, due=False, hint=hint, label=_("I led this trick"), style="primary")
        yield from self._change(seat)

    def next_of(self, seat: int) -> CardAsk[Card] | TowerAsk[Tower]:
        game, view, id = self.game, self.view, card_ask_id(self.view, seat)
        if id.step == "last" and (card := game.pending.last_cards.get(seat)):
            return self._last_tower(seat, card)
        is_ahead = id.step == "play" and (id.trick > view.tricks_done or view.phase is PancakePhase.OPEN)
        has_turn = view.phase is PancakePhase.PLAY and (view.turn or game.pending.seat) == seat
        due = id.step != "play" or has_turn
        return CardAsk(
            id,
            partial(self._put, id, game.pending.seat),
            _(_TITLES[id.step], name=game.name(seat)),
            CARD,
            due=due,
            # Or else the keys would look like a request to tap the same card again.
            folded_under=_("Played your next card already?") if is_ahead else "",
            name=card_name,
            objection=partial(if_entered_before, game, seat),
            # A double chance can uncover two of a seat's cards in one trick.
            count=sum(game.state.round.moves) if id.step == "uncover" else 0,
            in_any_order=id.step in ("open", "last"),
            deck=self.deck,
            early=not due,
        )

    def drop_last_card(self, seat: int) -> None:
        self.game.update_pending(last_cards=self._last_cards_without(seat))

    def _last_cards_without(self, seat: int) -> dict[int, Card]:
        return {other: one for other, one in self.game.pending.last_cards.items() if other != seat}

    def _put(self, id: AskId, picked: int | None, card: Card) -> None:
        game, seat = self.game, id.seat
        self.on_card(card)
        if id.step == "last" and len(self.view.tops[seat - 1]) > 1:
            held = {**game.pending.last_cards, seat: card}
            game.stage(replace(game.pending, seat=picked, showing=NEXT_STEP, last_cards=held))
        elif id.step == "last":
            game.enter(Last(seat, card, 1))
        else:
            game.enter((Open if id.step == "open" else Play if id.step == "play" else Uncover)(seat, card))
        if game.live and id.step == "play" and game.state.phase is PancakePhase.CHANCE:
            game.context.feedback.cue("chance")

    def _last_tower(self, seat: int, card: Card) -> TowerAsk[Tower]:
        game, tops = self.game, self.view.tops[seat - 1]

        def put(tower: Tower) -> None:
            others = self._last_cards_without(seat)
            game.enter(
                Last(seat, card, tower[1]), pending=replace(game.pending, last_cards=others, showing=OUTCOME)
            )

        options = tuple(
            TowerOption((seat, n), self.deck.piece(top, for_last_card(self.view, card, top)), "alert")
            for n, top in enumerate(tops, 1)
        )
        caption = _("Your last card, {card}, becomes its top", card=card_name(card))
        return TowerAsk(
            game.ask_id("onto", seat),
            put,
            _("{name}, tap the tower you put it on", name=game.name(seat)),
            about=(card, tops),
            rows=lambda _picked: TowerRows({seat: (caption, options)}),
            value_of=lambda _picked, tower: tower,
        )

    def _change(self, seat: int) -> Iterator[AnyAsk]:
        """A card that others have followed cannot be taken out, so another is put in its place."""
        game, view = self.game, self.view
        trick = game.state.round.won if view.stacked else view.trick
        seats, events = [play.seat for play in trick], game.match.log.events
        followed = trick[seats.index(seat) :] if seat in seats[:-1] else ()
        if game.live and followed and tuple(events[-len(followed) :]) == followed:
            index = len(events) - len(followed)
            yield CardAsk(
                game.ask_id("change", seat, view.tricks_done - bool(view.stacked)),
                lambda card: game.replace_event(index, Play(seat, card)),
                due=False,
                folded_under=_("That was not my card"),
                about=followed[0],
                objection=lambda card: (
                    None if card == followed[0].card else if_entered_before(game, seat, card)
                ),
                deck=self.deck,
            )
