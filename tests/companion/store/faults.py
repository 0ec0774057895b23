"""Real faults that a test can switch on, whether or not it runs as root."""

import os
import resource
import shutil
import subprocess
import tempfile
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest

from companion.changes import encode

NOBODY = 65534


@contextmanager
def no_room():
    """The kernel refuses every write to a file, as on a full disk."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def small_disk(path):
    if subprocess.run(
        ["mount", "-t", "tmpfs", "-o", "size=2m", "tmpfs", path], capture_output=True
    ).returncode:
        pytest.skip("no permission to mount a small file system")
    try:
        yield
    finally:
        subprocess.run(["umount", "--lazy", path], check=True)


@contextmanager
def ordinary_user():
    """Gives up root, which no permission stops, and yields a directory of the user's own."""
    root = os.getuid() == 0
    with tempfile.TemporaryDirectory(dir="/tmp") as directory:
        if root:
            os.chown(directory, NOBODY, -1)
            os.setresuid(NOBODY, NOBODY, 0)
        try:
            yield Path(directory)
        finally:
            if root:
                os.setresuid(0, 0, 0)


@contextmanager
def read_only(directory):
    modes = {path: path.stat().st_mode for path in (directory, *directory.rglob("*"))}
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    try:
        yield
    finally:
        for path, mode in modes.items():
            path.chmod(mode)


def wait_for(store, condition):
    changed = threading.Event()
    store.on_change = changed.set
    while not condition():
        assert changed.wait(30)
        changed.clear()


def everything(store):
    """All that a user could miss."""
    history = store.history()
    return {
        "history": history,
        "changes": [encode(store.load(game.id).log.history()) for game in history],
        "statistics": [store.statistics(category.key) for category in store.categories()],
        "players": store.players(),
        "tags": store.tags(),
        "language": store.setting("language"),
    }


def contents(directory):
    return {path.relative_to(directory): path.read_bytes() for path in directory.rglob("*") if path.is_file()}


def lay_out(directory, files):
    shutil.rmtree(directory, ignore_errors=True)
    for name, data in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_bytes(data)


def as_after_a_kill(store, directory):
    """The files of a store that is still open."""
    with store._database.lock:
        return {
            name: data
            for name, data in contents(directory).items()
            if name.suffix != ".db-shm" and name.name != "draft"
        }
