import os
import subprocess
import sys
from pathlib import Path

import pytest

from hardware.gpio import find_chip, free_pins, open_factory
from hardware.signals import Fault, Unavailable
from tests.hardware.alsa import add_cards


def add_chip(root, number, *, label=None, compatible="other", links_to_parent=True):
    chip = root / f"sys/devices/platform/{number}.gpio/gpiochip{number}"
    (chip / "of_node").mkdir(parents=True)
    (chip / "of_node/compatible").write_text(compatible + "\0")
    (root / "sys/bus/gpio/devices").mkdir(parents=True, exist_ok=True)
    (root / "sys/bus/gpio/devices" / chip.name).symlink_to(chip)
    if label:
        entry = root / f"sys/class/gpio/gpiochip{512 + 60 * number}"
        entry.mkdir(parents=True)
        (entry / "label").write_text(label + "\n")
        (entry / "device").symlink_to(chip.parent if links_to_parent else chip)


@pytest.mark.parametrize("links_to_parent", [True, False])
@pytest.mark.parametrize(
    ("label", "number"),
    [("pinctrl-bcm2835", 0), ("pinctrl-bcm2711", 0), ("pinctrl-rp1", 4), ("pinctrl-rp1", 15)],
)
def test_the_header_is_found_by_label_whatever_its_number(tmp_path, label, number, links_to_parent):
    add_chip(tmp_path, 1, label="raspberrypi-exp-gpio")
    add_chip(tmp_path, 10, label="gpio-brcmstb@107d508500")
    add_chip(tmp_path, number, label=label, links_to_parent=links_to_parent)
    assert find_chip(tmp_path) == number


def test_a_kernel_that_shows_no_labels_is_read_by_its_device_tree(tmp_path):
    add_chip(tmp_path, 0, compatible="brcm,brcmstb-gpio")
    add_chip(tmp_path, 11, compatible="raspberrypi,rp1-gpio")
    assert find_chip(tmp_path) == 11


@pytest.mark.parametrize(
    ("label", "fault"), [("INT34C5:00", Fault.NO_HEADER), ("pinctrl-rp1", Fault.PINS_FORBIDDEN)]
)
def test_a_laptops_chip_or_one_out_of_reach_is_never_opened(tmp_path, monkeypatch, label, fault):
    monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)
    add_chip(tmp_path, 0, label=label)
    with pytest.raises(Unavailable) as raised:
        open_factory(tmp_path)
    assert raised.value.fault is fault


def test_free_pins_leave_out_the_reserved_ones_and_those_of_a_bus_in_use(tmp_path):
    assert set(range(28)) - set(free_pins(tmp_path)) == {0, 1, 2, 3, 14, 15, 25}
    (tmp_path / "sys/bus/spi/devices/spi0.0").mkdir(parents=True)
    add_cards(tmp_path, ("sndrpihifiberry", "RPi-simple", "snd_rpi_hifiberry_dac"))
    assert free_pins(tmp_path) == [4, 5, 6, 12, 13, 16, 17, 22, 23, 24, 26, 27]
    (tmp_path / "sys/class/drm/card1-DPI-1").mkdir(parents=True)
    assert free_pins(tmp_path) == []


STAND_IN = (Path(__file__).parent / "lgpio_stand_in.py").read_text()
OPEN = """
import pathlib
from hardware import gpio
try:
    factory = gpio.open_factory(pathlib.Path.cwd())
    print("opened", factory.chip)
except Exception as error:
    print(gpio.fault_of(error).name)
print(pathlib.Path.cwd())
"""
PLAY = """
import pathlib
from hardware import gpio, rig
from hardware.wiring import Wiring
from tests.hardware.bench import eventually

factory = gpio.open_factory(pathlib.Path.cwd())
type(factory)._get_revision = lambda self: 0xC03114
import lgpio

def places_heard():
    eventually(lambda: not lgpio.asleep)
    return [pin for pin in (17, 22, 5, 19, 26) if lgpio.edge(pin)]

lgpio.busy.add(22)
rig.RETRY_AFTER = 0.05
table = rig.Rig(Wiring(sound="none"), pin_factory=factory)
table.open()
print(places_heard(), set(table.status.lost_pins), table.status.pin_fault.name)
lgpio.busy.clear()
eventually(lambda: not table.status.pin_fault)
print(places_heard())
table.rewire(Wiring(sound="none", leave_pins=(17, None, 5)))
print(places_heard(), 22 in lgpio.claimed)
late = lgpio.callbacks[0]
table.close()
late.function(0, late.pin, 0, 0)
print(lgpio.claimed, lgpio.callbacks)
"""


def run_beside(lgpio, code, folder):
    add_chip(folder, 13, label="pinctrl-rp1")
    (folder / "dev").mkdir()
    (folder / "dev/gpiochip13").touch()
    (folder / "lgpio.py").write_text(lgpio)
    path = os.pathsep.join([str(folder), str(Path(__file__).parents[2])])
    env = os.environ | {"GPIOZERO_PIN_FACTORY": "", "PYTHONPATH": path}
    return subprocess.check_output([sys.executable, "-c", code], cwd=folder, env=env, text=True).splitlines()


@pytest.mark.parametrize(
    ("lgpio", "outcome"), [(STAND_IN, "opened 13"), ("", "NO_LGPIO")], ids=["real", "stub"]
)
def test_lgpio_is_opened_on_that_chip_and_leaves_the_working_directory_alone(tmp_path, lgpio, outcome):
    assert run_beside(lgpio, OPEN, tmp_path) == [outcome, str(tmp_path)]
    assert not list(tmp_path.glob(".lgd*"))


def test_lgpios_edges_outlast_a_busy_pin_and_a_new_wiring_and_nothing_is_left_with_it(tmp_path):
    assert run_beside(STAND_IN, PLAY, tmp_path) == [
        "[17, 5, 19, 26] {22} PINS_BUSY",
        "[17, 22, 5, 19, 26]",
        "[17, 5] False",
        "{} []",
    ]
