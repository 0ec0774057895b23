"""After a failed upgrade, the games as they were come back, wherever their folder lies."""

import subprocess
from contextlib import nullcontext
from pathlib import Path

import pytest

from tests.companion.store.faults import contents, lay_out, small_disk

RELEASES = Path(__file__).parents[2] / "systemd/releases.sh"
BEFORE = {Path("companion.db"): b"old", Path("backups/companion-000001.db"): b"older"}
CONVERTED = {Path("companion.db"): b"new", Path("companion.db-wal"): b"newer"}


@pytest.mark.parametrize("kind", ["folder", "mount point", "link"])
def test_the_copy_takes_the_place_of_what_the_new_version_wrote(tmp_path, kind):
    (lib := tmp_path / "lib").mkdir()
    data, copy = lib / "data", lib / "data.before"
    (real := tmp_path / "elsewhere" if kind == "link" else data).mkdir()
    if kind == "link":
        data.symlink_to(real)
    with small_disk(data) if kind == "mount point" else nullcontext():
        lay_out(real, CONVERTED)
        lay_out(copy, BEFORE)
        subprocess.run(["bash", "-c", 'source "$0"; put_back "$@"', RELEASES, copy, data], check=True)
        assert (contents(real), list(lib.iterdir())) == (BEFORE, [data])
