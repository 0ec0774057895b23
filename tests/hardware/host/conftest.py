import os
import subprocess
import sys

import pytest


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
