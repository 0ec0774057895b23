"""What the flow needs from a game, and what it gives a game's prompts to work with."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from companion.events import Event
from companion.log import Edit, Log
from companion.match import Match
from companion.protocol import Game
from ui.flow.page import Page
from ui.flow.views import Control, Row, Who

if TYPE_CHECKING:
    from ui.flow.table import Table

Mark = dict[str, Any]
"""How far the table has come since the last event: a seat picked, a move half entered. It is stored."""
PASSED: Mark = {"passed": True}
"""The table has moved on from what the last event left on show: a round's scores, a stacked trick."""


class Desk(Page):
    """A page at which events are entered: the game itself, or a past moment that is being corrected."""

    live = True

    def __init__(self, table: "Table", match: Match) -> None:
        super().__init__(table)
        self.match = match
        self.fresh: Event | None = None
        """The event just entered, for as long as it may be animated."""

    @property
    def state(self) -> Any:
        return self.match.log.state

    @property
    def mark(self) -> Mark:
        mark: Mark = self.match.notes.get("mark", {})
        return mark

    @property
    def seats(self) -> range:
        return range(1, len(self.match.players) + 1)

    def name(self, seat: int) -> str:
        return self.match.players[seat - 1]

    def place(self, seat: int) -> int:
        """Which of the five wired places a seat uses."""
        places: Sequence[int] = self.match.notes.get("places", self.seats)
        return places[seat - 1]

    def seat_at(self, place: int) -> int | None:
        return next((seat for seat in self.seats if self.place(seat) == place), None)

    def lamps(self, *seats: int) -> frozenset[int]:
        return frozenset(map(self.place, seats))

    def everyone(self) -> list[Who]:
        preferences = self.table.preferences
        seated = zip(
            self.match.players, self.state.totals, preferences.slots_for(len(self.seats)), strict=True
        )
        return [Who(name, total, slot, preferences.quarters(slot)) for name, total, slot in seated]

    def remark(self, **changes: Any) -> None:
        """Changes the mark; None takes an entry out."""
        self.put_mark({key: value for key, value in {**self.mark, **changes}.items() if value is not None})

    def put_mark(self, mark: Mark) -> None:
        self.match.notes["mark"] = mark

    def pass_on(self) -> None:
        self.put_mark(PASSED)

    def enter(self, *events: Event, mark: Mark | None = None) -> None:
        self.edit(self.match.log.appending(*events), mark or {})

    def edit(self, edit: Edit, mark: Mark) -> None:
        raise NotImplementedError


class Prompts(Page):
    """A game's steps. A desk shows them, and passes its input on."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.table)
        self.desk = desk

    def on_undo(self) -> None:
        """The game is about to step back or forward through its log, or be corrected."""

    def between_rounds(self) -> bool:
        """Whether the latest thing that happened is the end of a round."""
        raise NotImplementedError

    def on_scores(self) -> bool:
        return self.between_rounds() and not self.desk.mark.get("passed")

    def half_done(self) -> tuple[str, Callable[[], object]] | None:
        """What undo takes back before it takes back an event: its name, and how."""
        return None

    def mark_before(self, events: Sequence[Event]) -> Mark:
        """The mark at which these events were entered, now that the game stands just before them."""
        return PASSED

    def mark_after_correction(self, was: Any, mark: Mark) -> Mark:
        """What is left of the mark, which belonged to the state `was`, now that something earlier changed."""
        return PASSED

    def doubt(self) -> str:
        """A question for the undo button, if the latest entry looks like a slip."""
        return ""

    def actions(self) -> list[Control]:
        """The game's own part of the menu."""
        return []

    def secret(self) -> set[int]:
        """The indexes of the events whose cards may now be covered."""
        return set()

    def shows_secret(self, index: int) -> bool:
        """Whether the prompt at which this event was entered shows a card that is now covered."""
        return False

    def is_tally(self, event: Event) -> bool:
        """Whether an event is corrected by scoring its whole round again."""
        return False


class Lesson(NamedTuple):
    """A leaf of a how-to-play, as templates."""

    title: str
    text: str
    picture: str
    ours: str = ""
    """Where this leans on our reading of the rules."""


class RulesForm(Page):
    """House rules being looked at, before a game or in one."""

    seats: int
    in_game: bool

    @property
    def rules(self) -> Any:
        raise NotImplementedError

    def change(self, **rules: Any) -> None:
        raise NotImplementedError


class GameFlow(NamedTuple):
    game: Game[Any, Any]
    short_title: str
    blurb: str
    lessons: tuple[Lesson, ...]
    prompts: Callable[[Desk], Prompts]
    question: Callable[["Table", int, Callable[[], None]], Page | None]
    """For a number of seats, a page that asks the next unknown thing about the box and then calls back."""
    remembered_rules: Callable[["Table", int], Any]
    remember: Callable[["Table", int, dict[str, Any]], None]
    rule_rows: Callable[[RulesForm], list[Row]]
    ways_to_start: tuple[tuple[str, str, dict[str, Any]], ...]
    """The id and label of each start button, and the notes that it starts a game with."""
    rule_names: dict[str, str]
    """A few words for each rule that can change in mid-game."""
    describe: Callable[[Any, Sequence[str], bool], str]
    """A line for the log, from an event, the names, and whether its card may be shown."""
    label: Callable[[Any, Sequence[str]], str]
    """A few words for the undo button. They never name a card."""
    rescore: Callable[[Desk, Log, int, Callable[[Sequence[Event], bool], None]], Page] | None = None
    """A page that scores a round, counted from 0, from the table. It says whether anything was changed."""
    form_for: Callable[[Desk, Any, Callable[[Event], None]], Page | None] = lambda desk, event, done: None
    """A page to change an event that is not entered at a prompt."""
