"""Pancake's events as the table remembers them: by trick."""

from collections.abc import Sequence

from companion.pancake.events import Give, Last, Open, PancakeEvent, Play, Point, Skip, Take, Tally, Uncover
from companion.pancake.state import Pancake, PancakePhase
from ui.flow.game.outline import EventChip, Outline, Swatch
from ui.games.pancake.deck import card_name
from ui.games.pancake.layouts.colours import CARD_LOOKS
from ui.games.pancake.words import PancakeEntry
from ui.i18n import _


def _part(before: Pancake, event: PancakeEvent) -> str:
    if isinstance(event, Tally) or before.phase is PancakePhase.TALLY:
        return _("Scoring")
    if isinstance(event, Point) or before.phase is PancakePhase.POINTS:
        return _("Chances")
    if before.phase is PancakePhase.OPEN:
        return _("First towers") if isinstance(event, Open) or before.round.begun else ""
    if before.phase is PancakePhase.LAST:
        return _("Last cards")
    return _("Trick {number}", number=before.round.tricks + 1)


def _chip(event: PancakeEntry, names: Sequence[str], shown: bool) -> EventChip:
    name = names[event.seat - 1]
    match event:
        case Open() | Play() | Last() | Uncover():
            label = _("Uncovered") if isinstance(event, Uncover) else name
            if shown and (look := CARD_LOOKS.get(event.card.colour)):
                return EventChip(label, str(event.card.value), Swatch(*look))
            return EventChip(label, card_name(event.card) if shown else "?")
        case Take():
            return EventChip(name, _("Itadaki"))
        case Give():
            return EventChip(name, _("Sashiage"))
        case Skip():
            return EventChip(name, _("no move"))
        case Point():
            return EventChip(name, "+1")
        case Tally():
            return EventChip(name, " ".join(map(str, event.tops[:3])) + "…" * (len(event.tops) > 3))


OUTLINE = Outline(_chip, _part)
