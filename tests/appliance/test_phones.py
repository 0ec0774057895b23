"""A phone joins from inside the machine, over its loopback, through the unit's hardening."""

import json
import subprocess

from tests.appliance.qemu import wait_until

SECRET = "5e" * 16


def link(pi):
    def attempt():
        status, output = pi.attempt("runuser -u pi -- companion phones")
        return status == 0 and output.decode().strip()

    return wait_until(attempt, "the link")


def code_on_screen(pi):
    pi.screenshot().save(file := pi.folder / "code.png")
    return subprocess.run(
        ["zbarimg", "--quiet", "--raw", file], capture_output=True, text=True
    ).stdout.strip()


def test_a_phone_joins_plays_and_is_back_in_its_seat_after_a_restart(pi, players_at):
    pi.configure('[phones]\naddress = "127.0.0.1"\n')
    players = players_at(pi)
    players.start_kotatsu()
    players.press(1)
    assert pi.run("ss --no-header --listening --tcp") == ""
    players.tap("menu", "phones", "on")
    joining = link(pi)
    wait_until(lambda: code_on_screen(pi) == joining, "the link's QR code")
    pi.keep_picture("invitation")
    pi.touch(*players.on_panel(*players.position("back")))  # The twin serves no phones, so it shows no code.
    with players.twin_alone():
        players.tap("back")
    players.tap("back")
    players.look("waiting")

    shown = json.loads(pi.run_script("phone.py", joining, SECRET, "sit1", "offer1:5"))
    assert len(shown["shared"]["overview"]["players"]) == 3
    assert pi.last_game()["events"] == [{"type": "offer", "seat": 1, "oranges": 5}]

    pi.restart_app()
    assert link(pi) == joining
    shown = pi.run_script("phone.py", joining, SECRET)
    assert '"choice1' in shown
    assert '"choice2' not in shown
    pi.keep_picture("after-restart")
