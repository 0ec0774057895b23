"""What a game wants from one seat. Every screen draws these, and every source answers them."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from msgspec import Struct

from ui.flow.toolkit.blocks import Piece
from ui.flow.toolkit.views import Style
from ui.i18n import Phrase

A = TypeVar("A")
Tower = tuple[int, int]
"""A seat, and the number of one of its towers."""


class Source(Enum):
    TOUCH = auto()
    """The table's screen, or its keyboard."""
    BUTTON = auto()
    READER = auto()
    PHONE = auto()
    COMPUTER = auto()


class AskId(NamedTuple):
    """One question to one seat. It is the same again after an undo, and after a restart."""

    step: str
    seat: int
    round: int
    """From 0."""
    trick: int = 0


class Objection(NamedTuple):
    """Holds an answer back, until whoever gave it overrules this with one tap."""

    text: Phrase
    overrule: Phrase
    on_overrule: Callable[[], object] = lambda: None
    withdraw: Phrase | None = None
    """The other reply, if the question needs one. The answer is then dropped."""
    on_withdraw: Callable[[], object] = lambda: None


class Ask(Struct, Generic[A]):
    id: AskId
    put: Callable[[A], object]
    """Only `Answers` calls it. It may raise Refused, IllegalEvent or TapRefused."""
    title: str = ""
    thing: str = ""
    """What the answer is, if not its step's name. It begins a phone's control ids, and names a tag's kind."""
    due: bool = True
    """Whether the game is waiting for it."""
    hint: str = ""
    folded_under: str = ""
    """For one that is seldom wanted: what a phone shows until it is."""
    about: object = None
    """Whatever else its meaning depends on. A tap from before that changed does not count."""
    name: Callable[[A], str] | None = None
    """What an answer is called. Only one with a name is noticed when it arrives twice."""
    objection: Callable[[A], Objection | None] | None = None
    """The game's own doubts about an answer."""

    def __post_init__(self) -> None:
        self.thing = self.thing or self.id.step

    @property
    def seat(self) -> int:
        return self.id.seat


class Cards(Protocol[A]):
    """A deck. A card's key is `look:value`."""

    @property
    def values(self) -> tuple[int, ...]: ...

    def look_names(self) -> dict[str, str]: ...

    def card(self, key: str) -> A:
        """Raises TapRefused."""

    def key(self, card: A) -> str: ...

    def piece(self, card: A) -> Piece: ...


class CardAsk(Ask[A], kw_only=True):
    """One that is `early` may be answered before its turn, and the card then waits."""

    deck: Cards[A]
    early: bool = False


class TowerOption(NamedTuple):
    tower: Tower
    top: Piece
    style: Style = "plain"
    why_not: Phrase | None = None


class TowerAsk(Ask[Tower], kw_only=True):
    rows: Mapping[int, tuple[str, tuple[TowerOption, ...]]]
    """For each seat, a caption and its towers."""


class NumberAsk(Ask[int], kw_only=True):
    """One that may be negative is typed, as a run of numbers to add up. Any other also has a key each."""

    allowed: range
    subtracts: bool = False
    """Whether what is typed with no sign in front is a minus."""


class SecretAsk(Ask[bool], kw_only=True):
    no: str
    yes: str
    chosen: bool


class Tops(Struct, frozen=True):
    values: tuple[int, ...]
    points: int


class TopsAsk(Ask[Tops], kw_only=True):
    values: tuple[int, ...]
    so_far: Tops
    is_old: bool
    """Whether those are only as last tracked, so that the first value tapped replaces them."""
    change: Callable[[Tops], object]
    points_label: str


class ButtonAsk(Ask[None], kw_only=True):
    label: str
    detail: str = ""
    style: Style = "plain"


AnyAsk = Ask[Any]
