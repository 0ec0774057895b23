"""A decision in a few words, for a hint or the coach."""

from companion.pancake.computer.deciding import Decision
from companion.pancake.computer.guessing import Opening
from companion.pancake.events import Card, Last, Move, Play, Take, Uncover
from companion.pancake.view import PancakeView
from ui.games.pancake.deck import card_name
from ui.i18n import _


def decision_words(decision: Decision, view: PancakeView) -> str:
    match decision:
        case Opening(cards):
            return _(", then ").join(map(card_name, cards))
        case Play(_seat, card) | Uncover(_seat, card):
            return card_name(card)
        case Last(seat, card, tower):
            return _("{card} onto {top}", card=card_name(card), top=card_name(top_card(view, seat, tower)))
        case Move():
            moved = card_name(top_card(view, decision.giver, decision.source))
            words = {"card": moved, "top": card_name(top_card(view, decision.receiver, decision.target))}
            is_take = isinstance(decision, Take)
            return _("take {card} onto {top}", **words) if is_take else _("give {card} onto {top}", **words)
    return _("No move")


def top_card(view: PancakeView, seat: int, tower: int) -> Card:
    shows = view.tops[seat - 1][tower - 1]
    return Card(shows.colour, shows.value or 0)
