import shutil

import pytest

from hardware.host.backlight import Backlight
from tests.hardware.host.machine import install_appliance, write


def add_panel(root, level, brightest):
    write(root, "sys/class/backlight/10-0045/max_brightness", f"{brightest}\n")
    return write(root, "sys/class/backlight/10-0045/brightness", f"{level}\n")


@pytest.mark.parametrize(("level", "brightest", "dim"), [(200, 255, 26), (15, 31, 3), (1, 1, 1)])
def test_it_dims_without_going_dark_and_comes_back_to_the_owners_level(tmp_path, level, brightest, dim):
    install_appliance(tmp_path)
    control = add_panel(tmp_path, level, brightest)
    backlight = Backlight(tmp_path)
    backlight.dim()
    backlight.dim()
    assert int(control.read_text()) == dim
    backlight.restore()
    assert int(control.read_text()) == level


def test_a_panel_left_dim_by_a_crash_is_bright_at_the_next_start(tmp_path):
    install_appliance(tmp_path)
    control = add_panel(tmp_path, 255, 255)
    Backlight(tmp_path).dim()
    Backlight(tmp_path)
    assert int(control.read_text()) == 255


def test_a_laptops_backlight_is_left_alone(tmp_path):
    control = add_panel(tmp_path, 200, 255)
    Backlight(tmp_path).dim()
    assert int(control.read_text()) == 200


def test_a_panel_that_is_unreadable_or_gone_does_no_harm(tmp_path):
    install_appliance(tmp_path)
    write(tmp_path, "sys/class/backlight/odd/max_brightness", "?")
    control = add_panel(tmp_path, 200, 255)
    backlight = Backlight(tmp_path)
    shutil.rmtree(control.parent)
    backlight.dim()
    assert not control.exists()


def test_a_chosen_brightness_outlasts_dimming_and_is_never_too_dark_to_read(tmp_path):
    install_appliance(tmp_path)
    backlight = Backlight(tmp_path)
    assert not backlight.adjustable
    control = add_panel(tmp_path, 204, 255)
    assert (backlight.adjustable, backlight.brightness) == (True, 80)
    backlight.set_brightness(40)
    backlight.dim()
    backlight.restore()
    assert (backlight.brightness, control.read_text()) == (40, "102")
    backlight.set_brightness(0)
    assert control.read_text() == "38"
    backlight.set_brightness(None)
    assert control.read_text() == "204"
