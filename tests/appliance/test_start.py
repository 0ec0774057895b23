"""A picture at the first start, and after every kind of restart."""

from companion.kotatsu.events import Offer
from tests.appliance.pi import SERVICE
from tests.appliance.qemu import wait_until


def mid_game(players):
    players.start_kotatsu()
    players.enter(Offer(2, 9))
    players.look("before")


def test_the_first_boot_shows_a_picture_untouched_at_the_first_try(pi, players):
    assert players.screens_agree()
    assert pi.service("NRestarts") == "0"
    assert [line for line in pi.journal().splitlines() if not line.startswith("Start")] == []
    assert pi.run("systemctl --failed --no-legend") == ""
    assert pi.run("ss --no-header --listening --tcp") == ""
    report = pi.run("runuser -u kotatsu -- companion doctor")
    assert "800x480" in report


def test_ready_means_that_the_picture_is_showing(pi, players):
    """The app is frozen the moment that it says so, and can draw nothing later."""
    pi.run(f"systemctl restart {SERVICE}; systemctl kill --kill-whom main --signal STOP {SERVICE}")
    assert players.screens_agree()


def test_the_game_is_back_after_a_restart_a_crash_and_a_freeze(pi, players, players_at):
    mid_game(players)
    pi.expects_a_crash = True
    endings = {
        "restart": f"systemctl restart {SERVICE}",
        "crash": f"systemctl kill --kill-whom main --signal KILL {SERVICE}",
        "freeze": f"systemctl kill --kill-whom main --signal STOP {SERVICE}",
    }
    for name, command in endings.items():
        process = pi.service("MainPID")
        pi.run(command)
        pi.wait_for_app(other_than=process)
        players.look(f"after-{name}")
    assert "Watchdog timeout" in pi.journal()
    pi.wait_for_pins()
    players_at(pi).choose_on_the_beat([1])
    assert pi.last_game()["events"][-1] == {"type": "choose", "leavers": [1]}


def test_a_power_cut_loses_nothing_and_the_table_plays_on(pi, players):
    """An earlier crash is still in the journal, too."""
    process = pi.service("MainPID")
    pi.run(f"systemctl kill --kill-whom main --signal ABRT {SERVICE}")
    pi.wait_for_app(other_than=process)
    pi.wait_for_pins()
    mid_game(players)
    players.choose_on_the_beat([2, 3])
    before = pi.last_game()
    pi.cut_power()
    pi.boot()
    assert pi.service("NRestarts") == "0"
    assert pi.last_game() == before
    assert "Fatal Python error: Aborted" in pi.run(f"journalctl --boot -1 --unit {SERVICE}")
    players.look("after")
    players.tap("undo")
    players.look("undone")
    assert pi.last_game()["events"] == before["events"][:-1]


def test_shut_down_turns_the_power_off(pi, players):
    players.skip_setup().tap("menu", "leave")
    players.look("asking")
    players.tap("confirm")
    pi.wait_until_off()
    assert "reboot: Power down" in pi.serial_log()


def test_the_screen_dims_when_left_alone_and_wakes_for_a_button(pi, players_at):
    def backlight():
        return pi.run("cat /sys/class/backlight/*/brightness")

    pi.configure("[display]\ndim_after_minutes = 1\n")
    players = players_at(pi)
    players.skip_setup().tap("kotatsu")
    players.wait(61)
    wait_until(lambda: backlight() == "26", "the backlight to dim", 180)
    players.look("dimmed")
    for place in range(1, 6):
        players.press(place)
    players.look("awake")
    assert backlight() == "255"
    assert pi.service("NRestarts") == "0"  # A minute is twice the watchdog's time.
