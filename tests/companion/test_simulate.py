import pytest

from companion.pancake.events import Give, Take, Uncover
from tests.companion.games import KOTATSU, PANCAKE, simulated


@pytest.mark.parametrize("name", ["pancake", "kotatsu"])
def test_the_seed_decides_the_game(name):
    first, again, other = (simulated(name, seed=seed).log.events for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_pancake_players_follow_colour_and_make_moves(seats):
    log = simulated("pancake", seats, rules=PANCAKE.rules(hand=12)).log
    assert log.state.finished and not log.state.revokes
    assert {Take, Give, Uncover} < {type(event) for event in log.events}


@pytest.mark.parametrize("leftover", ["carry", "supply", "deal"])
@pytest.mark.parametrize("supply", [6, 50, 999])
def test_kotatsu_lasts_six_to_ten_rounds(supply, leftover):
    for seed in range(10):
        state = simulated("kotatsu", 4, seed, KOTATSU.rules(supply, leftover)).log.state
        assert state.finished and 6 <= len(state.rounds) <= 10
