"""Where each seat is: its wired place, with a button and a lamp, and its slot on the screen."""

from collections.abc import Sequence

from companion.match import Match
from ui.flow.preferences import Preferences, Setting, SettingGroup
from ui.flow.views import Who

SLOTS = ("near right", "near left", "left", "far left", "far right", "right")
"""Round a screen that lies flat, clockwise."""
_QUARTERS = (0, 0, 1, 2, 2, 3)
_USUAL_SLOTS = {3: [0, 2, 5], 4: [0, 2, 3, 5], 5: [0, 2, 3, 4, 5]}


def places_of(match: Match) -> dict[int, int]:
    """The wired place of each seat that is playing."""
    order = match.log.state.order
    places: Sequence[int] = match.notes.get("places", order)
    return dict(zip(order, places, strict=False))


class SlotSettings(SettingGroup):
    slots = Setting[dict[str, list[int]]]({})

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences.storage)
        self._preferences = preferences

    def slots_for(self, seats: int) -> list[int]:
        """Where each seat is on the screen as it is now turned."""
        return self._turned(self.slots.get(str(seats), _USUAL_SLOTS[seats]))

    def put_slots(self, slots: list[int]) -> None:
        self.slots = {**self.slots, str(len(slots)): self._turned(slots)}

    def quarters(self, slot: int) -> int:
        return _QUARTERS[slot] if self._preferences.flat else 0

    def seated(self, match: Match) -> dict[int, Who]:
        """Those who are playing, clockwise, by seat."""
        state = match.log.state
        return {
            seat: Who(match.players[seat - 1], state.totals[seat - 1], slot, self.quarters(slot))
            for seat, slot in zip(state.order, self.slots_for(len(state.order)), strict=True)
        }

    def _turned(self, slots: list[int]) -> list[int]:
        turn = len(SLOTS) // 2 if self._preferences.flipped and self._preferences.flat else 0
        return [(slot + turn) % len(SLOTS) for slot in slots]
