"""Kotatsu's events as the table remembers them: the offer, who left, and the tile."""

from collections.abc import Sequence

from companion.kotatsu.events import Choose, Count, Offer, Reveal
from ui.flow.outline import Chip, Outline
from ui.i18n import _


def _chip(event: Offer | Choose | Reveal | Count, names: Sequence[str], shown: bool) -> Chip:
    match event:
        case Offer():
            return Chip(names[event.seat - 1], _("put out {count}", count=event.oranges))
        case Choose(leavers=(seat,)):
            return Chip(names[seat - 1], _("left"))
        case Choose(leavers=()):
            return Chip(_("Nobody"), _("left"))
        case Choose():
            return Chip(_("{count} players", count=len(event.leavers)), _("left"))
        case Reveal():
            return Chip(_("The tile"), str(event.value))
        case Count():
            return Chip(_("Recount"))


OUTLINE = Outline(lambda before, event: "", _chip)
