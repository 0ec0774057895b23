"""Where everyone sits round the screen."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from companion.seats import everyone
from ui.flow.context import GameContext
from ui.flow.game.live_game import LiveGame
from ui.flow.game.places import SLOTS, SlotSettings, drawn_places
from ui.flow.game.table_change import change_table, in_mid_round, line_up
from ui.flow.launcher import Launcher
from ui.flow.toolkit.controls import Action, Controls
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.views import Control, Message, Prompt
from ui.i18n import _
from ui.pages.open_round import BeforeTableChange

UNNAMED_PLAYERS = 3
"""How many to show before anyone has played."""
Reseat = Callable[[dict[int, str], Action], None]
"""Seats these names at their places, and calls back once that has been done."""


class Around(NamedTuple):
    slots: tuple[Control, ...]
    quarters: tuple[int, ...]
    text: str


class SlotsPage(Page):
    """A picture that goes round in another order than the play is kept only if the table says so."""

    def __init__(
        self, context: GameContext, names: Mapping[int, str], drawn: Sequence[int], reseat: Reseat | None
    ) -> None:
        """`names` are by place, and `drawn` are the places that have a slot, whether or not taken now."""
        self._pages, self._settings = context.pages, SlotSettings(context.preferences)
        self._names, self._reseat = names, reseat
        self._slots = self._settings.slots_for(drawn)
        self._picked = min(names)
        self._at_first = dict(self._slots)

    def prompt(self, controls: Controls) -> Prompt:
        title = _("Who sits where")
        if len(self._slots) > len(SLOTS):
            text = _("With more than six players, the panels go round the screen in the order of play.")
            return Prompt(title, Message(text), buttons=(controls.add("ok", self._pages.back, _("OK")),))
        at = {self._slots[place]: place for place in self._names}
        slots = tuple(
            controls.add(
                f"slot:{slot}",
                partial(self._move, slot),
                self._names[at[slot]] if slot in at else "",
                detail=_("place {place}", place=at[slot]) if slot in at else "",
                chosen=at.get(slot) == self._picked,
            )
            for slot in range(len(SLOTS))
        )
        quarters = tuple(map(self._settings.quarters, range(len(SLOTS))))
        body = Around(slots, quarters, _("Tap where {name} sits", name=self._names[self._picked]))
        if self._is_clockwise():
            done = controls.add("ok", self._pages.back, _("Done"), style="primary")
            return Prompt(
                title, body, _("This moves the picture. Everyone keeps their button"), buttons=(done,)
            )
        buttons = [controls.add("picture", self._keep_picture, _("Move only the picture"))]
        if self._reseat:
            buttons.append(
                controls.add("reseat", self._change_seats, _("They changed seats"), style="primary")
            )
        alert = _("The buttons and the turns still go round in the old order")
        return Prompt(title, body, alert=alert, buttons=tuple(buttons))

    def _round_the_screen(self) -> list[int]:
        return sorted(self._names, key=self._slots.__getitem__)

    def _is_clockwise(self) -> bool:
        return sorted(self._names) in _rotations(self._round_the_screen())

    def _move(self, to: int) -> None:
        swapped = {to: self._slots[self._picked], self._slots[self._picked]: to}
        self._slots = {place: swapped.get(slot, slot) for place, slot in self._slots.items()}
        self._picked = min((place for place in self._names if place > self._picked), default=min(self._names))
        if self._is_clockwise():
            self._settings.put_slots(self._slots)

    def _keep_picture(self) -> None:
        self._settings.put_slots(self._slots)
        self._pages.back()

    def _change_seats(self) -> None:
        """The buttons lie where they lay, and each goes to whoever sits there now."""
        assert self._reseat
        places = sorted(self._names)

        def unmoved(came_from: list[int]) -> tuple[int, int]:
            pairs = list(zip(came_from, places, strict=True))
            buttons = sum(self._slots[old] == self._at_first[new] for old, new in pairs)
            return buttons, sum(old == new for old, new in pairs)

        came_from = max(_rotations(self._round_the_screen()), key=unmoved)
        moves = dict(zip(places, came_from, strict=True))
        slots = {place: self._slots[moves.get(place, place)] for place in self._slots}
        names = {place: self._names[old] for place, old in moves.items()}
        self._reseat(names, partial(self._settings.put_slots, slots))


def _rotations(places: list[int]) -> list[list[int]]:
    return [places[start:] + places[:start] for start in range(len(places))]


def slots_page(context: GameContext, launcher: Launcher) -> Page:
    """For the game in play, or else the next."""
    if game := launcher.game:
        reseat = None if game.state.finished else partial(_reseat_game, game)
        return SlotsPage(context, line_up(game), drawn_places(game.match), reseat)

    def reseat_next_game(names: dict[int, str], then: Action) -> None:
        context.preferences.line_up = names
        then()
        # A half-made seating further down would still have the old places.
        launcher.go_home()

    if len(names := context.preferences.line_up) > 1:
        return SlotsPage(context, names, list(names), reseat_next_game)
    names = {place: _("Player {number}", number=place) for place in everyone(UNNAMED_PLAYERS)}
    return SlotsPage(context, names, list(names), None)


def _reseat_game(game: LiveGame, names: dict[int, str], then: Action) -> None:
    change = partial(change_table, game, names, then)
    if in_mid_round(game):
        game.context.pages.open(BeforeTableChange(game, change))
    else:
        change()
