"""How to play Kotatsu, by the house rules in force."""

from companion.kotatsu.events import KotatsuRules, Leftover
from ui.flow.choosing.settings import WINDOWS, ChoosingSettings
from ui.flow.game.game_ui import Lesson
from ui.flow.services.preferences import Preferences
from ui.games.kotatsu.house_rules import known_rules
from ui.i18n import N_, _

_LEFTOVERS: dict[Leftover, str] = {
    "carry": N_("shares round down, and what is left over joins the next pot."),
    "supply": N_("shares round down. What is left over goes back to the supply, except in the last round."),
    "deal": N_("shares round down. What is left over is dealt to those who stayed and have the fewest."),
}
_NOBODY_STAYS: dict[Leftover, str] = {
    "carry": N_("if all leave, the rest stays on the kotatsu for the next pot."),
    "supply": N_("if all leave, the rest goes back to the supply, except in the last round."),
    "deal": N_("if all leave, the rest stays on the kotatsu for the next pot."),
}


def lessons(preferences: Preferences, rules: KotatsuRules | None) -> tuple[Lesson, ...]:
    leftover = rules.leftover if rules else known_rules(preferences).get("leftover", "carry")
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
        _one_button(ChoosingSettings(preferences.storage)),
        Lesson(
            _("With two buttons, or none"),
            _(
                "With two buttons, press stay or leave in secret. When everyone has chosen, all is shown. "
                "With no button, tap your name and choose on the screen."
            ),
            "two-buttons",
        ),
        Lesson(
            _("Share the oranges"),
            _(
                "Those who left share as many oranges as the tile says. Those who stayed share the rest. "
                "Here the pot is 10 and the tile is 7: two leave and get 3 each, two stay and get 2 each."
            ),
            "share",
            _(_LEFTOVERS[leftover]),
        ),
        Lesson(
            _("A pot smaller than the tile"),
            _(
                "Those who left can share only what is there. Here the tile says 7, but the pot is just 4: "
                "two leave and get 2 each, and those who stayed get nothing."
            ),
            "small-pot",
        ),
        Lesson(
            _("If everyone does the same"),
            _(
                "If everyone stays, they share the whole pot, whatever the tile says. If everyone leaves, "
                "they share only as many as the tile says."
            ),
            "all-alike",
            _(_NOBODY_STAYS[leftover]),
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


def _one_button(settings: ChoosingSettings) -> Lesson:
    if settings.window in WINDOWS:
        text = _(
            "Press once to say that you are ready. Then the screen counts down. To leave, press again on "
            "“Now!”. To stay, keep still. Hide your hand!"
        )
    else:
        text = _(
            "Press once to say that you are ready. Then the screen counts down. To leave, press again at "
            "any time in the count. To stay, keep still. Hide your hand!"
        )
    return Lesson(_("With one button"), text, "one-button")
