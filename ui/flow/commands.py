"""Everything that a player can do to the table, whatever they do it with."""

from typing import NamedTuple

from hardware.signals import Edge, InputChange, Tag
from ui.i18n import Phrase


class Tap(NamedTuple):
    control: str | None
    """None for a touch beside every control."""
    viewer: int | None = None
    """The browser tab that was tapped; None for the table's screen."""
    revision: int | None = None
    """Of the view that was tapped. The tap counts only if its control has meant the same ever since."""
    same_place: bool = False
    """Whether the control lies where another one was that took the tap before."""


class TypeText(NamedTuple):
    text: str
    """From a real keyboard; "\\b" is its backspace and "\\n" its enter."""


Command = Tap | TypeText | Edge | InputChange | Tag


class Outcome(NamedTuple):
    counted: bool
    refusal: Phrase | None = None
