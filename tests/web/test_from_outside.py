"""The installed command, as processes of its own."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from bench.simulated_phone import SimulatedPhone
from tests.companion.games import ROOT
from tests.web.served import PATIENCE_SECONDS
from ui.cli.main import main

COMMAND = Path(sys.executable).with_name("companion")
UNFINISHED = {
    "format": 1,
    "game": "kotatsu",
    "players": ["Aki", "Ben", "Chie"],
    "rules": {"supply": 30},
    "events": [],
}


def until(condition):
    deadline = time.monotonic() + 2 * PATIENCE_SECONDS
    while not (met := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return met


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@pytest.fixture
def config(tmp_path, port):
    path = tmp_path / "config.toml"
    path.write_text(f'[phones]\nenabled = true\naddress = "127.0.0.1"\nport = {port}\n')
    return path


@contextmanager
def running(*arguments, **options):
    """Yields the process, and the socket to which it says that its first picture is showing."""
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as notify:
        notify.bind("")
        notify.settimeout(2 * PATIENCE_SECONDS)
        environment = os.environ | {
            "SDL_VIDEODRIVER": "offscreen",
            "GPIOZERO_PIN_FACTORY": "mock",
            "NOTIFY_SOCKET": "@" + notify.getsockname()[1:].decode(),
        }
        with subprocess.Popen([COMMAND, *arguments], cwd=ROOT, env=environment, **options) as process:
            try:
                yield process, notify
            finally:
                process.kill()


def is_refused(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) != 0


def test_by_default_no_port_is_open_and_no_server_is_loaded(tmp_path):
    (empty := tmp_path / "empty.toml").touch()
    with running("--data-dir", tmp_path / "data", "--config", empty) as (app, notify):
        notify.recv(100)
        assert main(["phones", "--data-dir", str(tmp_path / "data")]) == 1
        proc = Path(f"/proc/{app.pid}")
        sockets = {os.path.realpath(fd).rpartition("[")[2][:-1] for fd in (proc / "fd").iterdir()}
        tcp = {
            line.split()[9] for table in proc.glob("net/tcp*") for line in table.read_text().splitlines()[1:]
        }
        assert sockets.isdisjoint(tcp)
        assert "tornado" not in (proc / "maps").read_text()


def test_after_a_kill_the_server_goes_too_and_the_phone_gets_its_seat_back(tmp_path, config, port, capsys):
    (game := tmp_path / "game.json").write_text(json.dumps(UNFINISHED))
    data = ["--data-dir", str(tmp_path / "data")]
    assert main(["import", str(game), *data]) == 0
    secret = os.urandom(16).hex()

    def join():
        until(lambda: main(["phones", *data]) == 0)
        phone = SimulatedPhone(capsys.readouterr().out.splitlines()[-1], secret=secret)
        until(phone.read)
        return phone

    with running(*data, "--config", config) as (app, _notify):
        phone = join()
        for control in ("sit1", "offer1:7"):
            phone.tap(control)
            until(phone.is_answered)
        app.send_signal(signal.SIGKILL)
    until(lambda: is_refused(port))
    with running(*data, "--config", config):
        shown = join().shown
    assert shown["own"]["panels"][0]["title"] == "Aki, choose in secret"
    assert shown["shared"]["overview"]["blocks"][0]["count"] == 7


def test_the_demo_prints_its_link_and_can_be_watched(config):
    with ExitStack() as stack:
        demo, _notify = stack.enter_context(
            running("demo", "--config", config, stdout=subprocess.PIPE, text=True)
        )
        phone = SimulatedPhone(demo.stdout.readline().strip())
        assert until(phone.read)["shared"]["overview"]["title"] == "No game is being played"
