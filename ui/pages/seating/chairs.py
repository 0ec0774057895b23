"""What both seating pages show: the places on the left, and the names to put in them on the right."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from companion.errors import N_, Refused
from companion.protocol import Game
from companion.store import Store
from companion.text import name_key
from hardware.wiring import PLACES
from ui.flow.computer.settings import level_button
from ui.flow.game.game_ui import GameUI
from ui.flow.names import ComputerName, computer_numbers
from ui.flow.services.preferences import Preferences
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.keyboard import AskName
from ui.flow.toolkit.stack import PageStack
from ui.flow.toolkit.views import Control
from ui.i18n import Phrase, _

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


def places_for(game: Game) -> range:
    return range(1, max(len(PLACES), game.seats[-1]) + 1)


def place_of(name: str, names: Mapping[int, str]) -> int | None:
    return next((place for place, other in names.items() if name_key(other) == name_key(name)), None)


def too_few(game_ui: GameUI) -> str:
    if game_ui.seats_computer:
        return _("{fewest} players are needed. Bear or Cat can be one", fewest=game_ui.game.seats[0])
    return _("At least {fewest} players are needed", fewest=game_ui.game.seats[0])


def with_computers(people: Sequence[str], computers: Sequence[str]) -> list[str]:
    """They come last on the first page, however many people there are."""
    room = NAMES_A_PAGE - len(computers)
    return [*people[:room], *computers, *people[room:]]


def variant_note(names: Mapping[int, str]) -> str:
    return _("How Bear and Cat play is our own variant") if computer_numbers(names.values()) else ""


def computer_mark(name: str) -> str:
    return _("computer") if isinstance(name, ComputerName) else ""


def level_buttons(preferences: Preferences, controls: Controls, names: Mapping[int, str]) -> list[Control]:
    return [level_button(preferences, controls)] if computer_numbers(names.values()) else []


def ask_name(
    pages: PageStack, store: Store, question: Phrase, others: Mapping[int, str], done: Callable[[str], object]
) -> None:
    """A name that one of the `others` has is most likely a second Sam, who must not unseat the first."""

    def typed(name: str) -> None:
        if place := place_of(name, others):
            raise Refused(
                N_("{name} is at place {place} already. Add a letter to tell them apart"),
                name=others[place],
                place=place,
            )
        done(store.add_player(name).name)

    pages.open(AskName(pages, question, typed))
