"""Whatever the log takes in, a file can hold."""

import json

import pytest

from companion import changes, gamefile, limits
from companion.errors import BadInput, Refused
from companion.events import End, Set
from companion.kotatsu.events import Choose, Count, KotatsuRules, Offer, Reveal
from companion.log import IllegalEvent, Log, Undo
from companion.match import Match
from companion.pad.events import Score
from companion.pancake.events import Card, Open, Tally
from tests.companion.games import KOTATSU, PAD, PANCAKE, RULES, simulated

OVERFULL = [Count(999, 999, (0, 0, 0)), Offer(1, 0), Choose((1, 2, 3)), Reveal(0)]
"""With leftovers returned, this leaves the largest supply that there can be."""


def test_any_offer_that_the_supply_allows_is_stored_and_read_back():
    log = Log(KOTATSU, 3, KotatsuRules(999, "supply"), OVERFULL)
    log.change(log.appending(Offer(2, 1998)))
    assert changes.decode(KOTATSU, changes.encode(log.history())) == log.history()
    assert gamefile.read(gamefile.write(Match("1", ("A", "B", "C"), log)).encode()).log.events == log.events


@pytest.mark.parametrize(
    ("game", "event", "reason"),
    [
        (KOTATSU, Count(1, 0, (0, 1000, 0)), "The most that can be saved is 999"),
        (KOTATSU, Offer(1, -1), "The least that can be saved is 0"),
        (PAD, Score(1, -100_000), "The least that can be saved is -99999"),
        (PAD, Score(1, 1.5), "cannot be saved"),
        (PAD, Set({"rounds": 100_000}), "not a rule"),
        (PANCAKE, Tally(1, (1,) * 1000, 0), "The most that can be saved is 999"),
        (PANCAKE, Open(1, Card("red", 100)), "The most that can be saved is 99"),
        (PANCAKE, Open(1, Card(" ", 1)), "A colour needs a name"),
        (PANCAKE, Open(1, Card("㍿" * 11, 1)), "A colour needs a name"),
    ],
)
def test_every_field_is_held_to_its_bounds(game, event, reason):
    log = Log(game, 3, RULES[game.name])
    for attempt in (log.check, log.change):
        with pytest.raises(IllegalEvent, match=reason):
            attempt(log.appending(event))
    assert log.events == []


def test_so_are_the_rules_at_the_start():
    with pytest.raises(Refused, match="The most that can be saved is 999"):
        Log(KOTATSU, 3, KotatsuRules(1000))


def test_a_game_has_a_greatest_length_which_undo_gives_back():
    log = Log(PAD, 2, PAD.rules("Long"), [Score(1, 0), Score(2, 0)] * (limits.MAX_EVENTS // 2))
    with pytest.raises(IllegalEvent, match="at most 50000 entries"):
        log.change(log.appending(Score(1, 0)))
    log.change(Undo())
    log.change(log.appending(End()))
    assert log.state.finished


@pytest.mark.parametrize(
    "event", ['{"type":"offer","seat":"2","oranges":1}', '{"type":"offer"}', '{"type":[]}', "7"]
)
def test_what_is_no_event_is_not_read_from_the_store(event):
    with pytest.raises(ValueError):
        changes.decode(KOTATSU, f"[[0,0,[{event}]]]")


def tight_file(size):
    """A file of exactly that many bytes, with no space to spare and none of what export adds."""

    def text(events, name):
        game = {"format": 1, "game": "pancake", "players": [name, "B", "C"], "events": events}
        return json.dumps(game | {"rules": {"rounds": 999}}, separators=(",", ":")).encode()

    events = [
        {"type": "tally", "seat": n % 3 + 1, "tops": [10] * 900, "moves": 0} for n in range(size // 2750)
    ]
    missing = size - len(text(events, "A"))
    for event in events:
        extra = min(99, missing // 3)
        event["tops"] = [10] * (900 + extra)
        missing -= 3 * extra
    return text(events, "A" * (1 + missing))


@pytest.mark.soak
def test_the_largest_file_exports_to_one_that_reads_back(monkeypatch, sized):
    largest = sized(200_000, limits.MAX_BYTES)
    for module in (limits, gamefile):
        monkeypatch.setattr(module, "MAX_BYTES", largest)
    data = tight_file(largest)
    assert len(data) == largest
    match = gamefile.read(data)
    match.started = "2026-01-31T19:30:00+09:00"
    exported = gamefile.write(match).encode()
    assert largest < len(exported) < gamefile.MOST_READ
    again = gamefile.read(exported)
    assert (again.id, again.started, again.log.events) == (match.id, match.started, match.log.events)
    with pytest.raises(BadInput, match="larger than the limit"):
        gamefile.read(data + b" ")


def test_a_game_cannot_grow_past_what_its_file_may_weigh(monkeypatch):
    match = simulated("pad", rules=PAD.rules("Long"))
    match.change(Undo())
    for module in (limits, gamefile):
        monkeypatch.setattr(module, "MAX_BYTES", 2000)
    with pytest.raises(IllegalEvent, match="file can be at most"):
        for _ in range(100):
            match.change(match.log.appending(Score(match.log.state.waiting_for[0], 1)))
    assert gamefile.read(gamefile.write(match).encode()).log.events == match.log.events
