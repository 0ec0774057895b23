"""Who plays a new game, and at which places."""

from functools import partial
from itertools import count

from companion.store import Store
from hardware.signals import Edge
from hardware.wiring import PLACES
from ui.flow.context import GameContext
from ui.flow.game.game_ui import GameUI
from ui.flow.launcher import Launcher
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.views import Prompt
from ui.i18n import _
from ui.pages.house_rules import NewGameRules
from ui.pages.seating.chairs import NAMES_A_PAGE, Chair, Chairs, ask_name, place_of, places_for


class SeatingPage(Page):
    takes_buttons = True

    def __init__(self, context: GameContext, store: Store, launcher: Launcher, game_ui: GameUI) -> None:
        self._context, self._store, self._launcher, self._game_ui = context, store, launcher, game_ui
        self._seats, self._places = game_ui.game.seats, places_for(game_ui.game)
        listed = {player.name for player in store.players()}
        seating = context.preferences.seating
        usual = {place: seating[str(place)] for place in self._places if str(place) in seating}
        self._usual = {place: name for place, name in usual.items() if name in listed}
        self._names: dict[int, str] = {}
        for place in usual or range(1, self._seats[0] + 1):
            self._sit(place)
        self._picked = min(self._names)
        self._just_added: int | None = None
        # With nobody remembered, the first places are only a guess, which the buttons may replace.
        self._guessed = {} if usual else dict(self._names)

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
        chairs = tuple(self._chair(controls, place) for place in self._places)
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
                "Places 1 to 5 each have a button and a lamp. Press a free place's button, or tap it, to sit "
                "there. Names are optional: pick one on the right, or type a new one. Picking a name that is "
                "seated already swaps the two."
            ),
            lit=frozenset(self._names).intersection(PLACES),
        )

    def on_edge(self, edge: Edge) -> None:
        if not edge.down:
            return
        if self._names == self._guessed:
            self._names = {}
        self._guessed = {}
        self._pick(edge.place)
        self._context.feedback.cue("accept")

    def _chair(self, controls: Controls, place: int) -> Chair:
        pick = partial(self._pick, place)
        if place not in self._names:
            return Chair(
                place, place in PLACES, controls.add(f"place:{place}", pick, _("Add a player")), None
            )
        sit = controls.add(
            f"place:{place}", pick, self._names[place], style="chosen" if place == self._picked else "plain"
        )
        leave = controls.add(f"leave:{place}", partial(self._names.pop, place), icon="cross")
        return Chair(place, place in PLACES, sit, leave)

    def _sit(self, place: int) -> None:
        usual = [self._usual[place]] if place in self._usual else []
        defaults = (_("Player {number}", number=number) for number in count(place))
        for names in (usual, defaults):
            if name := next((name for name in names if not place_of(name, self._names)), None):
                self._names[place] = name
                return

    def _pick(self, place: int) -> None:
        if place not in self._names:
            self._sit(place)
            self._just_added = place
        self._picked = place

    def _name(self, name: str) -> None:
        """A name that is seated elsewhere changes places, or just moves if this place was free."""
        self._pick(self._picked)
        to, came_from, other = self._picked, place_of(name, self._names), self._names[self._picked]
        if came_from and came_from != to:
            if to == self._just_added:
                del self._names[came_from]
                self._context.feedback.say(lambda: _("{name} moves to place {place}", name=name, place=to))
            else:
                self._names[came_from] = other
                self._context.feedback.say(
                    lambda: _("{name} and {other} swap places", name=name, other=other)
                )
        self._names[to], self._just_added = name, None
        self._picked = min((place for place in self._names if place > self._picked), default=self._picked)

    def _ask_name(self) -> None:
        others = {place: name for place, name in self._names.items() if place != self._picked}
        ask_name(self._context.pages, self._store, self._question, others, self._name)

    def _question(self) -> str:
        return _("Who sits at place {place}?", place=self._picked)

    def _go_on(self) -> None:
        context, names = self._context, dict(sorted(self._names.items()))
        context.pages.back_to(self)
        question = self._game_ui.house_rules.question(context, len(names), self._go_on)
        context.pages.open(question or NewGameRules(context, self._launcher, self._game_ui, names))
