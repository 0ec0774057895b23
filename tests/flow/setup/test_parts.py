"""The reader, the sound, the screen and the clock."""

import os
from datetime import datetime

import pytest

from bench.simulated_reader import Simulator
from tests.flow.setup.pi import once_the_work_is_done
from tests.hardware.alsa import PI_4, USB, add_cards
from tests.hardware.bench import eventually
from tests.hardware.host.machine import write
from ui.pages.setup.screen import CONFIRM_SECONDS


def type_like_a_reader(table, number):
    for character in number + "\r":
        table.loop.on_key(ord(character), True)
        if character.isdigit():
            table.loop.on_text(character)
        table.wait(0.004)
        table.loop.on_key(ord(character), False)
        table.wait(0.004)
    table.wait(0.2)


def test_a_port_is_opened_only_once_it_is_picked(setting_up, pi):
    table = setting_up("reader")
    with Simulator() as reader:
        (pi.root / "dev").mkdir()
        (pi.root / "dev/ttyUSB0").symlink_to(reader.port)
        table.wait(1.1)
        assert "PN532: ttyUSB0" in table.texts()
        with pytest.raises(TimeoutError):
            reader.wait_for_polls(1, timeout=0.2)
        table.tap("port:1")
        eventually(lambda: table.step() or "The reader is ready." in table.texts())
        reader.place("047BCB51962280")
        eventually(lambda: table.step() or "The reader saw tag 047BCB51962280." in table.texts())
        table.tap("port:none")
        eventually(lambda: table.rig.status.reader == "none")


def test_a_reader_that_types_needs_no_setting(setting_up):
    table = setting_up("reader")
    type_like_a_reader(table, "0012345321")
    assert "The reader saw tag 0012345321." in table.texts()


def test_a_reader_that_types_awards_no_chance_points(evening):
    table = evening().start_pancake(way="light")
    type_like_a_reader(table, "0012345321")
    assert not table.events
    table.key("2", True)
    table.wait(0.2)
    assert len(table.events) == 1


def test_the_speaker_its_volume_and_the_buzzers_pin_are_chosen(setting_up, pi):
    add_cards(pi.root, *PI_4, USB)
    table = setting_up("speaker", "card", "pick:Headphones", "volume:plus", "buzzer", "pick:9")
    wiring = table.rig.wiring
    assert (wiring.speaker, wiring.volume, wiring.buzzer, table.sounds) == ("headphones", 80, 9, ["score"])
    table.tap("output:none")
    assert table.rig.status.sound == "none"


def test_a_row_that_the_file_sets_says_so_and_does_not_change(setting_up):
    table = setting_up("speaker", "volume:plus", config="sound.volume = 35")
    assert table.wiring.volume == 35 and "Set in the config file" in table.texts()
    assert table.view.prompt.alert == "Set in the config file, which wins: sound.volume"


@pytest.mark.parametrize("taps", [(), ("cancel",), ("back",), ("menu",)], ids=str)
def test_a_rotation_reverts_unless_it_is_confirmed(setting_up, pi, taps):
    table = setting_up("screen", "rotation:180", *taps)
    table.wait(CONFIRM_SECONDS)
    assert pi.rotations == [180, None] and table.title != "Is this the right way up?"


def test_a_rotation_outlasts_a_restart_only_once_confirmed(setting_up, pi):
    table = setting_up("screen", "rotation:90", "keep", "rotation:180")
    table.restart()
    assert (pi.rotations[:2], pi.rotations[-1]) == ([90, 180], 90)


def test_brightness_and_dimming_apply_at_once(setting_up, pi):
    table = setting_up("screen", "brightness:minus", "brightness:minus", "dim_after_minutes:2")
    assert pi.panel.read_text() == "80"
    table.wait(121)
    assert table.view.dimmed


def set_clock(table, **fields):
    for name, number in fields.items():
        table.tap(name)
        table.type_number(number)
    table.tap("set")
    once_the_work_is_done(table)


def test_the_date_and_time_are_set_and_an_impossible_day_is_refused(setting_up, pi):
    table = setting_up("clock")
    set_clock(table, year=2031, month=2, day=30, hour=19, minute=5)
    assert (table.view.prompt.alert, pi.asked.read_text()) == ("That month has only 28 days", "")
    set_clock(table, day=28)
    assert (
        f"start kotatsu-clock@{datetime(2031, 2, 28, 19, 5).timestamp():.0f}.service" in pi.asked.read_text()
    )
    assert table.view.prompt.alert == "The clock is set"


def test_a_zone_is_picked_by_region_and_city_and_a_refusal_is_shown(setting_up, pi):
    pi.answer("timedatectl", "echo Access denied >&2; exit 1")
    table = setting_up("clock", "zone", "pick:Asia", "pick:Asia/Tokyo")
    once_the_work_is_done(table)
    assert pi.asked.read_text().endswith(f"set-timezone -- Asia/Tokyo{os.linesep}")
    assert table.title == "The clock could not be set" and "Access denied" in table.texts()


def test_a_clock_that_the_network_sets_is_left_to_it(setting_up, pi):
    write(pi.root, "run/systemd/timesync/synchronized")
    table = setting_up("clock", "year")
    assert table.view.prompt.alert == "The time comes from the network" and "set" not in table.controls()
