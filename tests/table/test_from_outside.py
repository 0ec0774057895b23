"""The installed command as a process of its own, under Xvfb and under a stand-in for systemd."""

import json
import os
import signal
import socket
import subprocess
import sys
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from companion.store import reader
from tests.companion.games import ROOT
from tests.hardware.bench import eventually

COMMAND = Path(sys.executable).with_name("companion")
HANGS_ON_SIGUSR1 = (
    "import signal, sys, time; from ui.cli.main import main;"
    "signal.signal(signal.SIGUSR1, lambda *_: (print('hung', flush=True), time.sleep(600))); sys.exit(main())"
)


def bare_environment(**more):
    return {
        key: value for key, value in os.environ.items() if key not in ("DISPLAY", "SDL_VIDEODRIVER")
    } | more


def companion(*arguments, **environment):
    return subprocess.run(
        [COMMAND, *arguments], env=bare_environment(**environment), capture_output=True, text=True
    )


@pytest.fixture(scope="module")
def display():
    read, write = os.pipe()
    command = f"Xvfb -displayfd {write} -noreset -nolisten tcp -screen 0 800x480x24".split()
    with subprocess.Popen(command, pass_fds=[write], stderr=subprocess.DEVNULL) as server:
        os.close(write)
        with os.fdopen(read) as pipe:
            yield ":" + pipe.readline().strip()
        server.terminate()


@contextmanager
def running(folder, *, command=(COMMAND,), **environment):
    """Yields the app and its notify socket, once it has said that it is ready."""
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as notify:
        name = f"companion-test-{os.getpid()}"
        notify.bind("\0" + name)
        notify.settimeout(60)
        environment = bare_environment(NOTIFY_SOCKET="@" + name, HOME=str(folder), **environment)
        arguments = [*command, "--data-dir", folder / "data"]
        with subprocess.Popen(arguments, env=environment, cwd=folder, stdout=subprocess.PIPE) as app:
            try:
                assert notify.recv(100) == b"READY=1"
                yield app, notify
            finally:
                app.kill()


def test_a_game_is_played_with_a_real_pointer_and_keys_and_survives_a_kill(display, tmp_path):
    game = {
        "format": 1,
        "game": "kotatsu",
        "players": ["Aki", "Ben", "Chie"],
        "rules": {"supply": 9},
        "events": [],
    }
    (tmp_path / "game.json").write_text(json.dumps(game))
    (tmp_path / "config.toml").write_text("[buttons]\nper_seat = 2\n")
    assert companion("import", tmp_path / "game.json", "--data-dir", tmp_path / "data").returncode == 0
    command = (COMMAND, "--config", tmp_path / "config.toml")

    def until(reached, gesture):
        """Repeats the gesture, since a control ignores taps at first, and time is real here."""

        def tried():
            subprocess.run(f"xdotool {gesture} sleep 0.1".split(), env={**os.environ, "DISPLAY": display})
            return reached(reader.load(tmp_path / "data", None))

        eventually(tried)

    with running(tmp_path, command=command, DISPLAY=display) as (app, _):
        until(lambda match: match.log.events, "mousemove 760 345 click 1")
        keys = f"search --pid {app.pid} windowfocus key Escape F1 q 2 e sleep 0.5"
        until(lambda match: len(match.log.events) == 2, keys)
    with running(tmp_path, command=command, DISPLAY=display) as (app, _):
        until(lambda match: match.log.state.finished, "mousemove 600 345 click 1")
        assert app.poll() is None
    exported = companion("export", "--last", "--data-dir", tmp_path / "data").stdout
    assert json.loads(exported)["events"][:2] == [
        {"type": "offer", "seat": 1, "oranges": 9},
        {"type": "choose", "leavers": [2]},
    ]
    assert not (tmp_path / ".kivy").exists()


def test_pings_come_from_the_ui_loop_and_stop_when_it_hangs(tmp_path):
    command = (sys.executable, "-c", HANGS_ON_SIGUSR1)
    with running(tmp_path, command=command, SDL_VIDEODRIVER="offscreen", WATCHDOG_USEC="200000") as (
        app,
        notify,
    ):
        assert [notify.recv(100), notify.recv(100)] == [b"WATCHDOG=1"] * 2
        app.send_signal(signal.SIGUSR1)
        assert app.stdout.readline() == b"hung\n"
        notify.settimeout(0.5)
        with pytest.raises(TimeoutError):
            for _ in range(11):  # The socket queues ten at most.
                notify.recv(100)
        assert app.poll() is None


def test_sigterm_is_a_clean_exit_and_a_second_copy_is_refused(tmp_path):
    with running(tmp_path, SDL_VIDEODRIVER="offscreen") as (app, notify):
        second = companion("--data-dir", tmp_path / "data", SDL_VIDEODRIVER="offscreen")
        assert (second.returncode, second.stderr.count("\n")) == (1, 1)
        app.terminate()
        assert (app.wait(60), notify.recv(100)) == (0, b"STOPPING=1")


def test_ready_comes_after_the_first_frame_even_with_a_broken_config(display, tmp_path):
    (tmp_path / "config.toml").write_text("[buttons]\nper_saet = 2\n")
    with running(tmp_path, command=(COMMAND, "--config", tmp_path / "config.toml"), DISPLAY=display):
        command = ["xwd", "-silent", "-root", "-display", display]
        pixels = subprocess.run(command, capture_output=True, check=True).stdout
    cream, white = (pixels.count(bytes.fromhex(colour)[::-1]) for colour in ("FBF3E4", "FFFFFF"))
    assert cream > 10_000
    assert white > 220_000, "the message's panel fills the screen"


def test_with_no_display_it_says_so_and_names_the_demo(tmp_path):
    done = companion("--data-dir", tmp_path, DISPLAY=":4093")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "make demo" in done.stderr


def test_the_wheel_runs_the_demo_in_japanese_with_no_display_and_saves_nothing(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "site")
    script = (
        "import sys, ui.cli.main, ui.i18n; ui.cli.main.main(sys.argv[1:]);"
        "ui.i18n.speak('ja'); print(ui.i18n.__file__, ui.i18n._('Pancake chance!'))"
    )
    demo = ["demo", "--screenshots", "pictures", "--language", "ja", "--data-dir", "data"]
    environment = bare_environment(PYTHONPATH=str(tmp_path / "site"), PYTHONUTF8="1")
    done = subprocess.run(
        [sys.executable, "-c", script, *demo], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert done.stdout.endswith(f"{tmp_path}/site/ui/i18n.py パンケーキチャンス！\n"), done.stderr
    assert {"pancake-result.png", "kotatsu-result.png"} <= {
        path.name for path in (tmp_path / "pictures").iterdir()
    }
    assert not (tmp_path / "data").exists()
