"""Upgrades, good and bad, over SSH and at the Pi's own keyboard."""

import json

import pytest

from companion.kotatsu.events import Reveal
from tests.appliance import images
from tests.appliance.pi import CONFIG, DATA, SERVICE
from tests.appliance.qemu import LONG_PATIENCE, wait_until

RELEASED_UNDO = (720, 29)
FOLDERS_AND_UNITS = f"ls -d {DATA}* /etc/systemd/system/kotatsu*"
# It passes the installer's check, converts the games, and only then fails.
BREAK_THE_APP = r"sed -i 's/^    store = Store.open(.*/&; store.close(); exit(3)/' ui/app/launch.py"


def releases(pi):
    return pi.run("ls /opt/kotatsu-companion/releases").split()


def copy_source(pi, *, broken=False):
    pi.run("mkdir /home/pi/new; tar -x -C /home/pi/new", images.source_archive())
    if broken:
        pi.run(f"cd /home/pi/new; {BREAK_THE_APP}; grep -q 'exit(3)' ui/app/launch.py")


def undo_in_the_released_version(pi):
    """Its layout will never change, so it needs no twin. A tap may only step back one screen."""
    before = pi.last_game()["events"]
    wait_until(lambda: pi.touch(*RELEASED_UNDO) or pi.last_game()["events"] != before, "the undo")
    after = pi.last_game()["events"]
    assert after == before[: len(after)]


@pytest.fixture
def released(machines):
    """The released version, in the third round of a game."""
    game = json.loads((images.PROJECT / "tests/examples/kotatsu-four-players.json").read_text())
    game["events"] = game["events"][:9]
    pi = machines(images.released_install())
    pi.run(f"systemctl stop {SERVICE}; echo '# Ours.' >>{CONFIG}")
    pi.run("companion import -", json.dumps(game).encode())
    pi.restart_app()
    undo_in_the_released_version(pi)
    pi.keep_picture("released")
    return pi


def test_an_upgrade_from_the_released_version_goes_on_in_mid_game(released, players_at):
    pi, before, (old,) = released, released.last_game(), releases(released)
    copy_source(pi)
    assert "Installed" in pi.run("/home/pi/new/systemd/install.sh")
    assert len(releases(pi)) == 1
    assert releases(pi) != [old]
    assert pi.last_game() == before
    assert pi.run(f"tail -1 {CONFIG}") == "# Ours."
    assert pi.run(f"ls -d {DATA}*") == DATA

    players = players_at(pi)
    players.look("upgraded")
    players.enter(Reveal(3))
    players.look("round-3")
    assert pi.last_game()["events"] == [*before["events"], {"type": "reveal", "value": 3}]


def test_a_failing_upgrade_leaves_the_released_version_working_with_its_games(released):
    pi, before, old = released, released.last_game(), releases(released)
    folders_and_units = pi.run(FOLDERS_AND_UNITS)
    copy_source(pi, broken=True)
    status, output = pi.attempt("/home/pi/new/systemd/install.sh")
    assert (status, b"The version from before is back" in output) == (1, True), output
    assert (releases(pi), pi.service("ActiveState")) == (old, "active")
    assert pi.run(FOLDERS_AND_UNITS) == folders_and_units
    assert pi.last_game() == before
    undo_in_the_released_version(pi)
    pi.keep_picture("back")


def wait_for_console(pi, text):
    wait_until(lambda: text in pi.console_text(), f"the console to say {text!r}", LONG_PATIENCE)


def log_in(pi, players):
    players.skip_setup().tap("menu", "settings", "log-in", "confirm")
    wait_for_console(pi, "login:")
    pi.keep_picture("login-prompt")
    pi.type("pi\n")
    wait_for_console(pi, "pi@raspberrypi")


def test_the_installer_typed_at_the_pi_finishes_and_its_quiet_boot_shows_no_text(pi, players, players_at):
    copy_source(pi)
    (old,) = releases(pi)
    log_in(pi, players)
    pi.type("sudo new/systemd/install.sh --uart --power-button --quiet-boot\n")
    wait_for_console(pi, "Press Enter")
    pi.keep_picture("installer")
    pi.type("\n")
    wait_until(lambda: old not in releases(pi), "the installer to finish", LONG_PATIENCE)
    players_at(pi).look("installed")
    settings = pi.run("cat /boot/firmware/config.txt").splitlines()
    assert {"enable_uart=1", "dtoverlay=gpio-shutdown,gpio_pin=25", "disable_splash=1"} <= set(settings)

    options = pi.run("cat /boot/firmware/cmdline.txt")
    assert "serial" not in options
    pi.reboot(kernel_options=options)
    players_at(pi).look("after-quiet-boot")
    pi.run(f"systemctl stop {SERVICE}")
    pi.keep_picture("between-restarts")
    assert pi.console_text() == ""
    assert pi.screenshot().getbbox() is None


def test_an_upgrade_that_fails_at_the_pi_says_so_and_logging_out_brings_the_game_back(
    pi, players, players_at
):
    copy_source(pi, broken=True)
    old = releases(pi)
    log_in(pi, players)
    pi.type("sudo new/systemd/install.sh\n")
    wait_for_console(pi, "The upgrade failed")
    wait_for_console(pi, "login:")
    pi.keep_picture("told")
    assert releases(pi) == old
    pi.type("pi\n")
    wait_for_console(pi, "pi@raspberrypi")
    pi.type("exit\n")
    pi.wait_for_app()
    players_at(pi).look("back")


def test_the_speaker_chosen_in_raspi_config_is_the_one_that_plays(pi, players_at):
    def loudness(card):
        return len(set((pi.folder / f"speaker{card}.wav").read_bytes()[44:]))

    for card in (0, 1):
        pi.plug_in("usb-audio", f"speaker{card}", audiodev=f"speaker{card}")
        wait_until(lambda card=card: pi.attempt(f"ls /dev/snd/pcmC{card}D0p")[0] == 0, "the sound card")
    # As raspi-config writes it.
    pi.write(
        "/home/pi/.asoundrc",
        'pcm.!default { type asym playback.pcm { type plug slave.pcm "output" } }\n'
        "pcm.output { type hw card 1 }\nctl.!default { type hw card 1 }\n",
    )
    copy_source(pi)
    assert "speaker" in pi.run("runuser -u pi -- sudo /home/pi/new/systemd/install.sh")
    pi.wait_for_pins()
    players = players_at(pi)
    players.skip_setup().tap("kotatsu")
    wait_until(lambda: (players.press(1), loudness(1) > 50)[1], "a sound from card 1")
    assert loudness(0) <= 1


def test_uninstalling_gives_the_console_back_and_keeps_the_games(pi):
    pi.run("/src/systemd/install.sh --uninstall")
    wait_for_console(pi, "login:")
    left = pi.run("find /etc /opt /usr/local /var/lib /var/cache -iname '*kotatsu*'").split()
    assert sorted(left) == ["/etc/kotatsu-companion", DATA]
    assert pi.run(f"ls {DATA}/companion.db")
