"""The deal and its steps, which meet each rule once. The words are few, for a child of seven."""

from typing import NamedTuple

from companion.pancake.events import Card, Give, Last, Open, PancakeEvent, PancakeRules, Play, Take, Uncover
from ui.i18n import N_

YOU, BEAR, CAT = 1, 2, 3
NAMES = (N_("You"), N_("Bear"), N_("Cat"))
RULES = PancakeRules(hand=8, rounds=1)


class PracticeStep(NamedTuple):
    """The learner makes their own cards and moves happen, and a neighbour's happen by themselves.
    A step with no event waits for Next."""

    text: str
    hint: str = ""
    event: PancakeEvent | None = None
    before_stacking: bool = False


def _play(seat: int, colour: str, value: int) -> Play:
    return Play(seat, Card(colour, value))


OPENING = (Open(YOU, Card("yellow", 2)), Open(BEAR, Card("blue", 4)), Open(CAT, Card("blue", 6)))
_BEARS_TURN, _CATS_TURN = N_("Bear's turn"), N_("Cat's turn")
_WINNER_LEADS = N_("The winner plays first")

STEPS = (
    PracticeStep(N_("Everyone starts with one tower"), N_("Only its top card shows. Big tops score big!")),
    PracticeStep(N_("Bear plays first"), event=_play(BEAR, "red", 5)),
    PracticeStep(_CATS_TURN, event=_play(CAT, "red", 2)),
    PracticeStep(
        N_("Your turn. Tap your red card"), N_("Play the first colour if you have it"), _play(YOU, "red", 8)
    ),
    PracticeStep(N_("The biggest red wins. That is you!"), before_stacking=True),
    PracticeStep(N_("The cards make your new tower"), N_("Your left neighbour's card goes on top")),
    PracticeStep(
        N_("You won, so you play first"), N_("Any card will do. Try the green 4"), _play(YOU, "green", 4)
    ),
    PracticeStep(_BEARS_TURN, event=_play(BEAR, "green", 10)),
    PracticeStep(_CATS_TURN, event=_play(CAT, "green", 9)),
    PracticeStep(N_("The biggest green wins. That is Bear"), before_stacking=True),
    PracticeStep(N_("Look: a 9 on top of Bear's new tower")),
    PracticeStep(_BEARS_TURN, _WINNER_LEADS, _play(BEAR, "blue", 3)),
    PracticeStep(_CATS_TURN, event=_play(CAT, "blue", 7)),
    PracticeStep(
        N_("No blue? Play any card"), N_("It cannot win. Try the yellow 3"), _play(YOU, "yellow", 3)
    ),
    PracticeStep(N_("A 3, like Bear's. Pancake chance!"), N_("Same number: you move one top card")),
    PracticeStep(N_("Itadaki: take Bear's 9"), N_("Each card you move is 1 point"), Take(YOU, BEAR, 2, 2)),
    PracticeStep(N_("The biggest blue wins. That is Cat"), before_stacking=True),
    PracticeStep(_CATS_TURN, _WINNER_LEADS, _play(CAT, "green", 6)),
    PracticeStep(N_("Your turn. Tap your green card"), event=_play(YOU, "green", 6)),
    PracticeStep(
        N_("Another chance! Sashiage: give your 2"), N_("Give small cards away"), Give(YOU, CAT, 1, 1)
    ),
    PracticeStep(N_("What was under it?"), event=Uncover(YOU, Card("green", 5))),
    PracticeStep(_BEARS_TURN, event=_play(BEAR, "green", 1)),
    PracticeStep(N_("Two 6s: the first one wins"), before_stacking=True),
    PracticeStep(N_("One card left each"), N_("It goes on top of one of your own towers")),
    PracticeStep(_BEARS_TURN, event=Last(BEAR, Card("red", 7), 1)),
    PracticeStep(_CATS_TURN, event=Last(CAT, Card("yellow", 1), 1)),
    PracticeStep(
        N_("Tap a tower for your last card"), N_("Cover a small top"), Last(YOU, Card("yellow", 9), 1)
    ),
    PracticeStep(N_("You win!"), N_("In a real game, you play more rounds")),
)
