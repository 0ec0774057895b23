import os
import subprocess
import sys

import pytest

from tests.hardware.host.machine import write


@pytest.fixture
def python(request, tmp_path):
    """Runs Python as a fresh login would: an empty home, no display and nothing of Kivy's or SDL's."""
    home = tmp_path / "home"
    home.mkdir()

    def run(*arguments, **variables):
        env = {"PATH": os.environ["PATH"], "HOME": str(home), "XDG_CACHE_HOME": str(tmp_path), **variables}
        command = [sys.executable, *map(str, arguments)]
        done = subprocess.run(
            command, cwd=request.config.rootpath, env=env, capture_output=True, text=True, timeout=180
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    """Puts a script in a command's place. PATH holds nothing else, so no test can reach the real one."""
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    return lambda command, script: write(tmp_path, f"bin/{command}", f"#!/bin/sh\n{script}\n").chmod(0o755)
