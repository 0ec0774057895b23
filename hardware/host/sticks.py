"""USB sticks. One is mounted only while it is read or written, so at any other time it is safe to pull."""

import errno
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from hardware.host import sysfs, system
from hardware.host.paths import ROOT

MOUNT_FOLDER = "run/kotatsu-stick"
FILE_SYSTEMS = ("vfat", "exfat")
SECTOR_BYTES = 512
# A Mac puts a small FAT partition of this type in front of the one that people see.
_EFI_PARTITION = ("c12a7328-f81f-11d2-ba4b-00a0c93ec93b", "0xef")


class StickFault(StrEnum):
    UNSUPPORTED = "the stick is not formatted as FAT or exFAT"
    READ_ONLY = "the stick is read-only"
    FULL = "the stick is full"
    PULLED = "the stick was pulled out"
    DAMAGED = "the stick cannot be read or written"
    NOT_RELEASED = "the system did not let go of the stick"


_FAULT_OF_ERRNO = {
    errno.ENOSPC: StickFault.FULL,
    errno.EFBIG: StickFault.FULL,
    errno.EROFS: StickFault.READ_ONLY,
    errno.EIO: StickFault.DAMAGED,
}


class StickError(Exception):
    def __init__(self, fault: StickFault, detail: str = "") -> None:
        super().__init__(f"{fault} ({detail})" if detail else fault)
        self.fault = fault


class Stick(NamedTuple):
    device: str
    """The kernel's name for the partition, such as sda1."""
    label: str
    """What its owner or else its maker calls it. It may be empty, and may hold any character."""
    size: int
    """In bytes."""
    supported: bool
    read_only: bool


def find_sticks(root: Path = ROOT) -> list[Stick]:
    """One for each USB drive, but not the one that the Pi runs from. It opens no device, so it is quick."""
    mounted = _mounted_elsewhere(root)
    sticks = []
    for disk in sorted((root / "sys/block").glob("sd*")):
        volumes = sorted(disk.glob(f"{disk.name}*")) or [disk]
        if not any(sysfs.read(volume / "dev") in mounted for volume in volumes):
            found = [stick for volume in volumes if (stick := _describe(volume, root))]
            sticks += sorted(found, key=lambda stick: (not stick.supported, -stick.size))[:1]
    return sticks


@contextmanager
def mounted(stick: Stick, *, write: bool, root: Path = ROOT) -> Iterator[Path]:
    """Gives the stick's top folder, where nothing can be run. It blocks, so keep it off the screen's thread.

    When the block ends with no error, all is on the stick and it is safe to pull. What goes wrong with the
    stick, in the block too, comes out as a StickError.
    """
    if not stick.supported:
        raise StickError(StickFault.UNSUPPORTED)
    unit, folder = f"kotatsu-stick@{stick.device}.service", root / MOUNT_FOLDER / stick.device
    try:
        _check_present(stick, root)  # Or systemd would wait for it to come back.
        if failure := system.start_unit(unit):
            raise StickError(StickFault.DAMAGED, failure)
        if write and (stick.read_only or os.statvfs(folder).f_flag & os.ST_RDONLY):
            raise StickError(StickFault.READ_ONLY)
        yield folder
        if write:
            _flush(folder)
        _check_present(stick, root)
    except Exception as error:
        _check_present(stick, root)
        if fault := _fault_of(error):
            raise StickError(fault, str(error)) from error
        raise
    finally:
        failure = system.stop_unit(unit)
    if failure or os.path.ismount(folder):
        raise StickError(StickFault.NOT_RELEASED, failure or "")


def _describe(volume: Path, root: Path) -> Stick | None:
    lines = sysfs.read(root / f"run/udev/data/b{sysfs.read(volume / 'dev')}").splitlines()
    facts = dict(line[2:].partition("=")[::2] for line in lines if line.startswith("E:"))
    size = int(sysfs.read(volume / "size") or 0) * SECTOR_BYTES  # An empty card slot has none.
    if (
        "-usb-" not in facts.get("ID_PATH", "")
        or facts.get("ID_PART_ENTRY_TYPE") in _EFI_PARTITION
        or not size
    ):
        return None
    label = _unescape(facts.get("ID_FS_LABEL_ENC") or facts.get("ID_MODEL_ENC", "")).strip()
    supported = facts.get("ID_FS_TYPE") in FILE_SYSTEMS
    return Stick(volume.name, label, size, supported, read_only=sysfs.read(volume / "ro") == "1")


def _unescape(text: str) -> str:
    raw = re.sub(rb"\\x([0-9a-f]{2})", lambda found: bytes.fromhex(found[1].decode()), text.encode())
    return raw.decode(errors="replace")


def _mounted_elsewhere(root: Path) -> set[str]:
    """The numbers, as major:minor, of the devices that the system has mounted for itself."""
    mounts = (line.split() for line in sysfs.read(root / "proc/self/mountinfo").splitlines())
    return {fields[2] for fields in mounts if not fields[4].startswith(f"/{MOUNT_FOLDER}/")}


def _check_present(stick: Stick, root: Path) -> None:
    if stick not in find_sticks(root):
        raise StickError(StickFault.PULLED)


def _fault_of(error: BaseException | None) -> StickFault | None:
    """Looks at its causes too, since the code that writes may have put the error in its own words."""
    while error and not isinstance(error, StickError):
        if isinstance(error, OSError) and error.errno in _FAULT_OF_ERRNO:
            return _FAULT_OF_ERRNO[error.errno]
        error = error.__cause__ or error.__context__
    return None


def _flush(folder: Path) -> None:
    """Unmounting flushes too, but keeps quiet about a write that fails."""
    import ctypes

    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        if ctypes.CDLL(None, use_errno=True).syncfs(descriptor):
            raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
        os.fsync(descriptor)  # This one empties the stick's own cache.
    finally:
        os.close(descriptor)
