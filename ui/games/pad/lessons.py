"""How to use the score pad."""

from companion.pad.events import PadRules
from ui.flow.game.game_ui import Lesson
from ui.flow.services.preferences import Preferences
from ui.i18n import _


def lessons(preferences: Preferences, rules: PadRules | None) -> list[Lesson]:
    return [
        Lesson(
            _("Type each score"),
            _(
                "After each round, type everyone's points and tap Enter. For a minus score, tap − first. "
                "Put + or − between numbers, and the pad adds them up. To correct a score, tap it."
            ),
            "pad",
        ),
        Lesson(
            _("At the table"),
            _(
                "Under this in the menu, you can pick who starts by chance, vote in secret or openly, and "
                "name the winner whatever the points. A game's rules page has teams, counting down, named "
                "rows, and games with no points."
            ),
            "pad-vote",
        ),
    ]
