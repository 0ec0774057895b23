"""Finds the screen and its touch panel in sysfs, since their device numbers change between boots."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hardware.host import sysfs
from hardware.host.paths import ROOT

# From linux/input-event-codes.h and drm/drm.h.
ABS_X = 0x00
ABS_MT_SLOT = 0x2F
ABS_MT_POSITION_X = 0x35
BTN_TOOL_PEN = 0x140
BTN_TOOL_FINGER = 0x145
BTN_TOUCH = 0x14A
INPUT_PROP_DIRECT = 0x01
DRM_IOCTL_AUTH_MAGIC = 0x40046411


class Screen(NamedTuple):
    card: int
    connector: str
    size: tuple[int, int]
    device: Path

    @property
    def is_portrait(self) -> bool:
        return self.size[1] > self.size[0]


class TouchDevice(NamedTuple):
    name: str
    device: Path
    multitouch: bool

    @property
    def is_readable(self) -> bool:
        return os.access(self.device, os.R_OK)


def devices_are_arriving(root: Path = ROOT) -> bool:
    """Whether udev is still loading drivers and giving devices to their groups, as it is early in a boot."""
    # The queue may run dry for a moment while the unit that fills it is still running.
    signs = "run/udev/queue", "sys/fs/cgroup/system.slice/systemd-udev-trigger.service"
    return any((root / sign).exists() for sign in signs)


def find_screen(root: Path = ROOT) -> Screen | None:
    """The connected screen in its preferred mode. A panel on the ribbon cable comes before HDMI."""
    screens = []
    for folder in sorted((root / "sys/class/drm").glob("card*-*")):
        name = re.fullmatch(r"card(\d+)-(.+)", folder.name)
        mode = re.match(r"(\d+)x(\d+)", sysfs.read(folder / "modes"))
        if name and mode and sysfs.read(folder / "status") == "connected":
            size = int(mode[1]), int(mode[2])
            screens.append(Screen(int(name[1]), name[2], size, root / f"dev/dri/card{name[1]}"))
    return min(screens, key=lambda screen: not screen.connector.startswith(("DSI", "DPI")), default=None)


def why_unusable(screen: Screen) -> str | None:
    """What keeps this process from drawing straight on the screen, if anything does."""
    import fcntl

    try:
        card = os.open(screen.device, os.O_RDWR)
    except OSError as error:
        return f"{screen.device} cannot be opened ({error.strerror}; it takes the group video)"
    try:
        # Only the card's master may ask this, and the first to open a free card becomes its master.
        fcntl.ioctl(card, DRM_IOCTL_AUTH_MAGIC, bytes(4))
    except PermissionError:
        return f"another program, such as a desktop or the companion's service, is using {screen.device}"
    except OSError:
        pass  # The master is told that zero is no valid token.
    finally:
        os.close(card)
    return None


def find_touch_devices(root: Path = ROOT) -> list[TouchDevice]:
    """Touch screens, multi-touch ones first. Touch pads, pens and joysticks are left out."""
    found = []
    for folder in sorted((root / "sys/class/input").glob("event*")):
        axes = sysfs.read_bits(folder / "device/capabilities/abs")
        keys = sysfs.read_bits(folder / "device/capabilities/key")
        on_the_glass = INPUT_PROP_DIRECT in sysfs.read_bits(folder / "device/properties")
        is_pad = BTN_TOOL_FINGER in keys and not on_the_glass
        multitouch = {ABS_MT_SLOT, ABS_MT_POSITION_X} <= axes
        single_touch = ABS_X in axes and BTN_TOUCH in keys and BTN_TOOL_PEN not in keys
        if (multitouch or single_touch) and not is_pad:
            name = sysfs.read(folder / "device/name")
            found.append(TouchDevice(name, root / "dev/input" / folder.name, multitouch))
    return sorted(found, key=lambda touch: not touch.multitouch)


def open_input_files(root: Path = ROOT) -> list[int]:
    """The input devices that this process is reading. SDL opens keyboards and mice, and does not say so."""
    device, found = str(root / "dev/input/event"), []
    for file in os.listdir("/proc/self/fd"):  # noqa: PTH208 (it runs before every sleep, and paths are slow)
        with suppress(OSError):  # It has been closed since.
            if os.readlink(f"/proc/self/fd/{file}").startswith(device):  # noqa: PTH115
                found.append(int(file))
    return found
