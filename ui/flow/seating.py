"""Who plays, and at which of the five wired places."""

from functools import partial
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

from companion.seats import FEWEST, MOST
from companion.text import fold
from hardware.signals import Edge
from ui.flow.house_rules import NewGameRules
from ui.flow.keyboard import AskName
from ui.flow.page import Page
from ui.flow.protocol import GameFlow
from ui.flow.views import Control, Prompt
from ui.i18n import _

if TYPE_CHECKING:
    from ui.flow.table import Table

NAMES_A_PAGE = 9


class Chair(NamedTuple):
    place: int
    sit: Control
    leave: Control | None


class Chairs(NamedTuple):
    chairs: tuple[Chair, ...]
    heading: str
    names: tuple[Control, ...]


class Seating(Page):
    def __init__(self, table: "Table", flow: GameFlow) -> None:
        super().__init__(table)
        self._flow = flow
        listed = {player.name for player in table.store.players()}
        usual = {int(place): name for place, name in table.preferences.seating.items()}
        self._usual = {place: name for place, name in usual.items() if name in listed}
        self._names: dict[int, str] = {}
        for place in usual or range(1, FEWEST + 1):
            self._sit(place)
        self._picked = min(self._names)
        self._by_button = False

    def prompt(self) -> Prompt:
        roster = [player.name for player in self.table.store.players()]
        showing, pager = self.paged(len(roster), NAMES_A_PAGE)
        names = [self.control("new", self._ask_name, _("New name"), icon="plus")]
        places = {name: place for place, name in self._names.items()}
        for name in (roster[index] for index in showing):
            chosen = self._names.get(self._picked) == name
            names.append(
                self.control(
                    f"name:{name}",
                    partial(self._name, name),
                    name,
                    style="chosen" if chosen else "plain",
                    about=places.get(name),
                )
            )
        enough = len(self._names) >= FEWEST
        chairs = tuple(self._chair(place) for place in range(1, MOST + 1))
        return Prompt(
            _("Who is playing?"),
            Chairs(chairs, self._question(), tuple(names)),
            _("3 to 5 players, clockwise. Tap a place, or press its button"),
            note="" if enough else _("At least 3 players are needed"),
            buttons=(self.control("next", self._go_on if enough else None, _("Next"), style="primary"),),
            pager=pager,
            help=_(
                "Each place has its own button and lamp. If everyone presses their button, just those places "
                "are taken. Names are optional: pick one on the right, or type a new one."
            ),
            lit=frozenset(self._names),
        )

    def on_edge(self, edge: Edge) -> None:
        if not edge.down:
            return
        if not self._by_button:
            self._by_button, self._usual, self._names = True, {**self._usual, **self._names}, {}
        self._pick(edge.place)
        self.table.cue("accept")

    def _chair(self, place: int) -> Chair:
        pick = partial(self._pick, place)
        if place not in self._names:
            return Chair(place, self.control(f"place:{place}", pick, _("Add a player")), None)
        sit = self.control(
            f"place:{place}", pick, self._names[place], style="chosen" if place == self._picked else "plain"
        )
        return Chair(
            place, sit, self.control(f"leave:{place}", partial(self._names.pop, place), icon="cross")
        )

    def _sit(self, place: int) -> None:
        seated = set(map(fold, self._names.values()))
        usual = [self._usual[place]] if place in self._usual else []
        defaults = (_("Player {number}", number=number) for number in count(place))
        for names in (usual, defaults):
            if name := next((name for name in names if fold(name) not in seated), None):
                self._names[place] = name
                return

    def _pick(self, place: int) -> None:
        if place not in self._names:
            self._sit(place)
        self._picked = place

    def _name(self, name: str) -> None:
        """A name that is seated elsewhere changes places."""
        self._pick(self._picked)
        for place, other in self._names.items():
            if fold(other) == fold(name):
                self._names[place] = self._names[self._picked]
        self._names[self._picked] = name
        self._picked = min((place for place in self._names if place > self._picked), default=self._picked)

    def _ask_name(self) -> None:
        def done(name: str) -> None:
            self._name(self.table.store.add_player(name).name)

        self.table.open(AskName(self.table, self._question, done))

    def _question(self) -> str:
        return _("Who sits at place {place}?", place=self._picked)

    def _go_on(self) -> None:
        table, names = self.table, dict(sorted(self._names.items()))
        table.back_to(self)
        question = self._flow.question(table, len(names), self._go_on)
        table.open(question or NewGameRules(table, self._flow, names))
