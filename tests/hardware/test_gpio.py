import os
import subprocess
import sys

import pytest

from hardware.gpio import find_chip, open_factory
from hardware.signals import Fault, Unavailable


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


# As much of lgpio as gpiozero needs to open a chip, with the real one's habits at import.
STAND_IN = """
import os
os.chdir(os.environ["LG_WD"])
os.mkfifo(".lgd-nfy0")
SET_PULL_NONE, BOTH_EDGES, RISING_EDGE, FALLING_EDGE = 128, 3, 1, 2
def gpiochip_open(chip): print("opened", chip)
"""
OPEN = """
import pathlib
from hardware import gpio
try:
    gpio.open_factory(pathlib.Path.cwd())
except Exception as error:
    print(gpio.fault_of(error).name)
print(pathlib.Path.cwd())
"""


@pytest.mark.parametrize(
    ("lgpio", "outcome"), [(STAND_IN, "opened 13"), ("", "NO_LGPIO")], ids=["real", "stub"]
)
def test_lgpio_is_opened_on_that_chip_and_leaves_the_working_directory_alone(tmp_path, lgpio, outcome):
    add_chip(tmp_path, 13, label="pinctrl-rp1")
    (tmp_path / "dev").mkdir()
    (tmp_path / "dev/gpiochip13").touch()
    (tmp_path / "lgpio.py").write_text(lgpio)
    env = os.environ | {"GPIOZERO_PIN_FACTORY": "", "PYTHONPATH": str(tmp_path)}
    output = subprocess.check_output([sys.executable, "-c", OPEN], cwd=tmp_path, env=env, text=True)
    assert output.splitlines() == [outcome, str(tmp_path)]
    assert not list(tmp_path.glob(".lgd*"))
