"""What the table is to do with a computer seat's real cards."""

from functools import partial

from companion.pancake.computer.deciding import Decision
from companion.pancake.computer.guessing import Opening
from companion.pancake.events import Card, Give, Last, Move, Play, Skip, Take, Uncover
from ui.games.pancake.computer.hands import SeatHand
from ui.games.pancake.computer.views import Instruction, RowCard
from ui.games.pancake.decision_words import top_card
from ui.games.pancake.deck import card_name
from ui.games.pancake.words import brief
from ui.i18n import N_, _

SECONDS_TO_FOLLOW = {Opening: 10, Play: 4, Take: 7, Give: 7, Skip: 2.5, Uncover: 3, Last: 6}


def _nth_card(number: int) -> str:
    """A bare number could be taken for its value."""
    endings = {1: N_("{number}st card"), 2: N_("{number}nd card"), 3: N_("{number}rd card")}
    special = None if number % 100 in (11, 12, 13) else endings.get(number % 10)
    return _(special or N_("{number}th card"), number=number)


def instruction(hand: SeatHand, decision: Decision) -> Instruction:
    """It never names a card that lies face down in the row."""
    game, deck, top = hand.game, hand.deck, partial(top_card, hand.view)
    name = brief(game.name(hand.seat))

    def named(*cards: Card) -> list[str]:
        if not hand.is_secret:
            return list(map(card_name, cards))
        return list(map(_nth_card, hand.places(*cards)))

    def shown(*cards: Card) -> tuple[RowCard | None, ...]:
        return hand.row(cards) if hand.is_secret else tuple(RowCard(deck.face(card)) for card in cards)

    match decision:
        case Opening(cards):
            *beneath, on_top = named(*cards)
            words = {"name": name, "beneath": _(", then ").join(beneath), "top": on_top}
            if hand.is_secret:
                return Instruction(
                    _("Stack {name}'s {beneath} face down, and {top} face up on top", **words), shown(*cards)
                )
            return Instruction(_("Stack {name}'s {beneath}, with {top} on top", **words), shown(*cards))
        case Play(_seat, card):
            return Instruction(_("Play {name}'s {card}", name=name, card=named(card)[0]), shown(card))
        case Last(seat, card, tower):
            onto = top(seat, tower)
            words = {"name": name, "tower": str(tower), "top": card_name(onto)}
            text = _("Put {name}'s last card on its tower {tower}, over {top}", **words)
            first = RowCard(None) if hand.is_secret else RowCard(deck.face(card))
            return Instruction(text, (first, RowCard(deck.face(onto))), arrows=True)
        case Uncover(_seat, card):
            text = _("{name}'s tower now shows {card}", name=name, card=card_name(card))
            if hand.is_secret:
                text = _("Turn over the top of {name}'s first tower", name=name)
            return Instruction(text, (RowCard(deck.face(card)),))
        case Move():
            moved, onto = top(decision.giver, decision.source), top(decision.receiver, decision.target)
            where = {
                "giver": brief(game.name(decision.giver)),
                "receiver": brief(game.name(decision.receiver)),
                "source": decision.source,
                "target": decision.target,
            }
            text = (
                _("Itadaki! From {giver}'s tower {source} onto {receiver}'s tower {target}", **where)
                if isinstance(decision, Take)
                else _("Sashiage! From {giver}'s tower {source} onto {receiver}'s tower {target}", **where)
            )
            return Instruction(text, (RowCard(deck.face(moved)), RowCard(deck.face(onto))), arrows=True)
    return Instruction(_("{name} has a chance, but no card can be moved", name=name))
