import pytest

from tests.flow.evening import example


@pytest.mark.parametrize("wiring", [{}, {"per_seat": 2}, {"pins": False}, {"pins": False, "per_seat": 2}])
def test_a_whole_game_shows_what_each_player_picks_up_and_then_the_winner(evening, wiring):
    match, result = example("kotatsu-four-players")
    table = evening(**wiring).start_kotatsu(match.players)
    totals = [0] * 4
    for number, scored in enumerate(result["rounds"]):
        table.play_through(match.log.events[3 * number : 3 * number + 3])
        for seat, name in enumerate(match.players):
            totals[seat] += scored["scores"][seat]
            assert table.after(name, 2) == [str(totals[seat]), f"+{scored['scores'][seat]}"]
    table.tap("next")
    assert (table.title, totals) == ("Ben wins!", result["totals"])
    assert table.events == match.log.events
