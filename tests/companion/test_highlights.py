import pytest

from companion import gamefile
from companion.highlights import highlights
from companion.kotatsu.events import Choose, KotatsuRules, Offer, Reveal
from companion.log import Log, Undo
from companion.match import Match
from tests.companion.games import KOTATSU, NAMES, ROOT, simulated


def told(match):
    return [
        one.text.format(names=" & ".join(match.players[seat - 1] for seat in one.seats), **one.values)
        for one in highlights(match)
    ]


@pytest.fixture
def short_pancake():
    return gamefile.read((ROOT / "tests/examples/pancake-short.json").read_bytes())


def test_kotatsu_tells_of_the_bluff_the_snug_and_the_comeback():
    events = [Offer(1, 6), Choose((1,)), Reveal(6), Offer(2, 14), Choose((1, 2)), Reveal(2)]
    assert told(Match("id", NAMES[:3], Log(KOTATSU, 3, KotatsuRules(20), events))) == [
        "Ben placed 14 for a chore worth 2",
        "Chie never left the kotatsu",
        "Chie won from 6 behind after round 1",
        "Chie scored 12 in round 2",
    ]


def test_pancake_tells_of_the_best_itadaki_the_chances_and_the_towers(short_pancake):
    assert told(short_pancake) == [
        "Aki took the 4 in round 1",
        "Aki scored 2 from pancake chances",
        "Ben had 3 towers in round 1",
    ]


def test_nothing_is_told_of_an_open_round(short_pancake):
    short_pancake.log.change(Undo())
    assert told(short_pancake) == []


@pytest.mark.parametrize("name", ["pancake", "kotatsu"])
def test_every_game_has_a_few_that_name_someone(name):
    for seed in range(20):
        match = simulated(name, 3 + seed % 3, seed)
        assert 1 <= len(told(match)) <= 4
        assert all(one.seats for one in highlights(match))
