"""What the table's hardware says, and the sounds that it can be asked for. Times are monotonic seconds."""

from enum import StrEnum
from typing import Literal, NamedTuple

Role = Literal["leave", "stay"]
Cue = Literal["tick", "beat", "reveal", "chance", "score", "win", "accept", "refuse"]
ReaderState = Literal["none", "connecting", "ready", "lost"]
Sound = Literal["none", "buzzer", "speaker"]
Button = tuple[int, Role]  # A place, and which of its buttons.
Source = int | str  # A pin's GPIO number, or a key's name.


class Edge(NamedTuple):
    """A button went down or came up. Each button's edges alternate, starting with a down."""

    place: int
    role: Role
    down: bool
    at: float  # When the contact changed, not when debouncing became sure of it.
    keyboard: bool = False
    already: bool = False  # It was down when its pin was opened, so nobody pressed it just now.


class InputChange(NamedTuple):
    """A free pin's contact closed or opened, or a key moved. Sent instead of edges while the rig listens."""

    source: Source
    closed: bool
    at: float
    already: bool = False


class Typed(NamedTuple):
    """A person typed this. Enter is a line feed, and Backspace is its control character."""

    text: str
    at: float


class Tag(NamedTuple):
    """A tag arrived on the reader."""

    uid: str
    at: float
    random: bool  # Phones and bank cards make up a new UID each time, so they cannot be taught.


class StatusChanged(NamedTuple):
    """`Rig.status` is not what it was."""


TimedSignal = Edge | InputChange | Typed | Tag
Signal = TimedSignal | StatusChanged


class Status(NamedTuple):
    """What works. Each fault is a `Fault`, or empty."""

    pins: bool = False  # Whether any button's pin is open.
    pin_fault: str = ""
    reader: ReaderState = "none"
    reader_fault: str = ""
    lamps: bool = False
    sound: Sound = "none"
    lost_pins: frozenset[int] = frozenset()  # In the wiring, but not to be had.
    noisy_pins: frozenset[int] = frozenset()
    speaker: str = ""  # The ALSA device that plays, or that was tried.
    resting_tag: str = ""  # Lay on the reader when it connected, and counts only if it is tapped again.


def N_(sentence: str) -> str:
    """Marks a sentence for translation, as `companion.errors` does; this package may not import that."""
    return sentence


class Fault(StrEnum):
    NO_HEADER = N_("This computer has no Raspberry Pi header.")
    NO_LGPIO = N_("The lgpio library is not installed.")
    PINS_FORBIDDEN = N_("This user may not use the pins.")
    PINS_BUSY = N_("Another program is using one of the pins.")
    PINS_FAILED = N_("The pins do not work.")
    NO_EDGES = N_("The pins have stopped reporting presses, so they are polled instead.")
    PORT_MISSING = N_("The reader is not plugged in.")
    PORT_FORBIDDEN = N_("This user may not use the reader's port.")
    PORT_BUSY = N_("Another program is using the reader's port.")
    PORT_FAILED = N_("The reader's port does not work.")
    READER_SILENT = N_("The reader does not answer.")


class Unavailable(Exception):
    """A part cannot be used, for a reason that is known."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault
