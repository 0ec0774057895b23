from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hardware.wiring import Wiring, pin_mistake
from ui.app.choices import CHOOSABLE, with_choices
from ui.app.config import Config

ROOT = Path("/")


def wiring(stored, file=None):
    return with_choices(file or Config(), stored, ROOT).wiring


def test_the_file_wins_over_the_screen_even_with_a_default_value():
    file = Config(written=frozenset({"buttons.per_seat"}))
    assert wiring({"buttons.per_seat": 2, "sound.volume": 20}, file) == Wiring(volume=20)


def test_a_pin_that_the_file_uses_is_taken_from_what_the_screen_chose():
    file = Config(Wiring(lamp_pins=(9,)), written=frozenset({"lamps.pins"}))
    assert wiring({"buttons.leave_pins": [9, 10]}, file).leave_pins == (None, 10)


@pytest.mark.parametrize(
    ("stored", "kept"),
    [
        ({"lamps.pins": [17, 14, 99, 9, 9]}, Wiring(lamp_pins=(None, None, None, 9, None))),
        ({"buttons.per_seat": 2, "buttons.switches": True}, Wiring(per_seat=2)),
        ({"reader.port": "/dev/sda"}, Wiring()),
        ({"reader.port": "/dev/serial/by-id/../../sda"}, Wiring()),
        ({"reader.port": "/dev/ttyUSB0"}, Wiring(reader_port="/dev/ttyUSB0")),
        ({"sound.volume": "loud", "buttons.leave_pins": {"a": 1}}, Wiring()),
    ],
    ids=str,
)
def test_what_came_from_a_stick_is_used_only_as_far_as_it_is_sound(stored, kept):
    assert wiring(stored) == kept


SCALARS = (
    st.none() | st.booleans() | st.integers(-2, 30) | st.floats() | st.sampled_from(["", "q", "1", "none"])
)


@given(st.dictionaries(st.sampled_from(CHOOSABLE), SCALARS | st.lists(SCALARS | st.just({}), max_size=6)))
def test_no_stored_values_give_a_pin_or_a_key_two_uses(stored):
    made = wiring(stored)
    pins = [*made.buttons.values(), *made.lamps.values(), *([] if made.buzzer is None else [made.buzzer])]
    assert pin_mistake(("", pin) for pin in pins) is None
    assert len(set(made.keys.values())) == len(made.keys)
