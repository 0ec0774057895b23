import pytest

from hardware.wiring import Wiring
from tests.flow.setup.pi import close, open_, press, spike
from ui.pages.setup.gestures import HELD_SECONDS


@pytest.fixture
def table(setting_up):
    return setting_up("buttons")


def says(table, text):
    return any(text in line for line in table.texts())


def held_after(table, pin):
    close(table, pin)
    return set(table.table.devices.held)


def test_buttons_on_any_free_pins_work_at_once_and_after_a_restart(table):
    press(table, 9)
    assert table.title == "Has place 1 a second button?"
    press(table, 9, 27, 18)
    table.tap("finish")
    assert table.title == "The buttons are set up" and says(table, "One button a place")
    assert held_after(table, 27) == {(2, "leave")}
    table.restart()
    wiring = table.wiring
    assert (wiring.leave_pins, wiring.per_seat) == ((9, 27, 18, None, None), 1)
    assert (wiring.lamp_pins[0], wiring.buzzer) == (None, None)  # Their pins turned out to be buttons.
    assert held_after(table, 18) == {(3, "leave")}


def test_no_pin_is_driven_while_learning_and_the_lamps_come_back_afterwards(table):
    press(table, 9)
    assert {pin.function for pin in table.factory.pins.values()} == {"input"}
    table.tap("back")
    assert table.wiring == Wiring() and table.factory.pin(27).function == "output"


def test_two_buttons_a_place_are_found_out_and_a_place_can_be_skipped(table):
    press(table, 4, 17)
    assert table.title == "Press place 2's leave button"
    press(table, 10)
    table.tap("skip")
    press(table, 5, 6, 19, 16, 26, 20)
    wiring = table.wiring
    assert (wiring.per_seat, wiring.leave_pins, wiring.stay_pins) == (
        2,
        (4, None, 5, 19, 26),
        (17, None, 6, 16, 20),
    )


def test_a_numpad_and_an_encoder_just_work_and_take_keys_from_other_places(table):
    press(table, "numpad7")
    table.tap("only-one")
    press(table, "lctrl", "numpadenter", "1", 22)
    assert table.wiring.leave_keys == ("numpad7", "lctrl", "numpadenter", "1", "5")
    assert table.wiring.leave_pins == (None, None, None, None, 22)
    table.loop.on_key(263, True)
    table.wait(0.1)
    assert set(table.table.devices.held) == {(1, "leave")}


def test_switches_are_found_out_by_lifting_each_piece_and_putting_it_back(table):
    close(table, 7, 8, 9, seconds=HELD_SECONDS + 0.1)
    open_(table, 8)
    close(table, 8, seconds=HELD_SECONDS + 0.1)
    assert table.title == "Lift place 2's piece, and put it back"
    for pin in (7, 9):
        open_(table, pin)
        close(table, pin)
    table.tap("finish")
    assert (table.wiring.switches, table.wiring.leave_pins) == (True, (8, 7, 9, None, None))
    open_(table, 7)
    assert set(table.table.devices.held) == {(2, "leave")}


def test_a_stuck_button_is_warned_of_and_is_an_ordinary_button_once_freed(table):
    close(table, 22, seconds=HELD_SECONDS + 0.1)
    assert says(table, "GPIO22: held down") and table.title == "Press place 1's button"
    open_(table, 22)
    press(table, 22)
    assert not says(table, "held down") and table.title == "Has place 1 a second button?"


def test_a_noisy_lead_is_warned_of_is_no_press_and_can_be_filtered(table):
    spike(table, 5, times=4)
    assert says(table, "GPIO5: a noisy lead") and table.title == "Press place 1's button"
    press(table, 5, 5)
    table.tap("finish", "filter")
    assert table.wiring.debounce == 0.025


