"""How to play Kotatsu."""

from companion.kotatsu.events import KotatsuRules
from ui.flow.game_ui import Lesson
from ui.flow.preferences import Preferences
from ui.i18n import _


def lessons(preferences: Preferences, rules: KotatsuRules | None) -> tuple[Lesson, ...]:
    return (
        Lesson(
            _("Nobody wants to get up"),
            _(
                "It is warm under the kotatsu, Japan's heated table, but there are chores to do. Doing one "
                "earns oranges. So does staying put! Whoever has the most oranges at the end wins."
            ),
            "kotatsu",
        ),
        Lesson(
            _("The lead makes an offer"),
            _(
                "The lead looks at the top chore tile in secret, and puts any number of oranges from the "
                "supply on the kotatsu. Is the chore worth that many? Talk it over."
            ),
            "offer",
        ),
        Lesson(
            _("Stay or leave, all at once"),
            _(
                "Everyone, the lead too, chooses at the same moment: leave to do the chore, or stay. Your "
                "button keeps it fair. Only then is the tile turned over."
            ),
            "choose",
        ),
        Lesson(
            _("Share the oranges"),
            _(
                "Those who left share as many oranges as the tile says. Those who stayed share the rest. "
                "Here the pot is 10 and the tile is 7: two leave and get 3 each, two stay and get 2 each."
            ),
            "share",
            _("shares round down, and what is left over joins the next pot."),
        ),
        Lesson(
            _("Until the oranges run out"),
            _(
                "The lead moves on clockwise, and used tiles stay face up. The round in which the supply's "
                "last orange is put out is the last."
            ),
            "winner",
            _(
                "a tie shares the win, and the tiles are shuffled again after all 16. The box seats four; "
                "we allow five."
            ),
        ),
    )
