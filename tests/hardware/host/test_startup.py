import json
import os
import time

import pytest

from companion.errors import BadInput
from tests.hardware.host.machine import add_connector, add_input, write
from ui.window.startup import prepare_kivy

# Time is faked, and the folder "late" is plugged in during the first wait.
SHOW_SETTINGS = """
import json, os, pathlib, shutil, sys, time
from ui.window.startup import prepare_kivy
root, waits = pathlib.Path(sys.argv[1]), []
def sleep(seconds):
    waits.append(seconds)
    if (root / "late").exists():
        shutil.copytree(root / "late", root, dirs_exist_ok=True)
time.sleep = sleep
kiosk = prepare_kivy(rotation=None, root=root)
from kivy.config import Config
print(json.dumps({
    "kiosk": kiosk, "waited": sum(waits), "input": [value for _, value in Config.items("input")],
    **os.environ, **dict(Config.items("graphics")), **dict(Config.items("kivy")),
}))
"""


@pytest.fixture
def settings(python, tmp_path):
    return lambda **env: json.loads(python("-c", SHOW_SETTINGS, tmp_path, "--not-kivys-option", **env))


@pytest.fixture
def bare_login(monkeypatch):
    monkeypatch.setattr(os, "environ", {})


def test_the_kiosk_takes_the_connected_card_and_one_touch_device_even_if_they_come_late(settings, tmp_path):
    add_connector(tmp_path / "late", "card2-DSI-1", ["800x480"])
    add_input(tmp_path / "late", "event0", "single-touch")
    add_input(tmp_path / "late", "event4", "multitouch")
    got = settings(SDL_VIDEODRIVER="kmsdrm")
    assert got["kiosk"]
    assert got["waited"] < 1
    assert got["input"] == [f"mtdev,{tmp_path}/dev/input/event4"]
    wanted = {
        "SDL_KMSDRM_DEVICE_INDEX": "2",
        "fullscreen": "auto",
        "rotation": "0",
        "vsync": "1",
        "multisamples": "0",
        "allow_screensaver": "0",
        "show_cursor": "0",
        "exit_on_escape": "0",
    }
    assert {key: got[key] for key in wanted} == wanted


def test_a_console_with_a_plain_monitor_gets_a_mouse_pointer_after_a_bounded_wait(settings, tmp_path):
    add_connector(tmp_path, "card1-HDMI-A-1", ["1920x1080"])
    got = settings()
    assert (got["kiosk"], got["SDL_VIDEODRIVER"], got["show_cursor"]) == (True, "kmsdrm", "1")
    assert [provider.split(",")[0] for provider in got["input"]] == ["mouse"]
    assert 1 < got["waited"] < 10


def test_a_window_is_resizable_and_kivy_leaves_the_users_home_alone(settings, tmp_path):
    old = write(tmp_path, "home/.kivy/config.ini", "[graphics]\nborderless = 1\n")
    got = settings(SDL_VIDEODRIVER="offscreen")
    assert (got["kiosk"], got["SDL_VIDEODRIVER"], got["waited"]) == (False, "offscreen", 0)
    assert (got["resizable"], got["minimum_width"], got["borderless"]) == ("1", "640", "0")
    assert "disable_multitouch" in got["input"][0]
    assert set((tmp_path / "home").rglob("*")) == {old, old.parent}


@pytest.mark.parametrize("variables", [{}, {"SDL_VIDEODRIVER": "kmsdrm"}, {"SDL_VIDEODRIVER": "x11"}])
def test_no_display_is_one_line_that_names_the_demo(bare_login, monkeypatch, tmp_path, variables):
    os.environ.update(variables)
    monkeypatch.setattr(time, "sleep", lambda _: None)
    with pytest.raises(BadInput, match=r"^no display: .*`make demo` or `companion demo --screenshots DIR`$"):
        prepare_kivy(rotation=None, root=tmp_path)


def test_a_dead_x_display_is_named(python, tmp_path):
    program = """
from companion.errors import BadInput
from ui.window.startup import prepare_kivy
try:
    prepare_kivy(rotation=None)
except BadInput as error:
    print(error)
"""
    said = python("-c", program, DISPLAY=":dead")
    assert said.startswith("no display: DISPLAY is ':dead'")
    assert "make demo" in said


def test_the_kiosk_modules_do_not_import_kivy(python):
    modules = ", ".join(f"hardware.host.{name}" for name in ("backlight", "notify", "paths", "power"))
    assert python("-c", f"import sys, {modules}; print('kivy' in sys.modules)") == "False\n"
