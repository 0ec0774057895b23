"""Each player's best decision in a round and their costliest, and the moment at which each was made."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from companion.match import Match
from companion.pancake.computer.coach import CoachNote, Made, review
from companion.pancake.events import Last, Move, PancakeEvent, Play, Take
from companion.pancake.state import Pancake
from companion.seats import clockwise
from companion.thinking import Thinking
from ui.flow.computer.thinker import Thinker
from ui.flow.context import GameContext
from ui.flow.game.rounds import span
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.views import Message, Prompt
from ui.games.pancake.coach_views import NOTES_A_PAGE, Choice, NoteCard, NoteCards, NotedMoment, SeatThen
from ui.games.pancake.deck import Deck
from ui.games.pancake.look_back.reason_words import reason_words
from ui.games.pancake.words import brief
from ui.i18n import _, listing

STEPS_AT_A_TIME, REST_SECONDS = 10, 0.004
"""It works harder than Bear: a round is a lot to judge, and this page is quick to present."""


class CoachedRound(NamedTuple):
    """With copies of the events and states up to its end, since the game goes on meanwhile."""

    match: Match[Pancake, PancakeEvent]
    deck: Deck
    events: list[PancakeEvent]
    states: list[Pancake]

    @property
    def number(self) -> int:
        return len(self.states[-1].rounds)

    @property
    def is_open_again(self) -> bool:
        """A phone may take its last card back, and the round's covered cards are then secret again."""
        return len(self.match.log.state.rounds) < self.number

    def name(self, seat: int) -> str:
        return brief(self.match.players[seat - 1])


TryIt = Callable[[GameContext, CoachedRound, CoachNote], Page]
"""Makes the practice game that plays on from a note."""


class CoachPage(Page):
    def __init__(
        self, context: GameContext, match: Match[Pancake, PancakeEvent], deck: Deck, index: int, try_it: TryIt
    ) -> None:
        end = span(match.log, index).stop
        self._context, self._try_it = context, try_it
        self._round = CoachedRound(match, deck, match.log.events[:end], match.log.states[: end + 1])
        self._notes, self._without_notes = list[CoachNote](), list[str]()
        self._thinker = Thinker(self._review(), context.clock(), STEPS_AT_A_TIME, REST_SECONDS)

    def prompt(self, controls: Controls) -> Prompt:
        if self._round.is_open_again:
            return _round_is_open()
        notes, pager = self.page_of(controls, self._notes, NOTES_A_PAGE)
        thinking = _("{name} is thinking…", name=_("Bear")) if self._thinker.due else ""
        quiet = self._without_notes if self._notes else ()
        return Prompt(
            _("Bear's notes on round {number}", number=self._round.number),
            NoteCards(
                tuple(self._card(note, controls) for note in notes),
                thinking or _("Nothing stands out in this round"),
            ),
            (thinking or _("Tap a note to see why")) if notes else "",
            note=_("Nothing stands out for {names}", names=listing(quiet)) if quiet else "",
            buttons=(controls.add("done", self._context.pages.back, _("Done"), style="primary"),),
            pager=pager,
            help=_how_it_judges(),
        )

    def tick(self, now: float) -> None:
        self._thinker.tick(now)

    def due(self) -> float | None:
        return self._thinker.due

    def _review(self) -> Thinking[None]:
        match, deck, events, states = self._round
        for seat in states[-1].order:
            if seat not in match.computer:
                notes = yield from review(events, states, len(events), seat, deck.cards())
                self._notes += filter(None, notes)
                self._without_notes += [] if any(notes) else [self._round.name(seat)]

    def _card(self, note: CoachNote, controls: Controls) -> NoteCard:
        show = partial(self._context.pages.open, NotePage(self._context, self._round, note, self._try_it))
        made, other = (choice._replace(detail="") for choice in _choices(self._round, note))
        return NoteCard(
            self._round.match.players[note.known.seat - 1],
            _verdict(note),
            note.is_praise,
            _when(note),
            (
                made._replace(label=_("You")),
                other._replace(label=_("Not as good") if note.is_praise else _("Bear")),
            ),
            controls.add(f"note:{note.at}", show).id,
        )


class NotePage(Page):
    def __init__(self, context: GameContext, past: CoachedRound, note: CoachNote, try_it: TryIt) -> None:
        self._context, self._round, self._note, self._try_it = context, past, note, try_it

    def prompt(self, controls: Controls) -> Prompt:
        past, note, known = self._round, self._note, self._note.known
        if past.is_open_again:
            return _round_is_open()
        view, face = known.view, past.deck.face
        played = {play.seat: face(play.card) for play in view.trick}
        seats = tuple(
            SeatThen(
                past.match.players[seat - 1],
                played.get(seat),
                tuple(map(face, view.tops[seat - 1])),
                seat == known.seat,
            )
            for seat in clockwise(view.trick[0].seat if view.trick else known.seat, view.order)
        )
        hand = tuple(sorted(map(face, known.held), key=lambda held: (held.look, held.value)))
        no_reason = _("It did better in the games that I imagined, but I can't point to one reason")
        moment = NotedMoment(
            seats,
            (_("played"), _("towers"), _("hand")),
            hand,
            _choices(past, note),
            reason_words(note.reason, past.match.players) if note.reason else no_reason,
            "bear-glad" if note.is_praise else "bear-calm",
        )
        return Prompt(
            f"{past.name(known.seat)} · {_when(note)}",
            moment,
            _verdict(note),
            note=_("Judged only on what you could know then"),
            buttons=(
                controls.add("done", self._context.pages.back, _("Done")),
                controls.add("try", self._try, _("Try it"), detail=_("Play on from here"), style="primary"),
            ),
            help=_how_it_judges(),
        )

    def _try(self) -> None:
        self._context.pages.open(self._try_it(self._context, self._round, self._note))


def _choices(past: CoachedRound, note: CoachNote) -> tuple[Choice, Choice]:
    """The player's own first."""

    def choice(label: str, made: Made) -> Choice:
        face, tops, is_better = past.deck.face, note.known.view.tops, made == note.better
        match made:
            case Play():
                return Choice(label, face(made.card), None, is_better)
            case Last():
                return Choice(label, face(made.card), face(tops[made.seat - 1][made.tower - 1]), is_better)
            case Move():
                other = past.name(made.other)
                detail = (
                    _("taken from {name}", name=other)
                    if isinstance(made, Take)
                    else _("given to {name}", name=other)
                )
                moved, onto = tops[made.giver - 1][made.source - 1], tops[made.receiver - 1][made.target - 1]
                return Choice(label, face(moved), face(onto), is_better, detail)

    if note.is_praise:
        return choice(_("Your choice, and Bear's"), note.better), choice(_("Not as good"), note.worse)
    return choice(_("Your choice"), note.worse), choice(_("Bear's choice"), note.better)


def _verdict(note: CoachNote) -> str:
    points = round(note.points)
    if note.is_praise:
        return _("Well played: about {points} points gained", points=points)
    return _("About {points} points were missed", points=points)


def _when(note: CoachNote) -> str:
    if isinstance(note.better, Last):
        return _("The last cards")
    return _("Trick {number}", number=note.known.view.tricks_done + 1)


def _how_it_judges() -> str:
    return _(
        "Bear plays each decision out many times, guessing the cards that the player had not seen. "
        "The points are what it did to their lead over the others, on average. Small or doubtful "
        "differences are left out."
    )


def _round_is_open() -> Prompt:
    return Prompt(_("Coach"), Message(_("This round is being played again")))
