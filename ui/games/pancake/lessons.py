"""How to play Pancake."""

from companion.pancake.events import PancakeRules
from ui.flow.game_ui import Lesson
from ui.flow.preferences import Preferences
from ui.i18n import _


def lessons(preferences: Preferences, rules: PancakeRules | None) -> tuple[Lesson, ...]:
    return (
        Lesson(
            _("Build towers of pancakes"),
            _(
                "Win tricks to build towers. Only a tower's top card counts, so take good tops and give bad"
                " ones away. After four rounds, the highest total wins."
            ),
            "pancake",
        ),
        Lesson(
            _("Start with one tower"),
            _(
                "Deal the cards. Everyone stacks 2 from their hand, or 3 with three players, as a first "
                "tower. Nobody may look under a top card: remembering is the game."
            ),
            "opening",
        ),
        Lesson(
            _("Play a trick"),
            _(
                "Whoever ate pancakes last leads any card. Go round clockwise, in the same colour if you "
                "have it. The highest card of that colour wins; of equals, the first one played."
            ),
            "trick",
            _("in later rounds, the next player clockwise leads first."),
        ),
        Lesson(
            _("Stack what you won"),
            _(
                "The winner makes a new tower of the trick. Their left neighbour's card goes on top, the "
                "others clockwise beneath it, and their own at the bottom. The winner leads next."
            ),
            "stack",
        ),
        Lesson(
            _("Pancake chance!"),
            _(
                "Play a number that is already in the trick, and you move one top card with each player you"
                " matched. Itadaki takes theirs; Sashiage gives yours. Each card moved is 1 point."
            ),
            "chance",
            _(
                "you move at once. A tower's last card may be given but not taken, and nobody loses their "
                "last tower."
            ),
        ),
        Lesson(
            _("Score the round"),
            _(
                "When everyone holds one card, all put it on one of their own towers. Score 1 for each "
                "tower, 1 for each card you moved, and a bonus for each top card."
            ),
            "score",
            _("you choose the tower, and the bonus is the top card's number."),
        ),
    )
