import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from ui.app.config import KEYS, Config, load_config

FOLDER = Path(__file__).parents[2] / "systemd"


@pytest.mark.parametrize("unit", sorted(FOLDER.glob("*.service")), ids=lambda unit: unit.name)
def test_systemd_finds_no_fault_in_the_unit(tmp_path, unit):
    for one in FOLDER.glob("*.service"):  # verify insists that each command exists.
        text = re.sub(r"(?m)^(ExecStart=-?)/\S+", rf"\1{shutil.which('true')}", one.read_text())
        (tmp_path / one.name).write_text(text)
    done = subprocess.run(["systemd-analyze", "verify", tmp_path / unit.name], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "kotatsu" not in done.stdout + done.stderr


@pytest.mark.parametrize(
    ("user", "action", "request_", "allowed"),
    [
        ("kotatsu", "login1.power-off", "", True),
        ("kotatsu", "timedate1.set-timezone", "", True),
        ("kotatsu", "systemd1.manage-units", "start kotatsu-clock@1893553440.service", True),
        ("kotatsu", "systemd1.manage-units", "start kotatsu-login.service", True),
        ("kotatsu", "systemd1.manage-units", "stop kotatsu-stick@sda1.service", True),
        ("kotatsu", "systemd1.manage-units", "start kotatsu-stick@mmcblk0p1.service", False),
        ("kotatsu", "systemd1.manage-units", "start kotatsu-wifi@start-hotspot.service", True),
        ("kotatsu", "systemd1.manage-units", "start kotatsu-wifi@other.service", False),
        ("kotatsu", "NetworkManager.settings.modify.system", "", False),
        ("kotatsu", "systemd1.manage-units", "start ssh.service", False),
        ("kotatsu", "systemd1.manage-units", "", False),
        ("kotatsu", "timedate1.set-ntp", "", False),
        ("pi", "login1.power-off", "", False),
    ],
)
def test_polkit_allows_the_app_what_it_needs_and_no_more(user, action, request_, allowed):
    details = dict(zip(("verb", "unit"), request_.split(), strict=False))
    program = f"""
        const action = {{id: "org.freedesktop.{action}", lookup: key => ({json.dumps(details)})[key]}};
        const addRule = rule => console.log(rule(action, {{user: "{user}"}}));
        const polkit = {{addRule, Result: {{YES: "yes", NOT_HANDLED: "not handled"}}}};
        {(FOLDER / "polkit.rules").read_text()}"""
    done = subprocess.run(["node", "-"], input=program, capture_output=True, text=True, check=True)
    assert done.stdout.strip() == ("yes" if allowed else "not handled")


def test_the_shell_scripts_pass_shellcheck():
    scripts = [
        *FOLDER.glob("*.sh"),
        *FOLDER.parent.glob("scripts/*.sh"),
        *FOLDER.parent.glob("tests/**/*.sh"),
    ]
    done = subprocess.run(["shellcheck", *scripts], cwd=FOLDER.parent, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_the_config_shows_every_key_at_its_default(tmp_path):
    assert load_config(FOLDER / "config.toml") == Config()
    text, settings = re.subn(r"(?m)^#(?=\w+ = )", "", (FOLDER / "config.toml").read_text())
    (tmp_path / "config.toml").write_text(text)
    assert load_config(tmp_path / "config.toml") == Config(written=frozenset(KEYS))
    assert settings == len(KEYS)
