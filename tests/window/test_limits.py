"""No screen is too much for the mesh or the atlas."""

import pytest
from PIL import ImageChops

from tests.window.test_pictures import SHEET, TOLERANCE, difference, reference, shapes, turned, words
from ui.screens.box import Box
from ui.screens.primitives import Group, Icon, Panel, Text
from ui.window.atlas import Atlas, AtlasFull
from ui.window.raster import Bitmap


def test_an_ordinary_screen_is_one_mesh(window):
    window.show([*words(), *shapes(), *turned()])
    assert len(window.stage.meshes) == 1


def test_more_quads_than_a_mesh_can_index_are_all_drawn_in_order(window):
    cells = SHEET.grid(100, 80)
    picture = window.show(Panel(cell, colour, 0) for colour in (0xFF0000, 0x0000FF) for cell in cells)
    assert picture.getcolors() == [(800 * 480, (0, 0, 255))]
    assert len(window.stage.meshes) > 1
    assert difference(window.show(shapes()), reference("shapes")) <= TOLERANCE
    assert len(window.stage.meshes) == 1


def test_nothing_is_left_of_the_last_screen_on_an_empty_one(window):
    window.show(shapes())
    assert window.show([]).getcolors() == [(800 * 480, (255, 255, 255))]


def test_a_full_atlas_is_emptied_and_no_stale_sprite_is_drawn(window, monkeypatch):
    first = window.show(words())
    emptied, clear = [], Atlas.clear
    monkeypatch.setattr(Atlas, "clear", lambda atlas: (emptied.append(atlas), clear(atlas)))
    for level in range(40):
        picture = window.show([Icon(Box(0, 0, 300, 300), "square", level)])
        assert picture.getpixel((150, 150)) == (0, 0, level)
    assert len(emptied) >= 2
    assert window.show(words()) == first


def test_a_screen_that_needs_several_atlases_is_drawn_whole(window):
    """Forty large squares, each nearly hidden by the next, in a group that is turned."""
    squares = [Icon(Box(12 * level, 90, 300, 300), "square", level) for level in range(40)]
    picture = window.show([Group([Group(squares)], 2, SHEET.centre)]).rotate(180)
    assert len(window.stage.meshes) > 1
    seen = [picture.getpixel((x, 240)) for x in range(800)]
    assert list(dict.fromkeys(blue for red, _, blue in seen if not red)) == list(range(40))
    assert difference(window.show(words()), reference("words")) <= TOLERANCE
    assert len(window.stage.meshes) == 1


def test_what_no_atlas_could_hold_costs_only_itself(window, caplog):
    monster = Text(Box(0, 0, 9000, 200), "W" * 40, 96)
    assert not ImageChops.difference(window.show([monster, *shapes()]), window.show(shapes())).getbbox()
    assert "too large to draw" in caplog.text


@pytest.mark.parametrize("size", [(65, 1), (1, 65)])
def test_the_atlas_refuses_a_bitmap_larger_than_itself(size):
    with pytest.raises(AtlasFull):
        Atlas(64).sprite(Bitmap, *size, bytes(4 * 65))
