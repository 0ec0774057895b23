"""What the players have chosen on the screen. It is stored with the games."""

from typing import Any, Generic, TypeVar

from companion.store import Store
from ui.flow.beat import Window

T = TypeVar("T")

SLOTS = ("near right", "near left", "left", "far left", "far right", "right")
"""The places round a screen that lies flat, clockwise."""
_QUARTERS = (0, 0, 1, 2, 2, 3)
_USUAL_SLOTS = {3: [0, 2, 5], 4: [0, 2, 3, 5], 5: [0, 2, 3, 4, 5]}
WINDOWS = {"usual": Window(), "relaxed": Window(0.45, 0.45), "gentle": Window(0.6, 0.8)}


class _Setting(Generic[T]):
    def __init__(self, default: T) -> None:
        self._default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self._key = name

    def __get__(self, preferences: "Preferences", owner: type) -> T:
        value: T = preferences.store.setting(self._key, self._default)
        return value

    def __set__(self, preferences: "Preferences", value: T) -> None:
        preferences.store.put_setting(self._key, value)


class Preferences:
    language = _Setting("en")
    sound = _Setting(True)
    flat = _Setting(False)
    flipped = _Setting(False)
    countdown = _Setting(3)
    window = _Setting("usual")
    on_the_beat = _Setting(False)
    """Whether a table with two buttons a seat chooses on the beat all the same."""
    seating = _Setting[dict[str, str]]({})
    """The name at each place in the latest game."""
    slots = _Setting[dict[str, list[int]]]({})

    def __init__(self, store: Store) -> None:
        self.store = store

    def of_game(self, game: str) -> dict[str, Any]:
        """What is remembered of a game's box and house rules."""
        return dict(self.store.setting(game, {}))

    def remember(self, game: str, **facts: Any) -> None:
        self.store.put_setting(game, {**self.of_game(game), **facts})

    def slots_for(self, seats: int) -> list[int]:
        """Where each seat is on the screen as it is now turned."""
        turn = len(SLOTS) // 2 if self.flipped and self.flat else 0
        return [(slot + turn) % len(SLOTS) for slot in self.slots.get(str(seats), _USUAL_SLOTS[seats])]

    def put_slots(self, slots: list[int]) -> None:
        turn = len(SLOTS) // 2 if self.flipped and self.flat else 0
        self.slots = {**self.slots, str(len(slots)): [(slot + turn) % len(SLOTS) for slot in slots]}

    def quarters(self, slot: int) -> int:
        return _QUARTERS[slot] if self.flat else 0
