import subprocess
import sys

from tests.flow.computer.dealer import seat_with_bear, start_kotatsu, start_pancake
from tests.flow.evening import NAMES


def test_two_people_are_told_that_bear_can_be_the_third(evening):
    table = evening()
    seat_with_bear(table, "pancake", computers=())
    assert table.view.prompt.note == "3 players are needed. Bear or Cat can be one"
    table.tap("name:Bear", "level")
    assert {"Level: sharp", "How Bear and Cat play is our own variant"} <= {*table.texts()}


def test_no_thinking_is_imported_at_the_start():
    script = "import sys, ui.app.assembly; print([name for name in sys.modules if 'deciding' in name])"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"


def test_a_person_called_cat_stays_a_person(evening):
    table = start_kotatsu(evening(), people=("Cat", "Ben"), computers=("Toy Cat",))
    assert (table.game.match.players, table.game.match.computer) == (("Cat", "Ben", "Toy Cat"), (3,))


def test_the_next_game_offers_bear_again_but_the_score_pad_does_not(evening):
    table = start_pancake(evening())
    table.tap("menu", "aside", "kotatsu")
    assert "leave:3" in table.controls() and "level" in table.controls()
    table.tap("back", "pad")
    assert "Bear" not in table.texts()


def test_the_next_game_offers_bear_again_in_another_language(evening):
    table = start_pancake(evening())
    table.table.preferences.speak("ja")
    table.tap("menu", "aside", "kotatsu")
    assert "leave:3" in table.controls() and "level" in table.controls() and "Bear" not in table.texts()


def test_bear_takes_the_seat_of_one_who_goes_to_bed(evening):
    table = evening().start_kotatsu()
    table.tap("menu", "table", "leave:3", "name:Bear", "ok")
    assert (table.game.match.players, table.game.computer_seats) == ((*NAMES[:3], "Bear"), (4,))
    table.restart()
    assert table.game.computer_seats == (4,)
    table.tap("menu", "table", "leave:3", "name:Chie", "ok", "menu", "table", "name:Bear", "name:Cat", "ok")
    assert table.game.computer_seats == (4, 5)
    assert {player.name for player in table.store.players()} == set(NAMES[:3])


def test_a_game_counted_by_points_follows_the_cards_once_bear_joins(evening):
    table = evening().start_pancake(way="light")
    table.tap("menu", "table", "leave:3", "name:Bear", "ok")
    assert table.title == "Deal Bear a hand, and tap in each card"
