"""What is worth telling about a game of Kotatsu."""

from collections.abc import Iterator, Sequence

from companion.errors import N_
from companion.kotatsu.events import KotatsuEvent
from companion.kotatsu.state import Kotatsu
from companion.protocol import Highlight
from companion.seats import everyone, leaders
from companion.standings import rounds_played


def highlights(events: Sequence[KotatsuEvent], states: Sequence[Kotatsu]) -> Iterator[Highlight]:
    chores = list(states[-1].rounds)
    bluff = max(chores, key=lambda chore: abs(chore.offer.oranges - chore.split.tile))
    if abs(bluff.offer.oranges - bluff.split.tile) >= 2:
        text = N_("{names} placed {oranges} for a chore worth {tile}")
        values = {"oranges": bluff.offer.oranges, "tile": bluff.split.tile}
        yield Highlight(N_("Boldest bluff"), text, (bluff.offer.seat,), values)

    seats, played = everyone(states[-1].seats), rounds_played(states[-1])
    left = [sum(seat in chore.leavers for chore in chores) for seat in seats]
    if never := tuple(seat for seat in seats if played[seat - 1] == len(chores) and not left[seat - 1]):
        yield Highlight(N_("Snug all game"), N_("{names} never left the kotatsu"), never, {})
    if max(left) >= 2 and len(busiest := leaders(left)) < sum(map(bool, played)):
        text = N_("{names} did {chores} of the {rounds} chores")
        yield Highlight(N_("Most chores"), text, tuple(busiest), {"chores": max(left), "rounds": len(chores)})
