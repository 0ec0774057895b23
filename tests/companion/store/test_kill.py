import os
import random
import shutil
import signal
import subprocess
import sys
import time
from contextlib import closing

import pytest

from companion.store import Store, reader
from tests.companion.games import ROOT
from tests.companion.store.writer import digest

PLAY_AND_COUNT_SYNCS = """
import ctypes, pathlib, sys, time
from companion.store import Store, upkeep
from tests.companion.games import play

upkeep.WRITES_PER_CHECKPOINT, upkeep.RETRY_SECONDS = 1, 0.02
shim, directory = ctypes.CDLL(None), pathlib.Path(sys.argv[1])
store = Store.open(directory)
for seed in range(2):
    play(store, seed=seed)
    while (directory / "companion.db-wal").stat().st_size:  # Until a checkpoint has emptied it.
        time.sleep(0.01)
play(store)
print(shim.syncs_on_this_thread(), shim.syncs_on_all_threads())
"""

CHECKPOINT_BESIDE_A_READER = """
import ctypes, pathlib, sys
from companion.store import Store, upkeep
from companion.store.disk import files
from tests.companion.games import play

upkeep.Upkeep._keep_saved = upkeep.Upkeep._keep_backups = lambda self: None
shim, directory, syncs = ctypes.CDLL(None), pathlib.Path(sys.argv[1]), []
store = Store.open(directory)
play(store, events=3)
own, reader = (files.connect(directory / "companion.db") for _ in range(2))
reader.execute("BEGIN").execute("SELECT * FROM games").fetchall()

def before(statement):
    if statement.startswith("PRAGMA user_version ="):
        syncs.append(shim.syncs_on_this_thread())
        if sys.argv[2] == "leaves":
            reader.execute("COMMIT")

header = lambda: (directory / "companion.db-wal").read_bytes()[:32]
own.set_trace_callback(before)
first = header()
store._upkeep._checkpoint(own)
print(int(header() != first), shim.syncs_on_this_thread() - syncs[0])
"""


@pytest.mark.soak
def test_a_kill_at_any_moment_loses_nothing_that_was_shown(tmp_path, sized):
    chance, shown = random.Random(1), {}
    for run in range(sized(10, 200)):
        command = [sys.executable, "-m", "tests.companion.store.writer", tmp_path, str(run)]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
            lines = [
                process.stdout.readline()
                for _ in range(chance.choice([1, chance.randrange(2, 300)]) if run else 50)
            ]
            time.sleep(chance.uniform(0, 0.02))
            process.kill()
            lines += process.stdout.readlines()
        assert process.returncode == -signal.SIGKILL
        allowed = {}
        for word, match_id, state in map(str.split, lines[1:]):
            if word == "shown":
                shown[match_id] = state
            allowed[match_id] = {shown.get(match_id), state}
        for match_id, states in allowed.items():
            stored = digest(reader.load(tmp_path, match_id).log)
            # A game whose start was stored but never shown has no state to compare with yet.
            assert stored in states or None in states
            shown[match_id] = stored
    with closing(Store.open(tmp_path)) as store:
        assert store.notices == []
        assert shown and {match_id: digest(store.load(match_id).log) for match_id in shown} == shown
        assert all(game.totals == store.load(game.id).log.state.totals for game in store.history())
    assert reader.check(tmp_path)[0] >= len(shown)
    assert not list(tmp_path.glob("*damaged*"))


def counting_syncs(tmp_path, script, *arguments):
    """The numbers that the script prints."""
    if not shutil.which("cc"):
        pytest.skip("needs a C compiler")
    shim = tmp_path / "slow_fsync.so"
    subprocess.run(["cc", "-shared", "-fPIC", "-o", shim, ROOT / "scripts/slow_fsync.c", "-ldl"], check=True)
    counts = subprocess.check_output(
        [sys.executable, "-c", script, tmp_path / "data", *arguments],
        cwd=ROOT,
        env=os.environ | {"LD_PRELOAD": str(shim), "FSYNC_DELAY_MS": "20"},
        timeout=60,
    )
    return tuple(map(int, counts.split()))


def test_the_playing_thread_never_syncs_not_even_after_a_checkpoint(tmp_path):
    on_the_playing_thread, in_all = counting_syncs(tmp_path, PLAY_AND_COUNT_SYNCS)
    assert on_the_playing_thread == 0 < in_all


@pytest.mark.parametrize(("reader", "restarts_and_syncs"), [("stays", (0, 0)), ("leaves", (1, 1))])
def test_a_wal_that_restarts_as_a_reader_leaves_has_its_header_synced(tmp_path, reader, restarts_and_syncs):
    assert counting_syncs(tmp_path, CHECKPOINT_BESIDE_A_READER, reader) == restarts_and_syncs
