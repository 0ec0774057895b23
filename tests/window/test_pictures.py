"""Each kind of primitive against a reference picture. REMAKE_PICTURES=1 makes them anew: look at them."""

import os
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageFilter

from tests.window.installed_fonts import PYPI
from ui.screens.box import Box
from ui.screens.primitives import Flight, Group, Icon, Modules, Panel, Stroke, Text, facing

REFERENCE = Path(__file__).with_name("reference")
DARK, RED, BLUE, PALE = 0x302010, 0xB02030, 0x2050A0, 0xF0E0C0
SHEET = Box(0, 0, 800, 480)
TILE = 16
TOLERANCE = 14
"""The mean difference in a tile, of 255. Another rasteriser's edges pass, and a missing digit does not."""


def words():
    yield Text(Box(20, 10, 760, 80), "Aki leads 1234567890", 64, DARK)
    for box, align in zip(Box(20, 100, 760, 40).columns(3), ("left", "centre", "right"), strict=True):
        yield Panel(box.inset(2), PALE, 6)
        yield Text(box, f"To the {align}", 24, RED, align)
    yield Text(Box(20, 150, 760, 40), "Lighter type, with Zoë, Łukasz and Ольга", 28, BLUE, bold=False)
    yield Text(Box(20, 200, 760, 60), "こたつから出たくない、パンケーキ", 44, DARK)
    yield Text(Box(20, 280, 240, 110), "A sentence that wraps onto three even lines", 24, DARK, lines=3)
    yield Text(Box(290, 280, 220, 40), "It shrinks until it fits its box", 34, DARK)
    yield Text(Box(540, 280, 240, 40), "[b]{x}[/b] %s", 28, DARK)


def shapes():
    for box, shape in zip(Box(20, 20, 760, 120).columns(4), ("heart", "star", "ring", "tick"), strict=True):
        yield Icon(box, shape, RED)
    yield Icon(Box(20, 160, 16, 16), "diamond", BLUE)
    yield Panel(Box(60, 160, 200, 50), PALE, 12, DARK, 3)
    yield Panel(Box(60, 230, 200, 220), BLUE, 30)
    yield Panel(Box(280, 160, 60, 60), DARK, 0)
    yield Stroke((300, 440), (520, 250), RED, 6)
    yield Stroke((300, 260), (520, 300), DARK, 2.5)
    yield Modules(Box(560, 220, 200, 200), (b"\1\0\1\1", b"\0\1\0\0", b"\1\1\0\1", b"\0\0\0\1"))


def seat(box):
    yield Panel(box.inset(4), PALE, 12, DARK)
    top, rest = box.inset(12).cut_top(60)
    yield Text(top, "Chie 47", 34, DARK)
    yield Icon(rest.cut_left(70)[0], "triangle", BLUE)


def turned():
    return [facing(box, quarters, seat) for quarters, box in enumerate(SHEET.grid(2, 2))]


def names():
    everyone = ("محمد عبدالله", "שרה כהן", "น้ำผึ้ง", "लक्ष्मी प्रिया", "髙﨑 김민수", "Mia 🥞👍🏽🇯🇵")
    for box, name in zip(SHEET.inset(20).rows(6), everyone, strict=True):
        yield Text(box, f"{name} takes 12", 44, DARK, "left")


def difference(one, other):
    blurred = (picture.filter(ImageFilter.BoxBlur(1)) for picture in (one, other))
    return max(most for _, most in ImageChops.difference(*blurred).reduce(TILE).getextrema())


def reference(name):
    return Image.open(REFERENCE / f"{name}.png").convert("RGB")


@pytest.mark.parametrize("scene", [words, shapes, turned, names])
def test_primitives_look_as_they_should(window, scene, tmp_path):
    picture = window.show(scene())
    picture.save((REFERENCE if "REMAKE_PICTURES" in os.environ else tmp_path) / f"{scene.__name__}.png")
    assert difference(picture, reference(scene.__name__)) <= TOLERANCE, f"see {tmp_path}"


@pytest.mark.parametrize(("scene", "index"), [(words, -1), (shapes, 4), (shapes, -2)])
def test_the_tolerance_lets_no_small_thing_go_missing(window, scene, index):
    primitives = list(scene())
    del primitives[index]
    assert difference(window.show(primitives), reference(scene.__name__)) > TOLERANCE


def test_the_fallback_fonts_do_not_pass_for_m_plus(window, only_fonts):
    only_fonts(PYPI)
    picture, expected = window.show(words()), reference("words")
    for line in ((0, 10, 800, 90), (0, 150, 800, 190), (0, 200, 800, 260)):
        assert difference(picture.crop(line), expected.crop(line)) > TOLERANCE


def test_a_flipped_screen_is_the_same_picture_upside_down(window):
    assert difference(window.show(turned(), flipped=True).rotate(180), reference("turned")) <= TOLERANCE


def test_a_dimmed_screen_is_the_same_picture_darker(window):
    darker = reference("shapes").point(lambda level: level * 0.3)
    assert difference(window.show(shapes(), dimmed=True), darker) <= TOLERANCE


def test_a_flight_goes_from_its_offset_to_its_place_and_vanishes(window):
    square = Panel(Box(600, 300, 40, 40), DARK, 0)

    def place(picture):
        return ImageChops.invert(picture).getbbox()

    assert place(window.show([Flight((Group([square]),), (-400, -200))])) == (200, 100, 240, 140)
    window.now += 0.2
    assert place(window.picture()) == (400, 200, 440, 240)
    window.now += 0.21
    assert place(window.picture()) is None
