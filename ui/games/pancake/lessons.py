"""How to play Pancake, by the house rules in force."""

from companion.pancake.events import SEATS, PancakeRules
from ui.flow.game.game_ui import Lesson
from ui.flow.services.preferences import Preferences
from ui.games.pancake.box.remembered import remembered_rules
from ui.games.pancake.words import bonus_rule, give_rule, take_rule
from ui.i18n import _, ngettext

PICTURED_TOPS = (9, 4)


def lessons(preferences: Preferences, rules: PancakeRules | None) -> tuple[Lesson, ...]:
    """Between games the number of players is not known, so neither is the hand size."""
    deal = _("Deal {hand} cards each.", hand=rules.hand) if rules and rules.hand else _("Deal the cards.")
    rules = rules or remembered_rules(preferences, SEATS[0])
    return (
        Lesson(
            _("Build towers of pancakes"),
            ngettext(
                "Win tricks to build towers. Only a tower's top card counts, so take good tops and give bad "
                "ones away. After {n} round, the highest total wins.",
                "Win tricks to build towers. Only a tower's top card counts, so take good tops and give bad "
                "ones away. After {n} rounds, the highest total wins.",
                rules.rounds,
            ),
            "pancake",
        ),
        Lesson(
            _("Start with one tower"),
            _(
                "{deal} Everyone stacks 2 from their hand, or 3 with three players, as a first tower. Nobody "
                "may look under a top card: remembering is the game.",
                deal=deal,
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
            _("No card of that colour?"),
            _(
                "Then play any card you like. It cannot win the trick, however high it is. But it can still "
                "match a number, or end up on top of the winner's tower."
            ),
            "cannot-follow",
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
                "you move at once, and nobody loses their last tower. {take}. {give}.",
                take=take_rule(rules),
                give=give_rule(rules),
            ),
        ),
        Lesson(
            _("Score the round"),
            _(
                "When everyone holds one card, all put it on one of their own towers. Score 1 for each "
                "tower, 1 for each card you moved, and a bonus for each top card."
            ),
            "score" if all(rules.bonus(top) == top for top in PICTURED_TOPS) else "score-without-sum",
            _("you choose the tower, and {bonus}", bonus=bonus_rule(rules)),
        ),
        Lesson(
            _("Tap as you play"),
            _(
                "Play a card, then tap its key. Is a card on the screen wrong? Tap it, then the right one. "
                "Lost track? Tap We fell behind, and press your button each time you move a card."
            ),
            "wrong-card",
        ),
    )
