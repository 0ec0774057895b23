import re
import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest
from gpiozero.pins.mock import MockFactory

from hardware.wiring import HEADER, Wiring, pin_mistake
from ui.app.config import Config, load_config

ROOT = Path(__file__).parents[2]
GUIDE = (ROOT / "wiring.md").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def script():
    return SimpleNamespace(**runpy.run_path(str(ROOT / "scripts/wiring.py")))


def test_the_header_is_the_one_that_gpiozero_knows():
    names = {"3.3 V": "3V3", "5 V": "5V", "ground": "GND"}
    known = MockFactory().board_info.headers["J8"].pins
    assert [names.get(pin, f"GPIO{pin}") for pin in HEADER] == [known[n].name for n in range(1, 41)]


def test_the_default_pins_pass_the_checks_and_outputs_pull_down_at_boot():
    wiring = Wiring(per_seat=2)
    outputs = (*wiring.lamp_pins, wiring.buzzer_pin)
    assert pin_mistake(("default", pin) for pin in (*wiring.buttons.values(), *outputs)) is None
    assert min(outputs) > 8  # GPIO0 to GPIO8 pull up.


def test_the_guides_grounds_and_supplies_are_what_it_says(script):
    grounds = (*script.GROUNDS.values(), script.SHARED_GROUND, script.READER_GROUND)
    assert {HEADER[pin - 1] for pin in grounds} == {"ground"}
    assert {HEADER[pin - 1] for pin in (script.READER_POWER, script.PULL_UP_POWER)} == {"3.3 V"}


def test_the_guides_picture_and_table_are_current(script):
    assert script.PICTURE.read_text(encoding="utf-8") == script.picture(), "run scripts/wiring.py"
    assert script.table() in GUIDE and script.guide(GUIDE) == GUIDE, "run scripts/wiring.py"


@pytest.mark.parametrize("sample", re.findall(r"```toml\n(.*?)```", GUIDE, re.DOTALL))
def test_the_guides_config_samples_load(sample, tmp_path):
    (tmp_path / "config.toml").write_text(sample)
    assert load_config(tmp_path / "config.toml") != Config()
