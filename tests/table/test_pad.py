import pytest

from tests.companion.games import EIGHT
from tests.flow.pad.test_kinds_of_play import PLAYS, AtTheTable, check
from tests.gallery.pad import score, type_text


def test_a_pad_game_with_a_change_of_players_is_played_from_its_name_to_the_history(evening):
    table = evening()
    table.seat(EIGHT[:3])
    table.tap("pad", "next", "key:u", "key:n", "key:o", "ok", "rounds")
    table.type_number(2)
    table.tap("start")
    score(table, "20+30", "-5", "12")
    assert table.after("Aki", 2) == ["+50", "50"]
    table.tap("menu", "table", "leave:1", "place:4", "new")
    type_text(table, "Dai\n")
    table.tap("ok", "keep")
    assert (table.title, table.lit()) == ("Ben's score", {2})
    table.press(4)
    score(table, "15", "1", "2")
    table.tap("next")
    assert (table.title, table.lit()) == ("Dai wins!", {4})
    (stored,) = table.store.history()
    assert (stored.title, stored.players, stored.totals) == ("Uno", EIGHT[:4], (50, -4, 14, 15))


@pytest.mark.parametrize("play", PLAYS)
def test_each_kind_of_play_goes_from_home_to_the_history(evening, play):
    check(evening(), play, AtTheTable)
