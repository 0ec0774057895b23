"""An installed Pi made of files, and what people do to it while they set it up."""

import os
import shutil
from contextlib import contextmanager
from unittest import mock

from hardware.host.backlight import Backlight
from tests.hardware.bench import eventually
from tests.hardware.host.machine import install_appliance, write
from ui.app.config import load_config
from ui.flow.services.machine import Machine

ZONES = ["Asia/Tokyo", "Asia/Ho_Chi_Minh", "Europe/Paris", "Arctic/Longyearbyen", "Australia/Perth"]
COUNTRIES = ["AX\tÅland Islands", "FR\tFrance", "GS\tSouth Georgia & the South Sandwich Islands", "JP\tJapan"]


class Pi:
    def __init__(self, root):
        self.root, self.rotations = root, []
        install_appliance(root)
        write(root, "sys/class/backlight/panel/max_brightness", "100")
        self.panel = write(root, "sys/class/backlight/panel/brightness", "100")
        write(root, "usr/share/zoneinfo/zone.tab", "".join(f"JP\t+0\t{zone}\n" for zone in ZONES))
        write(root, "usr/share/zoneinfo/iso3166.tab", "\n".join(COUNTRIES))
        self.asked = write(root, "asked")
        for command in ("systemctl", "timedatectl"):
            self.answer(command, "true")
        self.machine = Machine(
            kiosk=True, root=root, is_installed=True, backlight=Backlight(root), rotate=self.rotations.append
        )

    def answer(self, command, script):
        write(self.root, f"bin/{command}", f'#!/bin/sh\necho "$*" >> "{self.asked}"\n{script}\n').chmod(0o755)

    @contextmanager
    def running(self):
        """Its stand-ins come first on the path, so that no test reaches the real commands."""
        with mock.patch.dict(os.environ, PATH=f"{self.root / 'bin'}{os.pathsep}{os.environ['PATH']}"):
            yield self

    def config(self, text):
        return load_config(write(self.root, "config.toml", text))

    def plug_in_stick(self, label="FAMILY", *, device="sda", file_system="vfat", read_only=False):
        number = f"8:{ord(device[-1])}"
        for name, value in {"dev": number, "size": 15_600_000, "ro": int(read_only)}.items():
            write(self.root, f"sys/block/{device}/{name}", f"{value}\n")
        facts = f"E:ID_PATH=platform-usb-0:1\nE:ID_FS_TYPE={file_system}\nE:ID_FS_LABEL_ENC={label}\n"
        write(self.root, f"run/udev/data/b{number}", facts)
        folder = self.root / "run/kotatsu-stick" / device
        folder.mkdir(parents=True, exist_ok=True)
        return folder

    def pull_stick(self):
        shutil.rmtree(self.root / "sys/block")


def close(table, *pins, seconds=0.1):
    for pin in pins:
        table.factory.pin(pin).drive_low()
    table.wait(seconds)


def open_(table, *pins):
    for pin in pins:
        table.factory.pin(pin).drive_high()
    table.wait(0.1)


def press(table, *sources):
    """Pins by number, and keys by name."""
    table.wait(0.1)
    for source in sources:
        if isinstance(source, int):
            close(table, source)
            open_(table, source)
            continue
        for down in (True, False):
            table.rig.keyboard.key(source, down)
            table.wait(0.1)


def spike(table, pin, times):
    for _ in range(times):
        close(table, pin, seconds=0.001)
        open_(table, pin)
    table.wait(0.3)
    table.step()


def once_the_work_is_done(table):
    eventually(lambda: table.step() or not table.table.background.busy)
