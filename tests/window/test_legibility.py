import pytest
from PIL import ImageChops

from ui.screens.box import Box
from ui.screens.legibility import turns_into_another
from ui.screens.primitives import Text, facing
from ui.screens.theme import INK, MUTED

BOX = Box(300, 140, 200, 200)


def ink(picture):
    return ImageChops.invert(picture).getbbox()


@pytest.mark.parametrize("number", ["6", "9", "+6", "-9", "16", "91", "66", "68", "98", "106"])
def test_these_read_as_another_number_upside_down(number):
    assert turns_into_another(number)


@pytest.mark.parametrize("text", ["8", "11", "26", "60", "69", "96", "Round 6", "6点", ""])
def test_these_do_not(text):
    assert not turns_into_another(text)


def test_lying_flat_a_six_has_a_line_under_it_whichever_way_it_faces(window):
    def six(quarters):
        return [facing(BOX, quarters, lambda box: [Text(box, "6", 64)])]

    left, top, right, bottom = ink(window.show(six(0)))
    flat = window.show(six(0), flat=True)
    line = flat.crop((left + 2, bottom + 5, right - 2, bottom + 8))
    assert [colour for _, colour in line.getcolors()] == [tuple(INK.to_bytes(3, "big"))]
    assert ink(flat)[1] == top
    assert window.show(six(2), flat=True).rotate(180) == flat


def test_the_line_stays_inside_a_box_that_the_number_fills(window):
    low = BOX.centred(200, 46)
    _, top, _, bottom = ink(window.show([Text(low, "9", 44)], flat=True))
    assert low.y <= top and bottom < low.bottom


def test_other_numbers_are_left_alone(window):
    seven = [Text(BOX, "7", 64)]
    assert window.show(seven, flat=True) == window.show(seven)


def test_large_print_is_larger_and_darker_and_can_be_turned_off_again(window):
    words = [Text(BOX, "Total", 16, MUTED)]
    usual, large = window.show(words), window.show(words, large_print=True)
    assert ink(large)[2] - ink(large)[0] > 1.25 * (ink(usual)[2] - ink(usual)[0])
    assert large.convert("L").getextrema()[0] < 0.7 * usual.convert("L").getextrema()[0]
    assert window.show(words) == usual
