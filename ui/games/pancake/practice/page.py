"""Plays the script by the real rules."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from companion.log import Log
from companion.pancake import GAME
from companion.pancake.events import Card, Last, Move, PancakeEvent, Play, Uncover
from companion.pancake.state import Pancake, Top
from companion.pancake.view import public_view
from ui.flow.context import GameContext
from ui.flow.toolkit.controls import Action, Controls
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.views import Control, Prompt, Style
from ui.games.pancake.deck import colour_name
from ui.games.pancake.practice.script import NAMES, OPENING, RULES, STEPS, YOU, PracticeStep
from ui.games.pancake.views import Face
from ui.i18n import _

NEIGHBOUR_SECONDS = 1.5
Piece = tuple[Face, Control]


class PracticeScore(NamedTuple):
    towers: int
    moved: int
    tops: int
    total: int


class PracticeRow(NamedTuple):
    name: str
    hand: tuple[Piece, ...]
    played: Face | None
    towers: tuple[Piece, ...]
    score: PracticeScore | None
    strong: bool


class PracticeTable(NamedTuple):
    heads: tuple[str, str, str]
    score_heads: tuple[str, ...]
    rows: tuple[PracticeRow, ...]


class PancakePractice(Page):
    def __init__(self, context: GameContext) -> None:
        self._pages, self._feedback, self._clock = context.pages, context.feedback, context.clock
        self._log = Log[Pancake, PancakeEvent](GAME, len(NAMES), RULES, OPENING)
        self._go_to(0)

    @property
    def step(self) -> PracticeStep:
        return STEPS[self._number]

    def prompt(self, controls: Controls) -> Prompt:
        step, last = self.step, self._number == len(STEPS) - 1
        rows = tuple(self._row(controls, seat) for seat in (*self._log.state.order[1:], YOU))
        onward = None if step.event else self._pages.back if last else self._advance
        next_button = controls.add(
            "next",
            onward,
            _("Done") if last else _("Next"),
            style="primary",
            about=self._number,
            why_not=None if self.due() else self._glowing,
        )
        return Prompt(
            _("Now tap the tower that it goes onto") if self._lifted else _(step.text),
            PracticeTable(("", "", ""), (_("towers"), _("cards moved"), _("tops"), _("points")), rows)
            if last
            else PracticeTable((_("hand"), _("played"), _("towers")), (), rows),
            note=_(step.hint) if step.hint else "",
            buttons=(next_button,),
        )

    def due(self) -> float | None:
        event = self.step.event
        by_itself = isinstance(event, Uncover) or (isinstance(event, Play | Last) and event.seat != YOU)
        return self._since + NEIGHBOUR_SECONDS if by_itself else None

    def tick(self, now: float) -> None:
        if (due := self.due()) is not None and now >= due:
            self._advance(self.step.event)

    def _go_to(self, number: int) -> None:
        self._number, self._since = number, self._clock()
        self._lifted = False
        """Whether the card of a move has been tapped."""

    def _advance(self, event: PancakeEvent | None = None) -> None:
        if event:
            self._log.change(self._log.appending(event))
            state = self._log.state
            self._feedback.cue("win" if state.finished else "chance" if state.round.matched else "accept")
        self._go_to(self._number + 1)

    def _row(self, controls: Controls, seat: int) -> PracticeRow:
        view, step = public_view(self._log.state), self.step
        played = {play.seat: play.card for play in (view.stacked if step.before_stacking else view.trick)}
        winner = view.stacked[-1].seat if view.stacked else None
        tops, score = view.tops[seat - 1], None
        if scored := view.scored:
            tops = scored.tops[seat - 1]
            moved, total = scored.moves[seat - 1], scored.scores[seat - 1]
            score = PracticeScore(len(tops), moved, total - moved - len(tops), total)
        elif step.before_stacking and seat == winner:
            tops = tops[:-1]
        return PracticeRow(
            _(NAMES[seat - 1]),
            tuple((_face(card), self._card(controls, seat, card)) for card in self._hand(seat)),
            _face(played[seat]) if seat in played else None,
            tuple((_face(top), self._tower(controls, seat, number)) for number, top in enumerate(tops, 1)),
            score,
            seat == (getattr(step.event, "seat", None) or (YOU if scored else winner)),
        )

    def _hand(self, seat: int) -> list[Card]:
        to_come = (step.event for step in STEPS[self._number :])
        cards = [event.card for event in to_come if isinstance(event, Play | Last) and event.seat == seat]
        return sorted(cards, key=lambda card: (card.colour, card.value))

    def _card(self, controls: Controls, seat: int, card: Card) -> Control:
        event, trick = self.step.event, self._log.state.round.trick
        id = f"hand:{seat}:{card.colour}:{card.value}"
        if event == Play(YOU, card) and seat == YOU:
            return controls.add(id, partial(self._advance, event), style="alert")
        if seat != YOU:
            return controls.add(id, None, why_not=lambda: _("That is not your card"))
        led = trick[0].card.colour if trick else card.colour
        if isinstance(event, Play) and event.seat == YOU and event.card.colour == led != card.colour:
            return controls.add(
                id, None, why_not=lambda: _("You have {colour}, so play it", colour=colour_name(led))
            )
        if isinstance(event, Play) and event.seat == YOU:
            return controls.add(
                id, None, why_not=lambda: _("That is allowed too. But try the one that glows")
            )
        return controls.add(id, None, why_not=self._glowing)

    def _tower(self, controls: Controls, seat: int, number: int) -> Control:
        event = self.step.event
        action: Action | None = None
        if isinstance(event, Last) and event.seat == seat == YOU:
            action = partial(self._advance, replace(event, tower=number))
        elif isinstance(event, Move) and not self._lifted and (seat, number) == (event.giver, event.source):
            action = partial(setattr, self, "_lifted", True)
        elif isinstance(event, Move) and self._lifted and (seat, number) == (event.receiver, event.target):
            action = partial(self._advance, event)
        lifted = isinstance(event, Move) and self._lifted and (seat, number) == (event.giver, event.source)
        style: Style = "alert" if action else "chosen" if lifted else "plain"
        return controls.add(f"tower:{seat}:{number}", action, style=style, why_not=self._glowing)

    def _glowing(self) -> str:
        if self.due():
            return _("Wait for your turn")
        return _("Tap the one that glows") if self.step.event else _("Tap Next to go on")


def _face(card: Card | Top) -> Face:
    return Face(card.colour, card.value, card.height if isinstance(card, Top) else 0)
