"""What both seating pages are: the places on the left, and the names to put in them on the right."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from companion.errors import N_, Refused
from companion.store import Store
from companion.text import name_key
from hardware.wiring import PLACES
from ui.flow.computer.settings import level_button
from ui.flow.context import GameContext
from ui.flow.game.game_ui import GameUI
from ui.flow.names import ComputerName, computer_numbers
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.keyboard import AskName
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.views import Control, Prompt
from ui.i18n import _

NAMES_A_PAGE = 9


class Chair(NamedTuple):
    place: int
    wired: bool
    sit: Control
    leave: Control | None


class Chairs(NamedTuple):
    chairs: tuple[Chair, ...]
    heading: str
    names: tuple[Control, ...]


def place_of(name: str, names: Mapping[int, str]) -> int | None:
    return next((place for place, other in names.items() if name_key(other) == name_key(name)), None)


def with_computers(people: Sequence[str], computers: Sequence[str]) -> list[str]:
    """They come last on the first page, however many people there are."""
    room = NAMES_A_PAGE - len(computers)
    return [*people[:room], *computers, *people[room:]]


def computer_mark(name: str) -> str:
    return _("computer") if isinstance(name, ComputerName) else ""


class ChairsPage(Page):
    takes_buttons = True

    def __init__(self, context: GameContext, store: Store, game_ui: GameUI, names: dict[int, str]) -> None:
        self._context, self._store, self._game_ui, self._names = context, store, game_ui, names
        self._seats = game_ui.game.seats
        self._places = range(1, max(len(PLACES), self._seats[-1]) + 1)
        self._picked: int | None = None
        """The place that was asked for by a tap or a press. Only there does a name replace another."""

    def _question(self) -> str:
        raise NotImplementedError

    def _place_control(self, controls: Controls, place: int) -> Control:
        raise NotImplementedError

    def _name_control(self, controls: Controls, name: str) -> Control:
        raise NotImplementedError

    def _place_for(self, name: str) -> int:
        """Raises Refused if there is no room."""
        raise NotImplementedError

    def _seat(self, name: str) -> None:
        raise NotImplementedError

    def _prompt(
        self,
        controls: Controls,
        offered: Sequence[str],
        onward: Control,
        *,
        title: str,
        hint: str,
        note: str,
        help: str,
    ) -> Prompt:
        showing, pager = self.page_of(controls, offered, NAMES_A_PAGE)
        new = controls.add("new", self._ask_name, _("New name"), icon="plus")
        names = new, *(self._name_control(controls, name) for name in showing)
        level = [level_button(self._context.preferences, controls)] if self._has_computer else []
        return Prompt(
            title,
            Chairs(tuple(self._chair(controls, place) for place in self._places), self._question(), names),
            hint,
            note=note if self._has_enough else self._too_few(),
            buttons=(*level, onward),
            pager=pager,
            help=help,
            lit=frozenset(self._names).intersection(PLACES),
        )

    @property
    def _has_enough(self) -> bool:
        return len(self._names) >= self._seats[0]

    @property
    def _has_computer(self) -> bool:
        return bool(computer_numbers(self._names.values()))

    def _too_few(self) -> str:
        if self._game_ui.seats_computer:
            return _("{fewest} players are needed. Bear or Cat can be one", fewest=self._seats[0])
        return _("At least {fewest} players are needed", fewest=self._seats[0])

    def _chair(self, controls: Controls, place: int) -> Chair:
        leave = None
        if place in self._names:
            leave = controls.add(f"leave:{place}", partial(self._leave, place), icon="cross")
        return Chair(place, place in PLACES, self._place_control(controls, place), leave)

    def _leave(self, place: int) -> None:
        del self._names[place]
        self._picked = None

    def _ask_name(self) -> None:
        self._place_for("")  # Nobody should type a name only to hear that there is no room.
        self._context.pages.open(AskName(self._context.pages, self._question, self._seat_typed))

    def _seat_typed(self, name: str) -> None:
        """A name that another has is most likely a second Sam, who must not unseat the first."""
        if (place := place_of(name, self._names)) and place != self._picked:
            raise Refused(
                N_("{name} is at place {place} already. Add a letter to tell them apart"),
                name=self._names[place],
                place=place,
            )
        self._seat(self._store.add_player(name).name)
