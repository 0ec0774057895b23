"""The first practice round: a deal that meets each rule once. The words are few, for a child of seven."""

from typing import NamedTuple

from companion.pancake.computer.deciding import Decision
from companion.pancake.computer.guessing import Opening
from companion.pancake.events import Card, Give, Last, Open, PancakeRules, Play, Take, Uncover
from ui.i18n import N_

BEAR, CAT, YOU = 1, 2, 3
RULES = PancakeRules(hand=8, rounds=1)


class GuidedStep(NamedTuple):
    """The learner may play otherwise. The guide then falls silent, and Bear and Cat think for themselves."""

    event: Open | Play | Take | Give | Uncover | Last
    lines: tuple[str, ...] = ()

    @property
    def decision(self) -> Decision:
        return Opening(TOWERS[self.event.seat]) if isinstance(self.event, Open) else self.event


def _play(seat: int, colour: str, value: int, *lines: str) -> GuidedStep:
    return GuidedStep(Play(seat, Card(colour, value)), lines)


TOWERS = {
    BEAR: (Card("yellow", 6), Card("red", 1), Card("blue", 4)),
    CAT: (Card("red", 3), Card("yellow", 4), Card("blue", 6)),
    YOU: (Card("blue", 1), Card("green", 5), Card("yellow", 2)),
}
_ONE_TOWER = N_("Everyone starts with one tower"), N_("Only its top card shows. Big tops score big!")
_COVER = N_("One card left each"), N_("It goes on top of one of your own towers")

STEPS = (
    GuidedStep(Open(BEAR, TOWERS[BEAR][-1]), _ONE_TOWER),
    GuidedStep(Open(CAT, TOWERS[CAT][-1])),
    GuidedStep(
        Open(YOU, TOWERS[YOU][-1]), (N_("Tap 3 cards to stack your tower"), N_("Try the one that glows"))
    ),
    _play(BEAR, "red", 5, N_("Bear plays first")),
    _play(CAT, "red", 2),
    _play(YOU, "red", 8, N_("Your turn. Tap your red card"), N_("Play the first colour if you have it")),
    _play(YOU, "green", 4, N_("The biggest red won: your new tower!"), N_("You play first. Try the green 4")),
    _play(BEAR, "green", 10),
    _play(CAT, "green", 9),
    _play(
        BEAR,
        "blue",
        3,
        N_("The biggest green wins. That is Bear"),
        N_("Look: a 9 on top of Bear's new tower"),
    ),
    _play(CAT, "blue", 7),
    _play(YOU, "yellow", 3, N_("No blue? Play any card"), N_("It cannot win. Try the yellow 3")),
    GuidedStep(Take(YOU, BEAR, 2, 2), (N_("A 3, like Bear's! Take Bear's 9, onto your 5"),)),
    _play(CAT, "green", 6, N_("The biggest blue wins. That is Cat"), N_("Each card you move is 1 point")),
    _play(YOU, "green", 6, N_("Your turn. Tap your green card")),
    GuidedStep(Give(YOU, CAT, 1, 1), (N_("Another chance! Give your 2, onto Cat's 6"),)),
    GuidedStep(Uncover(YOU, TOWERS[YOU][-2]), (N_("What was under it?"),)),
    _play(BEAR, "green", 1),
    GuidedStep(Last(CAT, Card("yellow", 1), 1), (N_("Two 6s: the first one wins"),)),
    GuidedStep(Last(YOU, Card("yellow", 9), 1), _COVER),
    GuidedStep(Last(BEAR, Card("red", 7), 1)),
)


def hand_of(seat: int) -> list[Card]:
    played = (step.event for step in STEPS if step.event.seat == seat)
    return [*TOWERS[seat], *(event.card for event in played if isinstance(event, Play | Last))]
