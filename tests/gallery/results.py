"""The podium and the chart, with totals of every size and sign."""

from companion.events import End, Result, Seating
from companion.log import Log
from companion.match import Match
from companion.pad.events import Score
from tests.companion.games import PAD
from tests.gallery.stops import players
from ui.pages.result import StoredResult


def scored(names, rounds, wins="highest", *, title="Hearts", last_leaves=False):
    """A finished game of the score pad. Each round is a function from the seat to its points."""
    seats, events = range(1, len(names) + 1), []
    for points in rounds:
        events += [Score(seat, points(seat)) for seat in seats]
    if last_leaves:
        events += [Seating(tuple(seats[:-1])), *(Score(seat, 1) for seat in seats[:-1])]
    return Match("scored", tuple(names), Log(PAD, len(names), PAD.rules(title, wins), [*events, End()]))


def halves(names):
    return tuple(tuple(range(first, len(names) + 1, 2)) for first in (1, 2))


def named(names, *events, **rules):
    return Match("named", tuple(names), Log(PAD, len(names), PAD.rules("W" * 100, **rules), events))


@players(2, 8)
def walk_results(table, names):
    games = {
        "huge": scored(names, [lambda seat: (-1) ** seat * (99_999 - 9_000 * seat)] * 10),
        "negative-lowest": scored(
            names, [lambda seat: -7 * seat, lambda seat: 3, lambda seat: -seat], "lowest"
        ),
        "nearly-all-tied": scored(names, [lambda seat: 6 * (seat > 1)]),
        "long": scored(names, [lambda seat: seat % 3, lambda seat: 9 - seat] * 60),
        "long-title": scored(names, [lambda seat: seat], "lowest", title="あいうえお" * 8),
        "no-rounds": scored(names, []),
        "no-points": named(names, Result((1,))),
        "lost-together": named(names, Result(())),
        "won-together": named(names, Result(tuple(range(1, len(names) + 1)))),
        "alone": named(names[:1], Score(1, 42), End()),
        "teams": named(names, Score(1, 9), Score(2, 4), End(), teams=halves(names), start=100),
        "rows": named(
            names,
            *(Score(seat, seat * row % 11) for row in (1, 2, 3) for seat in range(1, len(names) + 1)),
            round_names=("Coins", "かがく" * 33, "W" * 100),
            rounds=3,
        ),
    }
    for count in (4, 5, 6, 8):
        if len(names) >= count:
            games[f"one-of-{count}-left"] = scored(
                names[:count], [lambda seat: 11_111 * seat] * 3, last_leaves=True
            )
    for name, match in games.items():
        table.table.pages.open(StoredResult(table.table.pages, match))
        table.step()
        table.look(f"result-{name}")
