"""Kotatsu's events as the table remembers them: the offer, who left, and the tile."""

from collections.abc import Sequence

from companion.kotatsu.events import Choose, Count, Offer, Reveal
from ui.flow.game.outline import EventChip, Outline
from ui.i18n import _


def _chip(event: Offer | Choose | Reveal | Count, names: Sequence[str], shown: bool) -> EventChip:
    match event:
        case Offer():
            return EventChip(names[event.seat - 1], _("put out {count}", count=event.oranges))
        case Choose(leavers=(seat,)):
            return EventChip(names[seat - 1], _("left"))
        case Choose(leavers=()):
            return EventChip(_("Everyone"), _("stayed"))
        case Choose():
            return EventChip(_("{count} players", count=len(event.leavers)), _("left"))
        case Reveal():
            return EventChip(_("The tile"), str(event.value))
        case Count():
            return EventChip(_("Recount"))


OUTLINE = Outline(lambda before, event: "", _chip)
