"""Kotatsu's events in words."""

from collections.abc import Sequence

from companion.kotatsu.events import Choose, Count, Offer, Reveal
from ui.flow.game.outline import EventChip
from ui.i18n import _, listing, ngettext

KotatsuEntry = Offer | Choose | Reveal | Count


def oranges(count: int) -> str:
    return ngettext("{n} orange", "{n} oranges", count)


def tile_name(value: int) -> str:
    return _("chore worth {value}", value=value)


def describe(event: KotatsuEntry, names: Sequence[str], shown: bool) -> str:
    match event:
        case Offer():
            return _("{name} put out {oranges}", name=names[event.seat - 1], oranges=oranges(event.oranges))
        case Choose() if event.leavers:
            return _("{names} went to do the chore", names=listing(names[seat - 1] for seat in event.leavers))
        case Choose():
            return _("Everyone stayed in the kotatsu")
        case Reveal():
            return _("The chore was worth {value}", value=event.value)
        case Count():
            return _("The oranges were counted, with {supply} in the supply", supply=event.supply)


def label(event: KotatsuEntry, names: Sequence[str]) -> str:
    match event:
        case Offer():
            return _("putting out {count}", count=event.oranges)
        case Choose():
            return _("the choices")
        case Reveal():
            return tile_name(event.value)
        case Count():
            return _("the count")


def chip(event: KotatsuEntry, names: Sequence[str], shown: bool) -> EventChip:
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
