import errno
import fcntl

import pytest

from hardware.host.display import Screen, find_screen, find_touch_devices, why_unusable
from tests.hardware.host.machine import add_connector, add_input


def test_a_machine_with_no_devices_has_no_screen_and_no_touch(tmp_path):
    assert find_screen(tmp_path) is None
    assert find_touch_devices(tmp_path) == []


@pytest.mark.parametrize("card", [0, 1, 12])
def test_the_connected_card_is_found_whatever_its_number(tmp_path, card):
    add_connector(tmp_path, "card2-HDMI-A-1", status="disconnected")
    add_connector(tmp_path, "card2-Composite-1", ["720x480i"], status="unknown")
    device = add_connector(tmp_path, f"card{card}-HDMI-A-2", ["1920x1080i", "1280x720"])
    assert find_screen(tmp_path) == Screen(card, "HDMI-A-2", (1920, 1080), device)


def test_the_official_panel_comes_before_a_monitor(tmp_path):
    add_connector(tmp_path, "card0-HDMI-A-1", ["1920x1080"])
    add_connector(tmp_path, "card2-DSI-2", ["720x1280"])
    screen = find_screen(tmp_path)
    assert (screen.card, screen.is_portrait) == (2, True)


def test_a_connector_with_no_mode_yet_is_no_screen(tmp_path):
    add_connector(tmp_path, "card0-HDMI-A-1")
    assert find_screen(tmp_path) is None


def test_a_card_is_usable_unless_it_is_taken_or_cannot_be_opened(tmp_path, monkeypatch):
    device = add_connector(tmp_path, "card0-DSI-1", ["800x480"])
    screen = find_screen(tmp_path)
    assert why_unusable(screen) is None

    def not_the_master(*_):
        raise OSError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(fcntl, "ioctl", not_the_master)
    assert "another program" in why_unusable(screen)
    device.unlink()
    assert "cannot be opened" in why_unusable(screen)


def test_only_touch_screens_count_and_multitouch_comes_first(tmp_path):
    for number, kind in enumerate(["keyboard", "single-touch", "touchpad", "pen", "joystick", "multitouch"]):
        add_input(tmp_path, f"event{number}", kind)
    found = [(touch.name, touch.device.name, touch.multitouch) for touch in find_touch_devices(tmp_path)]
    assert found == [("multitouch", "event5", True), ("single-touch", "event1", False)]
