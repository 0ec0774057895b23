"""After the installer, nobody needs a terminal: everything here is done by touch, under the real unit."""

import shutil
from unittest import mock

from companion.kotatsu.events import Offer, Reveal
from hardware.host.sticks import MOUNT_FOLDER, StickError, StickFault
from tests.appliance.qemu import wait_until
from tests.appliance.sticks import UsbStick

# None is a default button pin, and 27 is by default a lamp's.
BUTTON_PINS = (9, 27, 11)


def plug_in(stick, players, **options):
    stick.plug_into(players.pi, **options)
    players.notice_system_change()
    folder = players.root / MOUNT_FOLDER / "sda1"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def pull(stick, players):
    stick.pull()
    players.notice_system_change()


def wait_for_title(players, start):
    wait_until(lambda: (players.wait(0.1), players.title.startswith(start))[1], f"the twin to say {start!r}")
    players.look(start.split()[0].strip(".").lower())


def is_mounted(pi):
    return "/dev/sd" in pi.run(f"cat /proc/mounts /proc/{pi.service('MainPID')}/mounts")


def play_a_round(players):
    players.enter(Offer(2, 9))
    players.choose_on_the_beat([1])
    players.enter(Reveal(3))
    players.look("round")


def test_a_table_is_set_up_by_touch_played_on_saved_and_restored_on_another(machines, players_at):
    pi = machines()
    players = players_at(pi)
    players.tap("setup")
    players.look("first-button")
    wait_until(lambda: "consumer" in pi.describe_pin(11), "the app to listen on every pin")
    assert {pi.pins()[pin].direction for pin in BUTTON_PINS} == {"in"}
    for pin in (BUTTON_PINS[0], *BUTTON_PINS):  # The first button again means that a place has only one.
        players.press_pin(pin)
    players.tap("finish")
    players.look("buttons")
    players.tap("next", "done")
    players.look("set-up")
    players.tap("done")
    assert [pi.pins()[pin].rises for pin in (9, 11)] == [0, 0]

    players.start_kotatsu()
    play_a_round(players)
    game = pi.last_game()
    assert [event["type"] for event in game["events"]] == ["offer", "choose", "reveal"]

    players.tap("menu", "settings", "stick")
    players.look("no-stick")
    stick = UsbStick(pi.folder, "exfat")
    twins_stick = plug_in(stick, players)
    players.tap("save")
    wait_for_title(players, "Saved. The stick is safe")
    assert not is_mounted(pi)
    stick.pull()
    pi.cut_power()

    pi = machines()
    players = players_at(pi)
    players.tap("stick")
    shutil.copytree(twins_stick, plug_in(stick, players), dirs_exist_ok=True)
    assert len(stick.run("ls */history.csv */games/*.json").split()) == 2
    players.tap("restore")
    wait_for_title(players, "Restored. The stick is safe")
    assert not is_mounted(pi)
    assert pi.last_game() == game
    players.tap("ok", "back", "kotatsu")
    for pin in BUTTON_PINS:
        players.press_pin(pin)
    players.look("same-buttons")


def test_a_locked_a_full_and_a_pulled_stick_are_each_named_and_nothing_on_one_can_run(pi, players):
    def save_expecting(fault, meanwhile=lambda: None):
        with mock.patch("ui.pages.setup.stick.mounted", side_effect=StickError(fault)):
            players.tap("save")
            meanwhile()
            wait_for_title(players, "Not saved")
        wait_until(lambda: not is_mounted(pi), "the stick to be let go")
        players.tap("ok")

    players.tap("stick")
    stick = UsbStick(pi.folder, "vfat", megabytes=4)
    plug_in(stick, players, read_only=True)
    players.look("locked")
    assert "save" not in players.controls()
    pull(stick, players)

    plug_in(stick, players)
    options = pi.run(
        "systemctl start kotatsu-stick@sda1; findmnt -no OPTIONS /dev/sda1; systemctl stop kotatsu-stick@sda1"
    )
    assert {"noexec", "nosuid", "nodev"} <= set(options.split(","))
    stick.run("cat /dev/zero >photos 2>/dev/null || true")
    save_expecting(StickFault.FULL)
    assert stick.run("ls; rm photos") == "photos"

    # The mount is held up, so that the stick is sure to be pulled before the saving is done.
    pi.write("/run/systemd/system/kotatsu-stick@.service.d/slow.conf", "[Service]\nExecStartPost=sleep 15\n")
    pi.run("systemctl daemon-reload")
    save_expecting(StickFault.PULLED, lambda: (wait_until(lambda: is_mounted(pi), "the mount"), stick.pull()))


def test_rotation_brightness_and_the_clock_are_set_by_touch(pi, players, players_at):
    players.skip_setup().tap("menu", "settings", "setup", "screen", "rotation:180")
    players.look("trying")
    players.wait(15)
    players.look("turned-back")
    players.tap("rotation:180", "keep", "brightness:minus")
    players.look("upside-down")
    level = pi.run("cat /sys/class/backlight/*/brightness")
    assert 150 < int(level) < 255

    players.ignored_text = r"^\d+$"
    players.tap("back", "clock", "zone", "pick:Asia")
    while "pick:Asia/Tokyo" not in players.controls():
        players.tap("later")
    players.tap("pick:Asia/Tokyo")
    wait_until(lambda: pi.run("date +%Z") == "JST", "the zone to change")
    players.notice_system_change()
    players.tap("year")
    players.type_number(2025)  # Backwards, which systemd's own clock keeping would undo.
    players.tap("hour")
    players.type_number(3)
    players.tap("set")
    wait_until(lambda: pi.run("date '+%Y %H'") in ("2025 03", "2025 04"), "the clock to change")
    players.look("clock")

    pi.restart_app()
    players = players_at(pi)
    assert players.rotation == 180
    players.tap("menu")
    players.look("after-restart")
    assert pi.run("cat /sys/class/backlight/*/brightness") == level


def test_the_apps_user_may_ask_nothing_else_of_the_system(pi):
    for request in ("systemctl stop systemd-timesyncd", "timedatectl set-ntp false"):
        status, output = pi.attempt(f"runuser -u kotatsu -- {request} --no-ask-password")
        assert status != 0
        assert b"authentication" in output.lower() or b"denied" in output.lower()
