"""Which recent entries a new answer may be a repeat of. Their order decides that, and time never does."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ui.flow.asks.answers import Enterer
from ui.flow.asks.kinds import AnyAsk, AskId
from ui.i18n import N_, _, listing

_QUESTION = N_("{what} is in already for {names} ({where}). Is this the same one?")
_DEVICES = {
    "table": N_("at the table"),
    "button": N_("by button"),
    "reader": N_("by the card reader"),
    "phone": N_("by phone"),
}


class Entered(NamedTuple):
    ask: AskId
    key: str
    known_to: tuple[Enterer, ...]
    """First whoever entered it, and then each enterer that has shown that it is past this one."""
    number: int = 0
    """The ask's `count` before this answer."""

    def told(self, enterer: Enterer) -> "Entered":
        return self if enterer in self.known_to else self._replace(known_to=(*self.known_to, enterer))


def standing(entries: Iterable[Entered], asks: Sequence[AnyAsk], round: int) -> list[Entered]:
    """Without those that have been taken back, which shows in their being asked for again."""
    asked = {ask.id[:2]: (*ask.id[2:], ask.count) for ask in asks if ask.answer is None}

    def stands(entry: Entered) -> bool:
        again = asked.get(entry.ask[:2])
        return entry.ask.round <= round and not (again and again <= (*entry.ask[2:], entry.number))

    return list(filter(stands, entries))


def is_recent(old: AskId, new: AskId) -> bool:
    """Whether it is from this trick or the one before, or with no tricks from this round or the last."""
    if old.round == new.round:
        return new.trick - old.trick <= 1
    return old.round + 1 == new.round and not new.trick


def unknown_to(enterer: Enterer, entries: Iterable[Entered], ask: AskId) -> list[Entered]:
    """Tricks are counted back from the latest entry, since the last one may still lie on the table."""
    return [one for one in entries if enterer not in one.known_to and 0 <= ask.round - one.ask.round <= 1]


def passed_by(
    enterer: Enterer, entries: Iterable[Entered], ask: AnyAsk, order: Sequence[int]
) -> list[Entered]:
    """The entries, once this enterer has answered the ask.

    Someone who goes round the table in order has yet to come to the later seats, whose phones were quicker.
    """
    later = order[order.index(ask.seat) + 1 :] if ask.in_any_order and ask.seat in order else ()
    ahead = [ask.id._replace(seat=seat) for seat in later]
    return [entry if entry.ask in ahead else entry.told(enterer) for entry in entries]


def question(what: str, alike: Sequence[Entered], round: int, players: Sequence[str]) -> str:
    def whose(ask: AskId) -> str:
        name = players[ask.seat - 1]
        return name if ask.round == round else _("{name} in round {number}", name=name, number=ask.round + 1)

    names = listing(dict.fromkeys(whose(entry.ask) for entry in alike))
    return _(_QUESTION, what=what, names=names, where=_(_DEVICES[alike[-1].known_to[0].device]))


def likely_questions(names: str) -> list[str]:
    """For speech to prepare."""
    return [_(_QUESTION, what=1, names=names, where=_(device)) for device in _DEVICES.values()]
