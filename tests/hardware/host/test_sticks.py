"""Sticks on a made-up /sys. tests/appliance plugs real ones into a real kernel."""

import errno
import shutil

import pytest

from companion.errors import BadInput
from hardware.host.sticks import Stick, StickError, StickFault, find_sticks, mounted
from tests.hardware.host.machine import write

USB = "platform-fd500000.pcie-pci-0000:01:00.0-usb-0:1.1:1.0-scsi-0:0:0:0"


def add_volume(root, path, number, sectors=2048, ro=0, **facts):
    for name, value in {"dev": number, "size": sectors, "ro": ro}.items():
        write(root, f"sys/block/{path}/{name}", f"{value}\n")
    facts = {"ID_PATH": USB, "ID_FS_TYPE": "vfat", "ID_MODEL_ENC": r"Cruzer\x20\x20"} | facts
    write(root, f"run/udev/data/b{number}", "".join(f"E:{key}={value}\n" for key, value in facts.items()))
    (root / "run/kotatsu-stick" / path.split("/")[-1]).mkdir(parents=True)


@pytest.fixture
def asked(stand_in, tmp_path):
    stand_in("systemctl", f'echo "$2 $3" >>"{tmp_path}/asked"')
    return lambda: (tmp_path / "asked").read_text().splitlines()


@pytest.fixture
def stick(tmp_path):
    add_volume(tmp_path, "sda/sda1", "8:1")
    return find_sticks(tmp_path)[0]


def test_each_drive_is_listed_once_by_the_partition_that_people_see(tmp_path):
    efi = "c12a7328-f81f-11d2-ba4b-00a0c93ec93b"
    add_volume(tmp_path, "sda/sda1", "8:1", sectors=9000, ID_PART_ENTRY_TYPE=efi)
    add_volume(tmp_path, "sda/sda2", "8:2", ID_FS_TYPE="exfat", ID_FS_LABEL_ENC=r"家族\x20USB")
    add_volume(tmp_path, "sda/sda3", "8:3", sectors=9000, ID_FS_TYPE="ext4")
    add_volume(tmp_path, "sdb", "8:16", ro=1)
    add_volume(tmp_path, "sdc/sdc1", "8:33", ID_FS_TYPE="ntfs")
    assert find_sticks(tmp_path) == [
        Stick("sda2", "家族 USB", 2**20, supported=True, read_only=False),
        Stick("sdb", "Cruzer", 2**20, supported=True, read_only=True),
        Stick("sdc1", "Cruzer", 2**20, supported=False, read_only=False),
    ]


def test_the_drive_that_the_pi_runs_from_an_inner_disk_and_an_empty_slot_are_no_sticks(tmp_path):
    add_volume(tmp_path, "sda/sda1", "8:1")
    add_volume(tmp_path, "sda/sda2", "8:2", ID_FS_TYPE="ext4")
    add_volume(tmp_path, "sdb/sdb1", "8:17", ID_PATH="pci-0000:01:00.0-ata-1")
    add_volume(tmp_path, "sdc", "8:32", sectors=0)
    add_volume(tmp_path, "sdd/sdd1", "8:49")
    mounts = (
        "22 1 8:2 / / rw - ext4 /dev/sda2 rw\n30 22 8:49 / /run/kotatsu-stick/sdd1 rw - vfat /dev/sdd1 rw"
    )
    write(tmp_path, "proc/self/mountinfo", mounts)
    assert [stick.device for stick in find_sticks(tmp_path)] == ["sdd1"]


def test_a_stick_is_mounted_for_the_block_alone(stick, asked, tmp_path):
    with mounted(stick, write=True, root=tmp_path) as folder:
        assert (folder, asked()) == (
            tmp_path / "run/kotatsu-stick/sda1",
            ["start kotatsu-stick@sda1.service"],
        )
    assert asked()[1:] == ["stop kotatsu-stick@sda1.service"]


@pytest.mark.parametrize(
    ("number", "fault"),
    [(errno.ENOSPC, StickFault.FULL), (errno.EROFS, StickFault.READ_ONLY), (errno.EIO, StickFault.DAMAGED)],
)
def test_a_failed_write_is_named_even_when_reworded_and_the_stick_is_let_go(
    stick, asked, tmp_path, number, fault
):
    with pytest.raises(StickError) as caught, mounted(stick, write=True, root=tmp_path):
        raise BadInput("the backup was not written") from OSError(number, "no")
    assert caught.value.fault is fault
    assert asked()[-1].startswith("stop")


def test_an_error_that_is_not_the_sticks_passes_through(stick, asked, tmp_path):
    with pytest.raises(BadInput), mounted(stick, write=False, root=tmp_path):
        raise BadInput("the backup is damaged")
    assert asked()[-1].startswith("stop")


@pytest.mark.parametrize("noticed", [True, False])
def test_a_stick_pulled_meanwhile_is_never_called_done(stick, asked, tmp_path, noticed):
    with pytest.raises(StickError) as caught, mounted(stick, write=True, root=tmp_path):
        shutil.rmtree(tmp_path / "sys/block/sda")
        if noticed:
            raise OSError(errno.EIO, "Input/output error")
    assert caught.value.fault is StickFault.PULLED


def test_a_locked_stick_can_be_read_but_not_written(asked, tmp_path):
    add_volume(tmp_path, "sda", "8:0", ro=1)
    (stick,) = find_sticks(tmp_path)
    with mounted(stick, write=False, root=tmp_path) as folder:
        assert folder.name == "sda"
    with pytest.raises(StickError, match="read-only"), mounted(stick, write=True, root=tmp_path):
        pytest.fail("nothing may be written")


@pytest.mark.parametrize(
    ("verb", "fault"), [("start", StickFault.DAMAGED), ("stop", StickFault.NOT_RELEASED)]
)
def test_systemds_refusal_is_passed_on(stick, stand_in, tmp_path, verb, fault):
    stand_in("systemctl", f'[ "$2" != {verb} ] || {{ echo Access denied >&2; exit 1; }}')
    with (
        pytest.raises(StickError, match="Access denied") as caught,
        mounted(stick, write=True, root=tmp_path),
    ):
        pass
    assert caught.value.fault is fault
