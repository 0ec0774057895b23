"""Power cuts, on a real file system. A loop device's image holds only what has reached the disk."""

import os
import random
import shutil
import subprocess
import sys
import time
from contextlib import closing, contextmanager

import pytest

from companion.store import Store, reader
from tests.companion.games import ROOT, play
from tests.companion.store.writer import digest

pytestmark = pytest.mark.soak


class Card:
    def __init__(self, folder):
        self.image, self.root = folder / "card.img", folder / "card"
        self.data = self.root / "data"
        self.root.mkdir()
        with self.image.open("wb") as image:
            image.truncate(48 * 1024 * 1024)

    def mount(self):
        return subprocess.run(["mount", "-o", "loop", self.image, self.root], capture_output=True, text=True)

    def unmount(self):
        subprocess.run(["umount", "--lazy", self.root], check=True)

    @contextmanager
    def power_cut(self):
        """Whatever the body does to stop the program is too late."""
        # As happens every few seconds: the journal takes in new names and lengths, but not yet the data.
        with (self.root / "other").open("wb") as other:
            os.fsync(other.fileno())
        left = self.image.with_suffix(".left")
        subprocess.run(["cp", "--sparse=always", self.image, left], check=True)
        yield
        self.unmount()
        left.rename(self.image)
        self.mount().check_returncode()


@pytest.fixture
def card(tmp_path):
    if not shutil.which("mkfs.ext4"):
        pytest.skip("needs mkfs.ext4, from e2fsprogs")
    card = Card(tmp_path)
    subprocess.run(["mkfs.ext4", "-q", "-b", "4096", card.image], check=True)
    if (mounting := card.mount()).returncode:
        pytest.skip(f"needs root and a loop device: {mounting.stderr.strip()}")
    yield card
    card.unmount()


def test_a_restored_database_is_on_the_disk_at_once(card):
    with closing(Store.open(card.data)) as store:
        match = play(store, "kotatsu")
    (card.data / "companion.db").write_bytes(b"junk" * 999)
    store = Store.open(card.data)
    with card.power_cut():
        store.close()
    shutil.rmtree(card.data / "backups")
    assert reader.load(card.data, match.id).log.events == match.log.events


def test_a_power_cut_loses_only_the_latest_entries(card, sized):
    chance, kept = random.Random(1), {}
    for run in range(sized(3, 100)):
        if run % 25 == 0:
            shutil.rmtree(card.data, ignore_errors=True)
            kept = {}
        command = [sys.executable, "-m", "tests.companion.store.writer", card.data, str(run)]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
            lines = [process.stdout.readline() for _ in range(chance.randrange(2, 400))]
            time.sleep(chance.uniform(0, 0.02))
            process.kill()
            lines += process.stdout.readlines()
        with card.power_cut():
            pass
        seen = {match_id: {state} for match_id, state in kept.items()}
        for _, match_id, state in map(str.split, lines[1:]):
            seen.setdefault(match_id, set()).add(state)
        with closing(Store.open(card.data)) as store:
            now = {game.id: digest(store.load(game.id).log) for game in store.history()}
            assert not store.unsaved and len(store.notices) <= 1, list(map(str, store.notices))
        assert kept.keys() <= now.keys(), "an earlier game is lost"
        assert all(state in seen.get(match_id, {state}) for match_id, state in now.items())
        assert reader.check(card.data)[0] == len(now)
        kept = now
    assert kept
