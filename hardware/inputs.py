"""The input pins: keeps the right ones open, and passes their clean changes to the buttons."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from hardware.buttons import Buttons
from hardware.contact import Contact
from hardware.debounce import Change
from hardware.pin_header import PinHeader

# How often the pins are read: to check on their edges, with edges off, and where edges have gone missing.
CHECK_EVERY, REST_EVERY, POLL_EVERY = 0.1, 0.05, 0.005
_WAKE_ALERTS_AFTER = 0.1


class Inputs:
    """One thread at a time may use it."""

    def __init__(
        self,
        header: PinHeader,
        buttons: Buttons,
        clock: Callable[[], float],
        on_edge: Callable[[int, bool, float], None],
    ) -> None:
        """`on_edge` is called from any thread with a pin, its level and the time, to be passed to `edge`."""
        self._header, self._buttons, self._clock, self._on_edge = header, buttons, clock, on_edge
        self._contacts: dict[int, Contact] = {}
        self._debounce, self._high_is_down, self._resting = 0.0, False, False
        self._wake_alerts_at: float | None = None

    @property
    def open_pins(self) -> Collection[int]:
        return self._contacts.keys()

    def keep_only(self, numbers: Collection[int]) -> None:
        for number in self._contacts.keys() - numbers:
            self._header.release(number)
            self._drop(number)

    def open(self, numbers: Collection[int], *, may_be_lamps: bool = False) -> None:
        for number in numbers:
            if number not in self._contacts and (
                contact := self._header.claim(number, partial(self._contact, number, may_be_lamps))
            ):
                self._contacts[number] = contact
                self.wake_alerts_soon()

    def restart(self, debounce: float, high_is_down: bool) -> None:
        self._debounce, self._high_is_down = debounce, high_is_down
        self._for_each(lambda _number, contact: contact.start(debounce, high_is_down))

    def rest(self, resting: bool) -> None:
        """While it waits for any edge, lgpio wakes over a thousand times a second."""
        self._resting = resting
        self._for_each(lambda _number, contact: contact.hear_edges(not resting))
        self.wake_alerts_soon()

    def wake_alerts_soon(self) -> None:
        self._wake_alerts_at = self._clock() + _WAKE_ALERTS_AFTER

    def edge(self, number: int, high: bool, at: float) -> None:
        if contact := self._contacts.get(number):
            self._pass_on(number, contact, contact.edge(high, at))

    def settle(self) -> None:
        now = self._clock()
        self._for_each(lambda number, contact: self._pass_on(number, contact, contact.settle(now)))
        if self._wake_alerts_at is not None and now >= self._wake_alerts_at:
            self._wake_alerts_at = None
            self._header.wake_alerts()

    def due(self) -> float | None:
        return min(
            (due for contact in self._contacts.values() if (due := contact.due) is not None), default=None
        )

    def read_every(self) -> float | None:
        """How often `settle` should be called, besides when it is due."""
        if any(contact.needs_polling for contact in self._contacts.values()):
            return POLL_EVERY
        return None if not self._contacts else REST_EVERY if self._resting else CHECK_EVERY

    def any_silent(self) -> bool:
        return any(contact.is_silent(self._clock()) for contact in self._contacts.values())

    def noisy(self) -> frozenset[int]:
        now = self._clock()
        return frozenset(number for number, contact in self._contacts.items() if contact.is_noisy(now))

    def _contact(self, number: int, may_be_lamp: bool, pin: Any) -> Contact:
        contact = Contact(pin, self._clock, partial(self._on_edge, number), may_be_lamp=may_be_lamp)
        contact.hear_edges(not self._resting)
        contact.start(self._debounce, self._high_is_down)
        return contact

    def _for_each(self, action: Callable[[int, Contact], None]) -> None:
        for number, contact in list(self._contacts.items()):
            try:
                action(number, contact)
            except Exception as error:
                self._header.lose(number, error)
                self._drop(number)

    def _pass_on(self, number: int, contact: Contact, changes: list[Change]) -> None:
        for change in changes:
            self._buttons.change(number, change, already=change.down and change.at <= contact.started)

    def _drop(self, number: int) -> None:
        del self._contacts[number]
        self._buttons.change(number, Change(False, self._clock()))
        self.wake_alerts_soon()
