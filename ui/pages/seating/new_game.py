"""Who plays, and at which of the five wired places."""

from functools import partial
from itertools import count
from typing import NamedTuple

from companion.store import Store
from companion.text import fold
from hardware.signals import Edge
from hardware.wiring import PLACES
from ui.flow.context import GameContext
from ui.flow.controls import Controls
from ui.flow.game_ui import GameUI
from ui.flow.keyboard import AskName
from ui.flow.launcher import Launcher
from ui.flow.page import Page
from ui.flow.views import Control, Prompt
from ui.i18n import _
from ui.pages.house_rules import NewGameRules

NAMES_A_PAGE = 9


class Chair(NamedTuple):
    place: int
    sit: Control
    leave: Control | None


class Chairs(NamedTuple):
    chairs: tuple[Chair, ...]
    heading: str
    names: tuple[Control, ...]


class SeatingPage(Page):
    takes_buttons = True

    def __init__(self, context: GameContext, store: Store, launcher: Launcher, game_ui: GameUI) -> None:
        self._context, self._store, self._launcher, self._game_ui = context, store, launcher, game_ui
        self._seats = game_ui.game.seats
        listed = {player.name for player in store.players()}
        usual = {int(place): name for place, name in context.preferences.seating.items()}
        self._usual = {place: name for place, name in usual.items() if name in listed}
        self._names: dict[int, str] = {}
        for place in usual or range(1, self._seats[0] + 1):
            self._sit(place)
        self._picked = min(self._names)
        self._by_button = False

    def prompt(self, controls: Controls) -> Prompt:
        roster = [player.name for player in self._store.players()]
        showing, pager = self.paged(controls, len(roster), NAMES_A_PAGE)
        names = [controls.add("new", self._ask_name, _("New name"), icon="plus")]
        places = {name: place for place, name in self._names.items()}
        for name in (roster[index] for index in showing):
            chosen = self._names.get(self._picked) == name
            names.append(
                controls.add(
                    f"name:{name}",
                    partial(self._name, name),
                    name,
                    style="chosen" if chosen else "plain",
                    about=places.get(name),
                )
            )
        enough = len(self._names) >= self._seats[0]
        chairs = tuple(self._chair(controls, place) for place in PLACES)
        return Prompt(
            _("Who is playing?"),
            Chairs(chairs, self._question(), tuple(names)),
            _(
                "{fewest} to {most} players, clockwise. Tap a place, or press its button",
                fewest=self._seats[0],
                most=self._seats[-1],
            ),
            note="" if enough else _("At least {fewest} players are needed", fewest=self._seats[0]),
            buttons=(controls.add("next", self._go_on if enough else None, _("Next"), style="primary"),),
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
        self._context.feedback.cue("accept")

    def _chair(self, controls: Controls, place: int) -> Chair:
        pick = partial(self._pick, place)
        if place not in self._names:
            return Chair(place, controls.add(f"place:{place}", pick, _("Add a player")), None)
        sit = controls.add(
            f"place:{place}", pick, self._names[place], style="chosen" if place == self._picked else "plain"
        )
        return Chair(
            place, sit, controls.add(f"leave:{place}", partial(self._names.pop, place), icon="cross")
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
            self._name(self._store.add_player(name).name)

        self._context.pages.open(AskName(self._context.pages, self._question, done))

    def _question(self) -> str:
        return _("Who sits at place {place}?", place=self._picked)

    def _go_on(self) -> None:
        context, names = self._context, dict(sorted(self._names.items()))
        context.pages.back_to(self)
        question = self._game_ui.house_rules.question(context, len(names), self._go_on)
        context.pages.open(question or NewGameRules(context, self._launcher, self._game_ui, names))
