from tests.flow.evening import example


def test_a_whole_game_shows_every_rounds_points_and_then_the_winner(evening):
    match, result = example("pancake-four-players")
    table = evening().start_pancake(match.players, hand=10)
    ends = [n for n, state in enumerate(match.log.states) if state.rounds and not state.round.begun]
    totals = [0] * 4
    for start, end, scored in zip([0, *ends], ends, result["rounds"], strict=False):
        table.play_through(match.log.events[start:end])
        for seat, name in enumerate(match.players):
            totals[seat] += scored["scores"][seat]
            towers = scored["towers"][seat]
            figures = [towers, scored["moves"][seat], scored["bonus"][seat], f"+{scored['scores'][seat]}"]
            assert table.after(name, towers + 5)[towers:] == [*map(str, figures), str(totals[seat])]
    table.tap("next")
    assert table.title == "Chie wins!"
    assert {"56", "25", "60", "55"} <= set(table.texts())
    assert table.lit() == {3}
    assert table.events == match.log.events
