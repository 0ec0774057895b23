"""Who starts? and the votes."""

import random

import pytest

from tests.companion.games import EIGHT
from tests.gallery.pad import start, type_in
from tests.web.screens import Screens


def test_the_light_runs_round_and_stops_at_the_player_who_starts(evening):
    table = start(evening(), EIGHT[:4])
    table.tap("menu", "tools", "starter")
    seen = set()
    while table.title == "Who starts?":
        assert len(table.lit()) == 1
        seen |= table.lit()
        table.wait(0.05)
    (place,) = table.lit()
    assert (seen, table.title) == ({1, 2, 3, 4}, f"{EIGHT[place - 1]} starts!")
    assert table.table.pages.top.due() is None


def test_anyone_may_be_picked_with_or_without_a_lamp(evening, monkeypatch):
    monkeypatch.setattr("ui.games.pad.tools.starter.randrange", random.Random(1).randrange)
    table = start(evening(), EIGHT)
    table.tap("menu", "tools", "starter")
    picked = set()
    for _ in range(40):
        table.wait(3)
        picked.add(table.title.split()[0])
        table.tap("again")
    assert picked == set(EIGHT)


def vote(table, yes, seats):
    for seat in seats:
        if seat > 5:
            table.tap(f"seat:{seat}", "secret:yes" if seat in yes else "secret:no")
    wired = [seat for seat in seats if seat <= 5]
    for seat in wired:
        table.press(seat, stay=table.wiring.per_seat == 2 and seat not in yes)
    if table.wiring.per_seat == 1:
        table.wait(table.view.prompt.beats[-1] - table.clock.now)
        for seat in set(wired) & yes:
            table.press(seat)


@pytest.mark.parametrize("per_seat", [1, 2])
def test_a_vote_by_button_and_by_touch_shows_nothing_until_it_shows_all(evening, per_seat):
    before = []
    for yes in ({1, 4, 7}, {2, 3, 5, 6, 8}):
        table = start(evening(per_seat=per_seat), EIGHT)
        type_in(table, "12")
        table.tap("menu", "tools", "open-vote")
        vote(table, yes, range(1, 9))
        before.append((table.texts(), table.lit(), table.sounds[:], table.game.controller.vote.choices))
        table.wait(2)
        assert f"Yes {len(yes)} · No {8 - len(yes)}" in table.texts()
        assert [table.after(name, 1) for name in EIGHT] == [
            ["Yes" if n in yes else "No"] for n in range(1, 9)
        ]
        assert table.lit() == yes - {6, 7, 8}
        table.tap("done")
        assert (table.events, table.view.prompt.body.keypad.value, table.game.controller.vote) == (
            [],
            "12",
            None,
        )
    assert before[0] == before[1]


def test_the_count_can_be_started_by_touch(evening):
    table = start(evening(), EIGHT[:2])
    table.tap("menu", "tools", "open-vote", "count")
    assert "Get ready" in table.texts()
    table.wait(6)
    assert "Yes 0 · No 2" in table.texts()


def test_the_count_waits_for_a_seat_with_no_button(evening):
    table = start(evening(), EIGHT[:6])
    table.tap("menu", "tools", "open-vote")
    for place in range(1, 6):
        table.press(place)
    table.tap("count")
    assert "No button for Fumi" in table.view.prompt.alert and not table.view.prompt.beats


def test_a_press_just_after_the_reveal_shows_as_late_and_a_second_vote_starts_afresh(evening):
    table = start(evening(), EIGHT[:2])
    table.tap("menu", "tools", "open-vote")
    vote(table, {1}, (1, 2))
    table.wait(1.2)
    table.press(2)
    assert table.after("Ben", 1) == ["No · pressed too late"]
    table.tap("again")
    vote(table, {2}, (1, 2))
    table.wait(2)
    assert table.game.controller.vote.choices.yes == (2,)


def test_a_secret_vote_looks_and_sounds_the_same_on_every_screen_whoever_said_what(evening):
    seen = []
    for yes, late in ({1}, 2), ({3}, 1):
        table = start(evening(), EIGHT[:3])
        tv = Screens(table).join()
        table.tap("menu", "tools", "vote")
        vote(table, yes, (1, 2, 3))
        table.wait(1.2)
        table.press(late)
        seen.append((table.view, table.lit(), table.sounds, tv.overview))
    assert seen[0] == seen[1]
    assert (table.title, "Yes 1 · No 2" in table.texts()) == ("Secret vote · 1 unclear, counted as no", True)
