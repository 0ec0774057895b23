"""What is worth telling about a game of Pancake."""

from collections.abc import Iterator, Sequence

from companion.errors import N_
from companion.pancake.events import PancakeEvent, Take
from companion.pancake.state import Pancake
from companion.protocol import Highlight
from companion.seats import leaders
from companion.standings import rounds_played


def highlights(events: Sequence[PancakeEvent], states: Sequence[Pancake]) -> Iterator[Highlight]:
    rounds = list(states[-1].rounds)
    takes = [
        (before.rules.bonus(card.value), card.value, event.seat, len(before.rounds) + 1)
        for event, before in zip(events, states, strict=False)
        if isinstance(event, Take) and len(before.rounds) < len(rounds)
        if (card := before.round.towers[event.other - 1][event.source - 1][-1])
    ]
    if takes:
        _, value, seat, number = max(takes, key=lambda take: take[0])
        text = N_("{names} took the {value} in round {round}")
        yield Highlight(N_("Best Itadaki"), text, (seat,), {"value": value, "round": number})

    moves = [sum(own) for own in zip(*(done.moves for done in rounds), strict=True)]
    if max(moves) and len(seats := leaders(moves)) < sum(map(bool, rounds_played(states[-1]))):
        text = N_("{names} scored {points} from pancake chances")
        yield Highlight(N_("Most chances"), text, tuple(seats), {"points": max(moves)})

    towers = [[len(own) for own in done.tops] for done in rounds]
    most = max(towers, key=max)
    if max(most) >= 3:
        text = N_("{names} had {towers} towers in round {round}")
        values = {"towers": max(most), "round": towers.index(most) + 1}
        yield Highlight(N_("Most towers"), text, tuple(leaders(most)), values)
