import pytest

from tests.flow.computer.dealer import Dealer, play_kotatsu, start_kotatsu, start_pancake


@pytest.mark.parametrize("tagged", [False, True])
def test_two_people_and_bear_play_pancake(evening, tagged):
    table = start_pancake(evening(), hand=7, rounds=4, sharp=True)
    Dealer(table, tagged=tagged).play()
    stored = table.store.load(table.game.match.id)
    assert stored.computer == (3,) and stored.log.state.finished and not stored.log.state.revokes
    for seat, total in enumerate(stored.log.state.totals):
        parts = [(done.tops[seat], done.moves[seat]) for done in stored.log.state.rounds]
        assert total == sum(len(tops) + sum(top.value for top in tops) + moves for tops, moves in parts)
        assert str(total) in table.texts()


def test_two_people_and_bear_play_kotatsu(evening):
    table = start_kotatsu(evening(), 30)
    play_kotatsu(table)
    stored = table.store.load(table.game.match.id)
    state = stored.log.state
    assert stored.computer == (3,) and state.finished and sum(state.totals) + state.on_kotatsu == 30
    assert set(map(str, state.totals)) <= set(table.texts())
