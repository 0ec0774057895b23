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
            _("Lamps and buttons"),
            _(
                "Who starts? picks a player by chance. Secret vote shows everyone's yes or no at the same "
                "moment. Anyone with no button taps their name to vote."
            ),
            "pad-vote",
        ),
    ]
