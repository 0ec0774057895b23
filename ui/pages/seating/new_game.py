"""Who plays a new game, and at which places."""

from functools import partial
from itertools import count

from companion.errors import N_, Refused
from companion.seats import MOST_PLAYERS, everyone
from companion.store import Store
from hardware.signals import Edge
from ui.flow.context import GameContext
from ui.flow.game.game_ui import GameUI
from ui.flow.launcher import Launcher
from ui.flow.names import ComputerName, character_of, computer_names
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.views import Control, Prompt
from ui.i18n import _
from ui.pages.house_rules import NewGameRules
from ui.pages.seating.chairs import ChairsPage, computer_mark, place_of, with_computers


class SeatingPage(ChairsPage):
    def __init__(self, context: GameContext, store: Store, launcher: Launcher, game_ui: GameUI) -> None:
        super().__init__(context, store, game_ui, {})
        self._launcher = launcher
        listed = {player.name for player in store.players()}
        self._computers = computer_names(listed) if game_ui.seats_computer else []
        # The language may have changed since they sat down, and their names with it.
        by_character = {character_of(name): name for name in self._computers}
        usual = {
            place: by_character.get(character_of(name), "") if isinstance(name, ComputerName) else name
            for place, name in context.preferences.line_up.items()
            if place in self._places and (self._computers or not isinstance(name, ComputerName))
        }
        self._usual = {
            place: name for place, name in usual.items() if isinstance(name, ComputerName) or name in listed
        }
        for place in usual or range(1, self._seats[0] + 1):
            self._add_player(place)
        self._just_added: int | None = None
        # With nobody remembered, the first places are only a guess, which the buttons may replace.
        self._guessed = {} if usual else dict(self._names)

    def prompt(self, controls: Controls) -> Prompt:
        return self._prompt(
            controls,
            with_computers([player.name for player in self._store.players()], self._computers),
            controls.add("next", self._go_on if self._has_enough else None, _("Next"), style="primary"),
            title=_("Who is playing?"),
            hint=_(
                "{fewest} to {most} players, clockwise. Tap a place, or press its button",
                fewest=self._seats[0],
                most=self._seats[-1],
            ),
            note=_("How Bear and Cat play is our own variant") if self._has_computer else "",
            help=_(
                "Places 1 to 5 each have a button and a lamp. Press a free place's button, or tap it, to sit "
                "there. Names are optional: pick one on the right, or type a new one. To replace a player, "
                "or swap two, tap the place and then the name."
            ),
        )

    def on_edge(self, edge: Edge) -> None:
        if not edge.down:
            return
        if self._names == self._guessed:
            self._names = {}
        self._guessed = {}
        if self._is_named(place := edge.place):
            # Its player is only saying "here", and is not asking to be replaced.
            self._picked = None
            self._say(N_("{name} is at place {place}"), name=self._names[place], place=place)
        else:
            self._pick(place)
        self._context.feedback.cue("accept")

    def _place_control(self, controls: Controls, place: int) -> Control:
        label, is_next = self._names.get(place) or _("Add a player"), place == self._next_place()
        return controls.add(f"place:{place}", partial(self._pick, place), label, chosen=is_next)

    def _name_control(self, controls: Controls, name: str) -> Control:
        place, seat = place_of(name, self._names), partial(self._seat, name)
        return controls.add(
            f"name:{name}", seat, name, detail=computer_mark(name), chosen=bool(place), about=place
        )

    def _is_named(self, place: int) -> bool:
        unnamed = (_("Player {number}", number=number) for number in everyone(2 * MOST_PLAYERS))
        return place in self._names and self._names[place] not in unnamed

    def _next_place(self) -> int | None:
        """Where the next name goes: the place picked, or else a player with no name, or else a free place."""
        places = [*sorted(self._names), *self._places]
        return self._picked or next((place for place in places if not self._is_named(place)), None)

    def _place_for(self, name: str) -> int:
        if not (place := self._next_place()):
            raise Refused(N_("Every place is taken. Someone must leave first"))
        return place

    def _add_player(self, place: int) -> None:
        usual = [self._usual[place]] if place in self._usual else []
        defaults = (_("Player {number}", number=number) for number in count(place))
        for names in (usual, defaults):
            if name := next((name for name in names if not place_of(name, self._names)), None):
                self._names[place] = name
                return

    def _pick(self, place: int) -> None:
        if place not in self._names:
            self._add_player(place)
            self._just_added = place
        self._picked = place

    def _seat(self, name: str) -> None:
        """A name that is seated elsewhere changes places, or just moves if this place was free."""
        came_from = place_of(name, self._names)
        if came_from and self._picked in (None, came_from):
            self._picked = None
            self._say(N_("{name} is at place {place}"), name=name, place=came_from)
            return
        to = self._place_for(name)
        if came_from and to == self._just_added:
            del self._names[came_from]
            self._say(N_("{name} moves to place {place}"), name=name, place=to)
        elif came_from:
            self._names[came_from] = self._names[to]
            self._say(N_("{name} and {other} swap places"), name=name, other=self._names[to])
        elif self._is_named(to):
            self._say(N_("{name} takes {other}'s place"), name=name, other=self._names[to])
        self._names[to], self._picked, self._just_added = name, None, None

    def _say(self, template: str, **values: object) -> None:
        self._context.feedback.say(partial(_, template, **values))

    def _question(self) -> str:
        place = self._next_place()
        return _("Who sits at place {place}?", place=place) if place else _("Every place is taken")

    def _go_on(self) -> None:
        context, names = self._context, dict(sorted(self._names.items()))
        context.pages.back_to(self)
        question = self._game_ui.house_rules.question(context, len(names), self._go_on)
        context.pages.open(question or NewGameRules(context, self._launcher, self._game_ui, names))
