"""How to play Kotatsu."""

from ui.flow.protocol import Lesson
from ui.i18n import N_

LESSONS = (
    Lesson(
        N_("Nobody wants to get up"),
        N_(
            "It is warm under the kotatsu, Japan's heated table, but there are chores to do. Doing one earns "
            "oranges. So does staying put! Whoever has the most oranges at the end wins."
        ),
        "kotatsu",
    ),
    Lesson(
        N_("The lead makes an offer"),
        N_(
            "The lead looks at the top chore tile in secret, and puts any number of oranges from the supply "
            "on the kotatsu. Is the chore worth that many? Talk it over."
        ),
        "offer",
    ),
    Lesson(
        N_("Stay or leave, all at once"),
        N_(
            "Everyone, the lead too, chooses at the same moment: leave to do the chore, or stay. Your button "
            "keeps it fair. Only then is the tile turned over."
        ),
        "choose",
    ),
    Lesson(
        N_("Share the oranges"),
        N_(
            "Those who left share as many oranges as the tile says. Those who stayed share the rest. "
            "Here the pot is 10 and the tile is 7: two leave and get 3 each, two stay and get 2 each."
        ),
        "share",
        N_("shares round down, and what is left over joins the next pot."),
    ),
    Lesson(
        N_("Until the oranges run out"),
        N_(
            "The lead moves on clockwise, and used tiles stay face up. The round in which the supply's last "
            "orange is put out is the last."
        ),
        "winner",
        N_(
            "a tie shares the win, and the tiles are shuffled again after all 16. The box seats four; we "
            "allow five."
        ),
    ),
)
