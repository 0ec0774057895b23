"""A game's steps: what it asks of each seat, and how the table's screen shows that."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, Generic

from msgspec.structs import replace

from companion.correction import Correction
from companion.errors import Refused
from companion.protocol import E, S
from hardware.signals import Edge, Tag
from ui.flow.asks.answers import Answer, Enterer
from ui.flow.asks.kinds import AnyAsk, AskId
from ui.flow.game.gate import Gate
from ui.flow.game.open_game import OpenGame, P
from ui.flow.game.pending import NEXT_STEP
from ui.flow.pieces.game_pieces import GamePieces
from ui.flow.pieces.real_pieces import RealPieces
from ui.flow.toolkit.controls import Action, Controls
from ui.flow.toolkit.views import ComputerRemark, Control, Prompt
from ui.i18n import _


class GameController(Generic[S, E, P]):
    takes_text = False

    def __init__(self, game: OpenGame[S, E, P]) -> None:
        self.game = game
        self.context = game.context
        self.gate = Gate(game, self)

    @cached_property
    def pieces(self) -> RealPieces[Any]:
        return RealPieces(self.game, self.game_pieces() if self.game.has_real_pieces else None)

    def game_pieces(self) -> GamePieces[Any] | None:
        """For a game in which the screen says what to do with the real pieces."""
        return None

    def asks(self) -> Sequence[AnyAsk]:
        """All that any seat may answer now, the likeliest first."""
        raise NotImplementedError

    def answered_ask(self, id: AskId) -> AnyAsk | None:
        """An ask that is no longer open, with its `answer`, for someone who was still typing their own."""
        return None

    def on_late_answer(self, answer: Answer) -> None:
        """Hears of an answer that was refused because its ask is no longer open."""

    def asked_at_table(self) -> AnyAsk | None:
        due = [ask for ask in self.asks() if ask.due]
        return next((ask for ask in due if ask.seat == self.game.pending.seat), due[0] if due else None)

    def prompt(self, controls: Controls) -> Prompt:
        raise NotImplementedError

    def alert(self) -> str:
        """A warning for every screen."""
        return ""

    def remark(self) -> ComputerRemark | None:
        """What Bear or Cat is saying, for every screen."""
        return None

    def when_not_asked(self, seat: int) -> str:
        return _("{name}, nothing to enter just now", name=self.game.name(seat))

    def is_counting_down(self) -> bool:
        return False

    def menu_controls(self, controls: Controls) -> list[Control]:
        """The game's own part of the menu."""
        return []

    def result_controls(self, controls: Controls) -> list[Control]:
        """What the result offers, for a game that can be settled otherwise."""
        return []

    def on_edge(self, edge: Edge) -> None:
        pass

    def check_press_is_new(self, button: Enterer) -> None:
        """Raises TapRefused if a press that would say Done may be a late one for something else."""

    def on_tag(self, tag: Tag) -> None:
        pass

    def on_text(self, text: str) -> None:
        pass

    def on_covered(self) -> None:
        pass

    def on_phone_left(self, seat: int) -> None:
        self.gate.drop_waiting(Enterer("phone", seat))

    def tick(self, now: float) -> None:
        self.gate.catch_up()

    def due(self) -> float | None:
        return None

    def score_now(self) -> Action | None:
        """Begins to score the open round as it stands, at the game's own page, if a round can be."""
        return None

    def keys_width(self, ask: AnyAsk) -> int:
        """The width of the number pad on which the table types for this ask, or 0 for the usual width."""
        return 0

    def between_rounds(self) -> bool:
        """Whether the latest thing that happened is the end of a round."""
        raise NotImplementedError

    def on_scores(self) -> bool:
        return self.between_rounds() and self.game.pending.shows_outcome

    def next_leader(self) -> int | None:
        """On a round's scores, the seat whose button leaves them. None if no button may."""
        return None

    def has_more_to_show(self) -> bool:
        """Whether the result of a finished game must wait."""
        return self.on_scores()

    # Undo and corrections

    def fix(self) -> None:
        """What the Fix button does. A game may first offer whatever is likeliest to be wrong."""
        self.game.list_entries()

    def replay(self, correction: Correction) -> Refused | None:
        """Replays the events after a correction as far as they fit. Bear may play some of them anew."""
        return correction.replay()

    def on_corrected(self, was: S) -> None:
        """A correction has been made, undone or redone, and the pending input has been settled."""

    def on_undo(self) -> None:
        """The game is about to step back or forward, or be corrected."""
        self.gate.on_undo()

    def is_the_computers(self, event: E) -> bool:
        """Whether a computer seat entered it, so that undo passes over it."""
        return False

    def own_entry(self, seat: int) -> int | None:
        """The index of the seat's latest event, if it may take that back: nothing since depends on it."""
        return None

    def half_done(self) -> tuple[str, Action] | None:
        """What undo takes back before it takes back an event: its name, and how."""
        return None

    def may_redo(self, events: Sequence[E]) -> bool:
        """False if entering these again would lose what has been counted or typed since they were undone."""
        return True

    def pending_before(self, events: Sequence[E]) -> P:
        """The input from which these events were entered, now that the game stands just before them."""
        return self.game.pending.afresh(showing=NEXT_STEP)

    def pending_halfway(self, event: E) -> P | None:
        """The pending input between the two taps that enter this event, if their screens differ."""
        return None

    def pending_after_redo(self) -> P:
        return self.game.pending.afresh()

    def pending_after_correction(self, was: S, pending: P) -> P:
        """What to keep of the input that was pending in the state `was`, now that it has been corrected."""
        return replace(pending, showing=NEXT_STEP)

    # Secrets

    def secret(self) -> set[int]:
        """The indexes of the events that tell of something now covered."""
        return set()

    def shows_secret(self, index: int) -> bool:
        """Whether the prompt at which this event was entered shows something that is now covered."""
        return False


AnyController = GameController[Any, Any, Any]
