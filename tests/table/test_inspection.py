"""The screen test would pass on anything if it could not see these faults."""

import pytest

from tests.table.inspection import faults
from ui.screens.box import Box
from ui.screens.primitives import Icon, Panel, Spot, Text, facing
from ui.screens.theme import LINE
from ui.screens.widgets import name_text

SHEET, BOX = Box(0, 0, 800, 480), Box(100, 100, 200, 60)
FAULTY = {
    "cut off": [Text(BOX, "far too many words " * 9)],
    "too small": [Text(BOX, "rather too many words for this small box")],
    "name too small": [name_text(BOX.centred(44, 30), "Maximilianus", 21)],
    "faint": [Text(BOX, "Aki", colour=LINE)],
    "under 'Ben'": [Text(BOX, "Aki"), facing(BOX, 1, lambda box: [Text(box, "Ben")])],
    "under 'Panel'": [Text(BOX, "Aki"), Panel(BOX, LINE)],
    "over an icon": [Icon(BOX, "star"), Text(BOX, "Aki")],
    "hard to tap": [Spot(BOX.centred(200, 40), "next")],
    "targets overlap": [Spot(BOX, "next"), Spot(BOX.moved(190, 0), "back")],
}


@pytest.mark.parametrize("fault", FAULTY)
def test_each_kind_of_fault_is_found(fault):
    assert fault in {found.split(":")[0] for found in faults(FAULTY[fault], SHEET, 1)}


def test_text_that_collides_only_in_large_print_is_found_there():
    words = [Text(BOX, "Total"), Text(BOX.moved(52, 0), "Total")]
    assert not list(faults(words, SHEET, 1))
    assert list(faults(words, SHEET, 1, large_print=True)) == ["under 'Total': 'Total'"]
