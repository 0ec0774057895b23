import json

import pytest

from tests.hardware.host.machine import add_connector, write

# Time is faked, and the folder "late" is plugged in during the first wait. udev is done after a second.
SHOW_SETTINGS = """
import json, os, pathlib, shutil, sys, time
from ui.window.startup import prepare_kivy
root, waits = pathlib.Path(sys.argv[1]), []
def sleep(seconds):
    waits.append(seconds)
    if sum(waits) > 1:
        for folder in ("run/udev", "sys/fs/cgroup"):
            shutil.rmtree(root / folder, ignore_errors=True)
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


def test_the_kiosk_takes_the_connected_card_even_if_it_comes_late(settings, tmp_path):
    add_connector(tmp_path / "late", "card2-DSI-1", ["800x480"])
    got = settings(SDL_VIDEODRIVER="kmsdrm")
    assert got["kiosk"]
    assert got["waited"] < 1
    assert got["input"] == []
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


def test_the_kiosk_waits_until_its_card_can_be_opened(settings, tmp_path):
    add_connector(tmp_path, "card0-DSI-1", ["800x480"]).unlink()
    write(tmp_path, "late/dev/dri/card0")
    assert settings(SDL_VIDEODRIVER="kmsdrm")["kiosk"]


@pytest.mark.parametrize(
    "sign", ["run/udev/queue", "sys/fs/cgroup/system.slice/systemd-udev-trigger.service/cgroup.procs"]
)
def test_the_kiosk_waits_for_udev_to_finish_with_every_device(settings, tmp_path, sign):
    add_connector(tmp_path, "card0-DSI-1", ["800x480"])
    write(tmp_path, sign)
    assert 1 < settings(SDL_VIDEODRIVER="kmsdrm")["waited"] < 2


def test_a_console_gets_the_bare_screen_at_once(settings, tmp_path):
    add_connector(tmp_path, "card1-HDMI-A-1", ["1920x1080"])
    got = settings()
    assert (got["kiosk"], got["SDL_VIDEODRIVER"], got["waited"]) == (True, "kmsdrm", 0)


def test_a_window_is_resizable_and_kivy_leaves_the_users_home_alone(settings, tmp_path):
    old = write(tmp_path, "home/.kivy/config.ini", "[graphics]\nborderless = 1\n")
    got = settings(SDL_VIDEODRIVER="offscreen")
    assert (got["kiosk"], got["SDL_VIDEODRIVER"], got["waited"]) == (False, "offscreen", 0)
    assert (got["resizable"], got["minimum_width"], got["borderless"]) == ("1", "640", "0")
    assert "disable_multitouch" in got["input"][0]
    assert set((tmp_path / "home").rglob("*")) == {old, old.parent}


SHOW_ERROR = """
import pathlib, sys, time
from companion.errors import BadInput
from ui.window.startup import prepare_kivy
time.sleep = lambda seconds: None
try:
    prepare_kivy(rotation=None, root=pathlib.Path(sys.argv[1]))
except BadInput as error:
    print(error)
"""


@pytest.mark.parametrize(
    ("variables", "cause"),
    [
        ({}, "no desktop is running"),
        ({"SDL_VIDEODRIVER": "kmsdrm"}, "no desktop is running"),
        ({"SDL_VIDEODRIVER": "x11"}, "no desktop is running"),
        ({"DISPLAY": ":dead"}, "DISPLAY is ':dead'"),
    ],
)
def test_no_display_is_one_line_that_names_the_cause_and_the_demo(python, tmp_path, variables, cause):
    (said,) = python("-c", SHOW_ERROR, tmp_path, **variables).splitlines()
    assert said.startswith(f"no display: {cause}")
    assert said.endswith("`make demo` or `companion demo --screenshots DIR`")


def test_ready_is_said_only_after_a_second_frame_which_needs_no_change_of_view(python):
    program = """
from ui.window.startup import prepare_kivy
prepare_kivy(rotation=None, offscreen=True)
from kivy.base import EventLoop, runTouchApp
from kivy.core.window import Window
from ui.window.first_picture import when_showing
when_showing(lambda: print("ready"))
Window.bind(on_flip=lambda _: print("frame"))
runTouchApp(embedded=True)
for _ in range(10):
    EventLoop.idle()
"""
    assert python("-c", program).split() == ["frame", "frame", "ready"]


def test_kivy_loads_no_style_but_still_finds_its_own_files(python):
    program = """
from ui.window.startup import prepare_kivy
prepare_kivy(rotation=None, offscreen=True)
import kivy, kivy.lang, kivy.resources, os
styled = [selector.key for selector, _ in kivy.lang.Builder.rules]
print("button" in styled, bool(kivy.resources.resource_find("data/fonts/Roboto-Bold.ttf")))
print(os.path.isdir(kivy.kivy_data_dir + "/fonts"))
"""
    assert python("-c", program).split() == ["False", "True", "True"]


def test_the_kiosk_modules_do_not_import_kivy(python):
    modules = ", ".join(f"hardware.host.{name}" for name in ("backlight", "notify", "paths", "power"))
    assert python("-c", f"import sys, {modules}; print('kivy' in sys.modules)") == "False\n"


def test_kivy_starts_without_asyncio_and_the_phones_still_get_the_real_one(python):
    program = """
import sys
from ui.window.startup import prepare_kivy
prepare_kivy(rotation=None, offscreen=True)
print("asyncio" in sys.modules, "kivy.core.window" in sys.modules)
import asyncio
print(asyncio.run(asyncio.sleep(0, "ran")))
"""
    assert python("-c", program).split() == ["False", "False", "ran"]


def test_the_warm_up_opens_one_font_in_each_turn_and_then_stops(python):
    program = """
from ui.window.startup import prepare_kivy
prepare_kivy(rotation=None, offscreen=True)
from kivy.clock import Clock
from ui.window.sized_font import sized
from ui.window.warm_up import warm_up, warm_up_jobs
scheduled = len(Clock.get_events())
warm_up(1)
for _ in warm_up_jobs(1):
    Clock.tick()
    print(sized.cache_info().currsize)
print(len(Clock.get_events()) - scheduled)
"""
    *open_fonts, still_scheduled = map(int, python("-c", program).split())
    assert (open_fonts, still_scheduled) == ([*range(19)], 0)