def test_a_button_cannot_be_given_to_two_places_and_starting_again_forgets_it(table):
    press(table, 17, 17, 22, 17)
    assert says(table, "That one belongs to place 1") and table.title == "Press place 3's button"
    table.tap("again")
    press(table, 22, 22, 17)
    table.tap("finish")
    assert table.wiring.leave_pins[:3] == (22, 17, None)


def test_skipping_every_place_changes_nothing(table):
    table.tap(*["skip"] * 5)
    assert (table.title, table.wiring) == ("Set up the table", Wiring())


@pytest.mark.parametrize(
    ("config", "pin", "key"),
    [("buttons.leave_pins = [17, 22]", 9, "buttons.leave_pins"), ("lamps.pins = [9]", 9, "lamps.pins")],
)
def test_the_config_file_wins_and_the_screen_says_so(setting_up, config, pin, key):
    table = setting_up("buttons", config=config)
    press(table, pin)
    assert says(table, f"GPIO9? Set in the config file, which wins: {key}")
    press(table, 17)
    assert table.title == "Has place 1 a second button?"


def test_what_the_file_says_of_the_kind_of_buttons_is_not_asked(setting_up):
    table = setting_up("buttons", config="buttons.per_seat = 1")
    press(table, 9)
    assert table.title == "Press place 2's button" and says(table, "which wins: per_seat")


def test_one_tap_restores_the_defaults_and_another_takes_that_back(table):
    press(table, 9, 10)
    table.tap("finish", "back")
    learnt = table.wiring
    table.tap("defaults")
    assert table.wiring == Wiring() != learnt
    table.tap("put-back")
    assert table.wiring == learnt


def driven_high(table):
    return [pin for pin in Wiring().lamp_pins if table.factory.pin(pin).state]


def test_lamps_are_lit_in_turn_and_go_to_the_places_at_which_they_are_seen(setting_up):
    table = setting_up("lamps")
    lit = []
    for answer in ("lit:2", None, "dark", "lit:3", "lit:5"):
        lit += driven_high(table)
        table.tap(answer) if answer else press(table, 17)
    assert lit == [27, 24, 12, 13, 21] == driven_high(table)
    assert table.wiring.lamp_pins == (24, 27, 13, 12, 21) and says(table, "the wrong way round")


def test_a_lamp_can_be_moved_to_a_pin_that_is_free(setting_up):
    table = setting_up("lamps", *["dark"] * 5, "pin:1")
    offered = {control.removeprefix("pick:") for control in table.controls() if control.startswith("pick:")}
    assert offered == {"none", *map(str, (4, 6, 7, 8, 9, 10, 11, 16, 20, 23, 27))}
    table.tap("pick:9")
    assert (table.factory.pin(9).state, table.factory.pin(27).function) == (1, "input")


def test_lamps_set_in_the_file_are_checked_and_not_moved(setting_up):
    table = setting_up("lamps", "lit:2", "lit:1", "pin:1", config="lamps.pins = [27, 24]")
    assert table.wiring.lamp_pins == (27, 24) and table.title == "Lamps"
    assert says(table, "The wrong lamp lights at place 1 and 2") and says(table, "which wins: lamps.pins")


def test_set_up_is_offered_once_on_a_first_start_with_no_games(evening):
    table = evening(offer_setup=True)
    table.restart()
    assert table.title == "Welcome! Set up the table?"
    table.tap("skip")
    assert table.title == "What shall we play?"
    table.restart()
    assert table.title == "What shall we play?"


def test_a_table_that_has_games_is_not_offered_it(evening):
    table = evening().start_kotatsu()
    title, table.offer_setup = table.title, True
    table.restart()
    assert table.title == title


def test_the_offer_leads_through_buttons_and_lamps_to_the_rest_and_home(evening):
    table = evening(offer_setup=True)
    table.tap("setup")
    press(table, 9, 9, 10, 11)
    table.tap("finish", "next", "done")
    assert table.title == "Set up the table"
    table.tap("done")
    assert table.title == "What shall we play?"
