"""The score pad's events and rules in words."""

from collections.abc import Sequence

from companion.pad.events import PadRules, Score
from ui.flow.game.outline import EventChip
from ui.flow.toolkit.clipping import clipped
from ui.i18n import _, ngettext

TITLE_ROOM = 24


def describe(event: Score, names: Sequence[str], reveal: bool) -> str:
    return _("{name} scored {points}", name=names[event.seat - 1], points=event.points)


def label(event: Score, names: Sequence[str]) -> str:
    return _("{name}'s {points}", name=names[event.seat - 1], points=event.points)


def chip(event: Score, names: Sequence[str], reveal: bool) -> EventChip:
    return EventChip(names[event.seat - 1], str(event.points))


def who_wins(rules: PadRules) -> str:
    return _("The lowest total wins") if rules.lowest_wins else _("The highest total wins")


def in_brief(rules: PadRules) -> str:
    parts = [_("lowest wins") if rules.lowest_wins else _("highest wins")]
    if rules.rounds:
        parts.append(ngettext("{n} round", "{n} rounds", rules.rounds))
    if rules.target is not None:
        parts.append(_("to {target}", target=rules.target))
    return " · ".join(parts)


def where_hint(rules: PadRules, number: int) -> str:
    if rules.rounds:
        parts = [_("Round {number} of {rounds}", number=number, rounds=rules.rounds)]
    else:
        parts = [_("Round {number}", number=number)]
    if rules.target is not None:
        parts.append(_("to {target}", target=rules.target))
    return " · ".join([*parts, short_title(rules)])


def short_title(rules: PadRules) -> str:
    return clipped(rules.title, TITLE_ROOM)
