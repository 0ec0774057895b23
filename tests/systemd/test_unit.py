import re
import shutil
import subprocess
from pathlib import Path

from ui.app.config import KEYS, Config, load_config

FOLDER = Path(__file__).parents[2] / "systemd"
UNIT = FOLDER / "kotatsu-companion.service"


def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    # verify insists that the command exists.
    installed = "/opt/kotatsu-companion/current/bin/companion"
    assert f"ExecStart={installed}\n" in UNIT.read_text()
    unit = tmp_path / UNIT.name
    unit.write_text(UNIT.read_text().replace(installed, shutil.which("true")))
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert UNIT.name not in done.stdout + done.stderr


def test_the_shell_scripts_pass_shellcheck():
    scripts = [*FOLDER.glob("*.sh"), *FOLDER.parent.glob("scripts/*.sh")]
    done = subprocess.run(["shellcheck", *scripts], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_the_config_shows_every_key_at_its_default(tmp_path):
    assert load_config(FOLDER / "config.toml") == Config()
    text, settings = re.subn(r"(?m)^#(?=\w+ = )", "", (FOLDER / "config.toml").read_text())
    (tmp_path / "config.toml").write_text(text)
    assert load_config(tmp_path / "config.toml") == Config(written=frozenset(KEYS))
    assert settings == len(KEYS)
