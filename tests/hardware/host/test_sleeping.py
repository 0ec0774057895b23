import json

from hardware.host.display import open_input_files
from tests.hardware.host.machine import add_input, write


def test_the_kiosk_draws_sleeps_and_is_woken_by_a_touch_and_by_another_thread(python, tmp_path):
    seen = json.loads(python("-m", "tests.hardware.host.kiosk", tmp_path, GPIOZERO_PIN_FACTORY="mock"))
    assert seen["frames at the start"] >= 2
    assert seen["the tap counted"] and seen["slept again"]


def test_the_input_devices_that_are_open_are_found_whoever_opened_them(tmp_path):
    add_input(tmp_path, "event0", "power-button")
    with (
        add_input(tmp_path, "event1", "keyboard").open() as keyboard,
        write(tmp_path, "dev/input/js0").open(),
    ):
        assert open_input_files(tmp_path) == [keyboard.fileno()]
    assert open_input_files(tmp_path) == []
