"""A game's steps. An `EntryPage` shows them, and passes its input on."""

from collections.abc import Sequence
from typing import Generic

from companion.protocol import E, S
from hardware.signals import Edge, Tag
from ui.flow.game.entry_page import EntryPage, P
from ui.flow.toolkit.controls import Action, Controls
from ui.flow.toolkit.views import Control, Prompt


class GameController(Generic[S, E, P]):
    takes_text = False

    def __init__(self, page: EntryPage[S, E, P]) -> None:
        self.page = page
        self.context = page.context

    def prompt(self, controls: Controls) -> Prompt:
        raise NotImplementedError

    def menu_controls(self, controls: Controls) -> list[Control]:
        """The game's own part of the menu."""
        return []

    def on_edge(self, edge: Edge) -> None:
        pass

    def on_tag(self, tag: Tag) -> None:
        pass

    def on_text(self, text: str) -> None:
        pass

    def on_covered(self) -> None:
        pass

    def tick(self, now: float) -> None:
        pass

    def due(self) -> float | None:
        return None

    def score_now(self) -> Action | None:
        """Begins to score the open round as it stands, at the game's own page, if a round can be."""
        return None

    def between_rounds(self) -> bool:
        """Whether the latest thing that happened is the end of a round."""
        raise NotImplementedError

    def on_scores(self) -> bool:
        return self.between_rounds() and not self.page.pending.moved_on

    def has_more_to_show(self) -> bool:
        """Whether the result of a finished game must wait."""
        return self.on_scores()

    # Undo and corrections

    def on_corrected(self, was: S) -> None:
        """A correction has been made, undone or redone, and the pending input has been settled."""

    def on_undo(self) -> None:
        """The game is about to step back or forward through its log, or be corrected."""

    def half_done(self) -> tuple[str, Action] | None:
        """What undo takes back before it takes back an event: its name, and how."""
        return None

    def may_redo(self, events: Sequence[E]) -> bool:
        """False if entering these again would lose what has been counted or typed since they were undone."""
        return True

    def doubt(self) -> str:
        """A question for the undo button, if the latest entry looks like a slip."""
        return ""

    def pending_before(self, events: Sequence[E]) -> P:
        """The input from which these events were entered, now that the game stands just before them."""
        return self.page.pending_type(moved_on=True)

    def pending_after_correction(self, was: S, pending: P) -> P:
        """What is left of the input from the state `was`, now that something earlier has changed."""
        return self.page.pending_type(moved_on=True)

    # Secrets

    def secret(self) -> set[int]:
        """The indexes of the events that tell of something now covered."""
        return set()

    def shows_secret(self, index: int) -> bool:
        """Whether the prompt at which this event was entered shows something that is now covered."""
        return False
