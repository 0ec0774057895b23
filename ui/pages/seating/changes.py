"""The table changes: in a running game, someone leaves, sits out, comes back, joins or swaps seats."""

from functools import partial
from itertools import count

from companion.errors import N_, Refused
from companion.seats import MOST_PLAYERS, everyone
from companion.store import Store
from companion.text import name_key
from hardware.signals import Edge
from hardware.wiring import PLACES
from ui.flow.game.live_game import LiveGame
from ui.flow.game.table_change import change_table, line_up
from ui.flow.names import ComputerName, computer_names
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.page import DECIDING, Page
from ui.flow.toolkit.views import Control, Prompt
from ui.i18n import _, ngettext
from ui.pages.seating.chairs import (
    NAMES_A_PAGE,
    Chair,
    Chairs,
    ask_name,
    computer_mark,
    level_buttons,
    place_of,
    places_for,
    too_few,
    with_computers,
)


class TableChanges(Page):
    """Nothing changes in the game until the table says that it is done."""

    holds_the_game = DECIDING
    takes_buttons = True

    def __init__(self, game: LiveGame, store: Store) -> None:
        self._game, self._store = game, store
        self._seats, self._places = game.game_ui.game.seats, places_for(game.game_ui.game)
        self._before = line_up(game)
        self._names = dict(self._before)
        self._picked: int | None = None

    def prompt(self, controls: Controls) -> Prompt:
        candidates = self._candidates()
        showing, pager = self.paged(controls, len(candidates), NAMES_A_PAGE)
        names = [controls.add("new", self._ask_name, _("New name"), icon="plus")]
        names += [self._candidate(controls, candidates[index]) for index in showing]
        chairs = tuple(self._chair(controls, place) for place in self._places)
        enough = len(self._names) >= self._seats[0]
        why_not = partial(too_few, self._game.game_ui)
        done = controls.add("ok", self._done if enough else None, _("Done"), style="primary", why_not=why_not)
        return Prompt(
            _("The table changes"),
            Chairs(chairs, self._question(), tuple(names)),
            _("× to leave or sit out. To swap seats, tap both players"),
            note=_summary(self._before, self._names) if enough else why_not(),
            buttons=(*level_buttons(self._game.context.preferences, controls, self._names), done),
            pager=pager,
            help=_(
                "Whoever leaves keeps their total, scores nothing while away, and may come back. A newcomer "
                "starts from 0. Only those who play the last round can win. Each player uses the button and "
                "lamp of the place where they now sit, and play goes round the places in order."
            ),
            lit=frozenset(self._names).intersection(PLACES),
        )

    def on_edge(self, edge: Edge) -> None:
        """A press only points at its place. People reach across a table that is changing."""
        if edge.down:
            self._picked = edge.place
            self._game.context.feedback.cue("accept")

    def _chair(self, controls: Controls, place: int) -> Chair:
        name = self._names.get(place)
        sit = controls.add(
            f"place:{place}",
            partial(self._pick, place),
            name or _("Free"),
            style="chosen" if place == self._picked else "plain",
            about=place == self._picked,
        )
        leave = controls.add(f"leave:{place}", partial(self._leave, place), icon="cross") if name else None
        return Chair(place, place in PLACES, sit, leave)

    def _candidates(self) -> list[str]:
        """This game's own players come first, and a name for whoever gives none last."""
        game, roster = self._game, [player.name for player in self._store.players()]
        own = list(map(game.name, everyone(len(game.match.players))))
        people = [name for name in own if not isinstance(name, ComputerName)]
        playing = [name for name in own if isinstance(name, ComputerName)]
        computers = computer_names([*people, *roster], playing) if game.game_ui.seats_computer else playing
        known = [*people, *(name for name in roster if name_key(name) not in map(name_key, playing))]
        taken = set(map(name_key, [*self._game.match.players, *self._names.values()]))
        numbered = (_("Player {number}", number=number) for number in count(len(taken) + 1))
        if len(taken) < MOST_PLAYERS:
            known.append(next(name for name in numbered if name_key(name) not in taken))
        names = {name_key(name): name for name in known}
        free = [name for name in names.values() if not place_of(name, self._names)]
        return with_computers(free, [name for name in computers if not place_of(name, self._names)])

    def _candidate(self, controls: Controls, name: str) -> Control:
        total = self._totals().get(name_key(name))
        detail = computer_mark(name) if total is None else _("away, with {total}", total=total)
        return controls.add(f"name:{name}", partial(self._sit, name), name, detail=detail)

    def _totals(self) -> dict[str, int]:
        return dict(zip(map(name_key, self._game.match.players), self._game.state.totals, strict=True))

    def _question(self) -> str:
        if self._picked:
            return _("Who sits at place {place}?", place=self._picked)
        return _("Who joins or comes back?")

    def _pick(self, place: int) -> None:
        first, names = self._picked, self._names
        if first is None or (first not in names and place not in names):
            self._picked = None if first == place else place
            return
        swapped = {first: place, place: first}
        self._names, self._picked = {swapped.get(at, at): name for at, name in names.items()}, None

    def _leave(self, place: int) -> None:
        del self._names[place]
        self._picked = None

    def _place_for(self, name: str) -> int:
        """The one picked, or else a free one: their own if they have only just got up."""
        wanted = [place_of(name, self._before), *self._places]
        place = self._picked or next((one for one in wanted if one and one not in self._names), None)
        if not place:
            raise Refused(N_("Every place is taken. Someone must leave first"))
        staying = [other for at, other in self._names.items() if at != place]
        if len(set(map(name_key, [*self._game.match.players, *staying, name]))) > MOST_PLAYERS:
            raise Refused(N_("At most {most} players can take part in one game"), most=MOST_PLAYERS)
        return place

    def _sit(self, name: str) -> None:
        self._names[self._place_for(name)], self._picked = name, None
        self.turn_to(0)

    def _ask_name(self) -> None:
        self._place_for("")  # Nobody should type a name only to hear that there is no room.
        others = {place: name for place, name in self._names.items() if place != self._picked}
        ask_name(self._game.context.pages, self._store, self._question, others, self._sit)

    def _done(self) -> None:
        game, feedback = self._game, self._game.context.feedback
        if self._names == self._before:
            game.context.pages.back_to_bottom()
            return
        summary = partial(_summary, self._before, dict(self._names))
        change_table(game, self._names, partial(feedback.say, summary))


def _summary(before: dict[int, str], after: dict[int, str]) -> str:
    """Short enough for one line, however much changes."""

    def few(names: list[str]) -> str:
        return names[0] if len(names) == 1 else ngettext("{n} player", "{n} players", len(names))

    gone = [name for name in before.values() if not place_of(name, after)]
    come = [name for name in after.values() if not place_of(name, before)]
    said = [_("Out: {names}", names=few(gone))] if gone else []
    said += [_("In: {names}", names=few(come))] if come else []
    return " · ".join(said) or ("" if before == after else _("The buttons go with the places"))
