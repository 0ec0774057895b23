import json
import subprocess

import pytest

from tests.hardware.host.corners import COLOURS, HEIGHT, WIDTH


@pytest.fixture(scope="module")
def display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f":{int(server.stdout.readline())}"
        server.terminate()


@pytest.mark.parametrize(
    ("pointer", "rotation", "later"),
    [
        *((pointer, rotation, []) for pointer in ("mouse", "multitouch") for rotation in (0, 90, 180, 270)),
        ("single-touch", "auto", []),
        ("multitouch", 0, ["later"]),
        ("multitouch", "auto", ["later"]),
    ],
)
def test_a_tap_in_each_corner_lands_once_on_what_is_shown_there(
    python, display, tmp_path, pointer, rotation, later
):
    program = "-m", "tests.hardware.host.corners"
    seen = json.loads(python(*program, pointer, rotation, tmp_path, *later, DISPLAY=display))
    quarter_turns = 1 if rotation == "auto" else rotation // 90
    turned_clockwise = [list(COLOURS)[corner - quarter_turns] for corner in range(4)]
    assert seen["size"] == ([HEIGHT, WIDTH] if quarter_turns % 2 else [WIDTH, HEIGHT])
    assert seen["shown"] == turned_clockwise
    assert seen["hit"] == turned_clockwise
