"""Everyone's yes or no, by seat, from buttons, phones and the screen. None is stored or shown too soon.

A seat either locks its choice in (with two buttons, a phone, or the screen), or says that it is ready and
then presses, or not, in a countdown. The button whose role is "leave" says yes.
"""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from hardware.signals import Edge
from ui.flow.asks.kinds import SecretAsk
from ui.flow.choosing.beat import Verdict
from ui.flow.choosing.countdown import BREATH_SECONDS, Countdown
from ui.flow.choosing.settings import WINDOWS, ChoosingSettings
from ui.flow.game.open_game import AnyGame, OpenGame
from ui.flow.toolkit.controls import Action
from ui.flow.toolkit.guard import AFTER_THE_REVEAL_SECONDS
from ui.i18n import N_, _

# The beat and the last three counts. Japanese has a chant for them: いっせーのーせ.
_CHANT = (N_("Now!"), N_("1…"), N_("2…"), N_("3…"))


class Choices(NamedTuple):
    """Seats, in rising order. All but those in `yes` said no."""

    yes: tuple[int, ...]
    early: tuple[int, ...] = ()
    late: tuple[int, ...] = ()
    held: tuple[int, ...] = ()
    """Their buttons were down from before the countdown."""
    silent: tuple[int, ...] = ()
    """They play on a phone, which sent no choice."""


