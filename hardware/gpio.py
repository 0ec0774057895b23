"""Finds the header's GPIO chip and opens it with lgpio, the one library that serves every Pi."""

import contextlib
import os
from pathlib import Path
from typing import Any

from hardware.signals import Fault, Unavailable
from hardware.sound_cards import SoundCards
from hardware.wiring import GPIO_PINS, RESERVED

_LABELS = {"pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835"}
_DEVICE_TREE_NAMES = {"raspberrypi,rp1-gpio", "brcm,bcm2711-gpio", "brcm,bcm2835-gpio"}
_SPI_PINS = {"spi0": range(7, 12), "spi1": range(16, 22)}
_I2S_PINS = range(18, 22)


def find_chip(root: Path = Path("/")) -> int | None:
    """The N of the header's /dev/gpiochipN, which differs between models and between kernels."""
    for entry in sorted(root.glob("sys/class/gpio/gpiochip*")):
        if _words(entry / "label") & _LABELS:
            # This entry is numbered by its first line; the device behind it has the number wanted.
            device = (entry / "device").resolve()
            for chip in (device, *device.glob("gpiochip*")):
                if chip.name.startswith("gpiochip"):
                    return _number(chip)
    # A kernel without the old sysfs interface shows no labels.
    for chip in sorted(root.glob("sys/bus/gpio/devices/gpiochip*")):
        if _words(chip / "of_node/compatible") & _DEVICE_TREE_NAMES:
            return _number(chip)
    return None


def free_pins(root: Path = Path("/")) -> list[int]:
    """The pins that a button could be on. Even reading one of the others could cut off a screen or a board.

    The kernel lets a program take a pin from a bus, so a bus's pins have to be left out here.
    """
    if any(root.glob("sys/class/drm/card*-DPI-*")):
        return []  # Such a panel takes nearly the whole header.
    taken = set(RESERVED)
    for bus, pins in _SPI_PINS.items():
        if any(root.glob(f"sys/bus/spi/devices/{bus}.*")):
            taken.update(pins)
    if any(card.kind == "board" for card in SoundCards(root).present()):
        taken.update(_I2S_PINS)
    return [pin for pin in GPIO_PINS if pin not in taken]


def is_mocked() -> bool:
    return os.environ.get("GPIOZERO_PIN_FACTORY", "").lower() == "mock"


def open_factory(root: Path = Path("/")) -> Any:
    """A gpiozero pin factory. Left to choose, gpiozero would fall back to ones that cannot work."""
    if is_mocked():
        from gpiozero.pins.mock import MockFactory, MockPWMPin

        return MockFactory(pin_class=MockPWMPin)
    chip = find_chip(root)
    if chip is None:
        raise Unavailable(Fault.NO_HEADER)
    if not os.access(root / f"dev/gpiochip{chip}", os.R_OK | os.W_OK):
        raise Unavailable(Fault.PINS_FORBIDDEN)
    return _import_factory()(chip=chip)


def fault_of(error: Exception) -> Fault:
    return error.fault if isinstance(error, Unavailable) else Fault.PINS_FAILED


def _import_factory() -> Any:
    from tempfile import TemporaryDirectory

    # Importing lgpio moves to LG_WD and opens a FIFO there. A folder of its own is sure to be writable,
    # is shared with no other process, and can go once the FIFO is open.
    with TemporaryDirectory() as folder, contextlib.chdir(folder):
        os.environ["LG_WD"] = folder
        try:
            from hardware.lgpio_pins import HeaderFactory
        except (ImportError, AttributeError) as error:  # pip's lgpio for Python 3.13 is an empty stub.
            raise Unavailable(Fault.NO_LGPIO) from error
        finally:
            del os.environ["LG_WD"]
    return HeaderFactory


def _words(path: Path) -> set[str]:
    try:
        return set(path.read_text(errors="replace").replace("\0", " ").split())
    except OSError:
        return set()


def _number(chip: Path) -> int:
    return int(chip.name.removeprefix("gpiochip"))
