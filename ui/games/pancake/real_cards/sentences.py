"""Each step with the real cards in words and pictures, both to make it and to take it back."""

from collections.abc import Sequence

from ui.flow.toolkit.to_do import Picture, ToDo
from ui.games.pancake.deck import Deck, card_name
from ui.games.pancake.real_cards.layout import CardStep
from ui.games.pancake.views import FACE_DOWN
from ui.games.pancake.words import brief, stack_the_trick
from ui.i18n import N_, _

_PERSON_AGAIN = {
    "play": N_("{name}, play the same card again."),
    "take": N_("{name}, make the same move again."),
    "last": N_("{name}, lay your last card again."),
}
_PERSON_BACK = {
    "play": N_("{name}, take back the card that you played."),
    "take": N_("{name}, put back the card that you moved."),
    "last": N_("{name}, take back your last card."),
}
_COMPUTER = {
    "open": N_("Stack {name}'s {beneath}, with {card} on top."),
    "play": N_("Play {name}'s {card}."),
    "take": N_("Itadaki! Move {card} from {giver}'s tower {source} onto {receiver}'s tower {target}."),
    "give": N_("Sashiage! Move {card} from {giver}'s tower {source} onto {receiver}'s tower {target}."),
    "last": N_("Put {name}'s last card, {card}, on its tower {target}."),
}
_FROM_A_SECRET_ROW = {
    "open": N_("Stack {name}'s {beneath} face down, and its {place}, {card}, face up on top."),
    "play": N_("Play {name}'s {place}, {card}."),
    "uncover": N_("Turn up the top card of {name}'s first tower, {card}."),
}
_MOVE_BACK = N_("Move {card} from {receiver}'s tower {target} back to {giver}'s tower {source}.")
_COMPUTER_BACK = {
    "open": N_("Put the cards of {name}'s opening tower back in its hand."),
    "play": N_("Put {name}'s {card} back in its hand."),
    "take": _MOVE_BACK,
    "give": _MOVE_BACK,
    "last": N_("Take {name}'s last card, {card}, back off its tower {target}."),
}
_BACK_IN_A_SECRET_ROW = {
    "open": N_("Put {name}'s opening tower back face down: from the bottom, as its {places}."),
    "play": N_("Put {name}'s {card} back face down, as its {place}."),
    "uncover": N_("Turn {card} on {name}'s first tower face down again."),
}
_UNSTACK = N_("Unstack the trick that {name} took. {top}'s card is on top.")
_IF_NOT = N_("If it is not so already: {sentence}")


def nth_card(number: int) -> str:
    """A bare number could be taken for its value."""
    endings = {1: N_("{number}st card"), 2: N_("{number}nd card"), 3: N_("{number}rd card")}
    special = None if number % 100 in (11, 12, 13) else endings.get(number % 10)
    return _(special or N_("{number}th card"), number=number)


def is_a_task(step: CardStep) -> bool:
    """A card that a move uncovers needs turning only if it lies face down."""
    return step.kind != "uncover" or any(step.places)


def to_make(step: CardStep, names: Sequence[str], deck: Deck) -> ToDo:
    faces = tuple(map(deck.picture, step.cards))
    if step.kind == "stack":
        text = stack_the_trick(names[step.seat - 1], names[step.seats[0] - 1])
        return ToDo(text, step.seat, faces[::-1])
    words = _words(step, names)
    if step.is_a_persons:
        return ToDo(_(_PERSON_AGAIN[step.kind], **words), step.seat)
    if step.towers:
        return ToDo(_(_COMPUTER[step.kind], **words), step.seat, faces[:1], faces[-1])
    if not any(step.places):
        return ToDo(_(_COMPUTER[step.kind], **words), step.seat, faces)
    backs = [Picture(str(place), FACE_DOWN, nth_card(place)) for place in step.places]
    pictures = faces if step.kind == "uncover" else (*backs, *faces[: step.kind == "play"])
    return ToDo(_(_FROM_A_SECRET_ROW[step.kind], **words), step.seat, pictures)


def to_take_back(step: CardStep, names: Sequence[str], deck: Deck, *, is_unsure: bool) -> ToDo:
    words = _words(step, names)
    if step.is_a_persons:
        return ToDo(_(_PERSON_BACK[step.kind], **words), step.seat)
    if step.kind == "stack":
        text = _(_UNSTACK, **words)
    else:
        is_secret = any(step.places) and step.kind in _BACK_IN_A_SECRET_ROW
        text = _((_BACK_IN_A_SECRET_ROW if is_secret else _COMPUTER_BACK)[step.kind], **words)
    if is_unsure:
        text = _(_IF_NOT, sentence=text)
    return ToDo(text, step.seat, (deck.picture(step.card),))


def likely_steps(computer: str, other: str, card: str, *, back: bool = False) -> list[str]:
    """For speech to prepare: each thing that people may be told to do for that computer seat."""
    words = {"name": computer, "giver": other, "receiver": other, "card": card, "source": 1, "target": 1}
    face_up, secret = (_COMPUTER_BACK, _BACK_IN_A_SECRET_ROW) if back else (_COMPUTER, _FROM_A_SECRET_ROW)
    sentences = [
        _(template, **words, place=named, beneath=several, places=several)
        for templates, named in ((face_up, card), (secret, nth_card(1)))
        for template in templates.values()
        for several in (named, _(", then ").join([named] * 2))
    ]
    return [*sentences, _(_UNSTACK, name=other, top=other), _(_IF_NOT, sentence="")] if back else sentences


def _words(step: CardStep, names: Sequence[str]) -> dict[str, object]:
    words: dict[str, object] = {"name": brief(names[step.seat - 1])}
    if step.seats:
        first, last = (brief(names[seat - 1]) for seat in (step.seats[0], step.seats[-1]))
        words |= {"top": first, "giver": first, "receiver": last}
    if step.towers:
        words |= {"source": step.towers[0], "target": step.towers[-1]}
    if step.cards:
        words["card"] = card_name(step.card)
    if step.places:
        pairs = zip(step.cards, step.places, strict=False)
        each, then = [nth_card(place) if place else card_name(card) for card, place in pairs], _(", then ")
        words |= {"beneath": then.join(each[:-1]), "place": each[-1], "places": then.join(each)}
    return words