class Capture:
    def __init__(self, game: AnyGame, on_reveal: Callable[[Choices], object], show: Action) -> None:
        """Its owner passes on edges, ticks and being covered. `show` brings it to the front for a count."""
        self.game: OpenGame = game
        self._on_reveal, self._show = on_reveal, show
        self._devices, self._feedback = game.context.devices, game.context.feedback
        self._settings = ChoosingSettings(game.context.preferences.storage)
        self.attempt = 0
        """Rises at each reset, so that a delayed choice can be kept out of the next try."""
        self.reset()

    def reset(self) -> None:
        self.attempt += 1
        self.ready: set[int] = set()
        self.countdown: Countdown | None = None
        self.at_the_screen: int | None = None
        """The seat that is choosing by touch."""
        self._locked: dict[int, bool] = {}
        self._reveal_at: float | None = None
        self._by_keyboard = False
        self._may_be_late: dict[int, float] = {}

    # How things stand

    @property
    def begun(self) -> bool:
        """By a person."""
        chosen = self._locked.keys() - self.game.computer_seats
        return bool(self.countdown or self.ready or chosen or self.at_the_screen)

    @property
    def locked_in(self) -> frozenset[int]:
        """Who has chosen; never which way."""
        return frozenset(self._locked)

    @property
    def takes_choices(self) -> bool:
        return self._reveal_at is None

    @property
    def has_two_buttons(self) -> bool:
        """Whether buttons lock a choice in, so that there is no countdown."""
        return self._devices.wiring.per_seat == 2 and not self._settings.on_the_beat

    @property
    def is_timed(self) -> bool:
        return self._settings.window in WINDOWS

    def places(self) -> dict[int, int]:
        """The place of each seat that has a button, or a key for one."""
        keys = self._devices.wiring.keys
        return {
            seat: place
            for seat, place in self.game.places().items()
            if (self.has_pin(place) or (place, "leave") in keys) and seat not in self.game.computer_seats
        }

    def has_pin(self, place: int) -> bool:
        """If not, its button is a key."""
        pin, status = self._devices.wiring.buttons.get((place, "leave")), self._devices.status
        return status.pins and pin is not None and pin not in status.lost_pins

    def yet_to_touch(self) -> list[int]:
        """Those whom no countdown could ask, and who have not chosen."""
        asked = self.places().keys() | self._locked.keys()
        return [seat for seat in self.game.seats if seat not in asked]

    def phone_of(self, seat: int) -> Literal["here", "gone", None]:
        phones = self.game.context.phones
        if not (phone := phones.holders(self.game.match.id).get(self.game.name(seat))):
            return None
        return "here" if phone in phones.serving.connected else "gone"

    def asks(self, no: str, yes: str) -> list[SecretAsk]:
        return [
            SecretAsk(
                self.game.ask_id("choice", seat),
                partial(self.lock_in, seat),
                _("{name}, choose in secret", name=self.game.name(seat)),
                due=seat not in self._locked,
                about=(self, self.attempt),
                no=no,
                yes=yes,
                chosen=seat in self._locked,
            )
            for seat in self.game.seats
            if self.takes_choices
        ]

    def count_word(self) -> str:
        """Empty unless a countdown is running."""
        if not self.countdown:
            return ""
        to_go = self.countdown.to_go()
        if to_go == len(self.countdown.beats):
            return _("Get ready")
        return _(_CHANT[to_go]) if to_go < len(_CHANT) else f"{to_go}…"

    # Input

    def lock_in(self, seat: int, yes: bool) -> None:
        """It stands whatever the seat's one button does, and may be changed while choices are taken."""
        if not self.takes_choices or seat not in self.game.seats:
            return
        self._locked[seat] = yes
        if self.at_the_screen == seat:
            self.at_the_screen = None
        if not self.countdown:
            self._feedback.cue("accept")
            self._go_on_if_all_are_set()

    def unlock(self, seat: int) -> None:
        if self._locked.pop(seat, None) is not None:
            self._reveal_at = None

    def hand_the_screen_to(self, seat: int | None) -> None:
        self.at_the_screen = seat
        self._go_on_if_all_are_set()

    def count_down(self) -> None:
        self._show()
        self.at_the_screen = None
        self.countdown = Countdown(
            self.game.context.clock(),
            self._settings.countdown,
            WINDOWS.get(self._settings.window),
            self._devices,
            keyboard=self._by_keyboard or not all(map(self.has_pin, self.places().values())),
        )
        self._feedback.forget_remark()

    def on_edge(self, edge: Edge) -> None:
        if self.countdown:
            self.countdown.on_edge(edge)
        elif edge.down and self.takes_choices and (seat := self.game.seat_at(edge.place)):
            if self.has_two_buttons and seat not in self.game.computer_seats:
                self.lock_in(seat, edge.role == "leave")
            elif not self._devices.wiring.switches and seat in self.places().keys() - self.ready:
                self._by_keyboard |= edge.keyboard
                self.ready.add(seat)
                self._feedback.cue("accept")
                self._go_on_if_all_are_set()

    def late_seat(self, edge: Edge) -> int | None:
        """For an edge that comes after the reveal: the seat that has pressed too late, if any."""
        seat = self.game.seat_at(edge.place)
        if seat and edge.down and edge.role == "leave" and seat in self._may_be_late:
            return seat if edge.at <= self._may_be_late.pop(seat) else None
        return None

    def on_covered(self) -> None:
        """Locked choices survive a look at the help; a countdown that nobody can see does not."""
        if self.countdown:
            self.countdown = None
            self.ready.clear()
            self._go_on_if_all_are_set()

    def tick(self, now: float) -> None:
        if self.countdown and not self.countdown.advance(now):
            self.count_down()
            self._feedback.say(lambda: _("The screen stalled, so once more"))
        elif self.countdown.is_over if self.countdown else self._reveal_at and now >= self._reveal_at:
            self._reveal(now)

    def due(self) -> float | None:
        return self.countdown.due() if self.countdown else self._reveal_at or self._devices.next_stuck()

    def _go_on_if_all_are_set(self) -> None:
        to_press = set(self.game.seats) - self._locked.keys()
        if self.at_the_screen:
            return
        if not to_press:
            self._reveal_at = self.game.context.clock() + BREATH_SECONDS
        elif to_press <= self.ready and not self.has_two_buttons:
            self.count_down()

    def _reveal(self, now: float) -> None:
        verdicts: dict[int, Verdict] = {seat: "yes" if yes else "no" for seat, yes in self._locked.items()}
        pressed = {
            seat: self.countdown.verdict(place)
            for seat, place in self.places().items()
            if self.countdown and seat not in verdicts
        }
        verdicts |= pressed

        def seats(verdict: Verdict) -> tuple[int, ...]:
            return tuple(seat for seat in sorted(verdicts) if verdicts[seat] == verdict)

        silent = [seat for seat in seats("no") if seat in pressed.keys() - self.ready and self.phone_of(seat)]
        self.reset()
        self._may_be_late = {
            seat: now + AFTER_THE_REVEAL_SECONDS for seat in pressed if pressed[seat] != "yes"
        }
        self._on_reveal(Choices(seats("yes"), seats("early"), seats("late"), seats("held"), tuple(silent)))
        self._feedback.cue("reveal")
