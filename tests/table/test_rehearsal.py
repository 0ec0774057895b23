"""The work that is moved out of a tap: painting made-up screens beforehand, and collecting garbage after."""

import gc
import weakref

import pytest
from kivy.base import EventLoop

from tests.flow.computer.dealer import start_kotatsu, start_pancake
from tests.flow.evening import NAMES, Evening
from tests.gallery import pad
from ui.window.main_loop import COLLECTIONS_A_FULL_ONE, YOUNG_OBJECTS, collect_garbage
from ui.window.rehearsal import Rehearsal
from ui.window.sized_font import SizedFont

STARTS = {
    "pancake": Evening.start_pancake,
    "pancake-with-bear": start_pancake,
    "kotatsu-with-bear": start_kotatsu,
    "pad": lambda table: pad.start(table, NAMES[:3]),
    "pad-alone-with-rows": lambda table: pad.start(table, NAMES[:1], round_names=["Coins"], rounds=1),
}


@pytest.fixture
def drawn_words(monkeypatch):
    words, draw = [], SizedFont.cropped_bitmap
    monkeypatch.setattr(
        SizedFont, "cropped_bitmap", lambda font, word, ink: words.append(word) or draw(font, word, ink)
    )
    return words


@pytest.mark.parametrize("start", STARTS.values(), ids=STARTS)
def test_a_rehearsal_shows_stores_and_sounds_nothing(evening, start):
    def everything():
        table.step()
        return table.view, table.store._database.connection.total_changes, table.sounds[:], table.events[:]

    start(table := evening())
    before, rehearsal = everything(), Rehearsal(table.app)
    rehearsal.follow()
    assert sum(iter(rehearsal.paint_next, False)) > 0
    assert everything() == before


def test_the_first_chance_of_a_game_has_its_words_ready(evening, drawn_words):
    table = evening()
    Rehearsal(table.app)
    table.start_pancake()
    for _turn in range(100):
        EventLoop.idle()
    table.cards("red 1", "blue 2", "green 3", "red 5")
    assert "chance" in drawn_words
    drawn_words.clear()
    table.cards("blue 5")
    assert table.title == "Pancake chance for Ben!" and "chance" not in drawn_words


def test_the_result_is_ready_by_the_time_that_the_last_scores_have_been_read(evening, drawn_words):
    table = evening()
    Rehearsal(table.app)
    table.start_kotatsu(supply=9).tap("offer:9", "touch", "turn", "tile:5")
    on_show = table.view
    EventLoop.idle()
    assert table.view == on_show and "win!" in drawn_words
    drawn_words.clear()
    table.tap("next")
    assert table.title == "Everyone shares the win!" and "win!" not in drawn_words


def test_garbage_of_any_age_is_collected_between_frames():
    class Circle:
        pass

    circle = Circle()
    circle.itself, seen = circle, weakref.ref(circle)
    gc.collect()
    del circle
    gc.disable()
    try:
        for _ in range(COLLECTIONS_A_FULL_ONE + 1):
            _young = [Circle() for _ in range(2 * YOUNG_OBJECTS)]
            collect_garbage()
            del _young
    finally:
        gc.enable()
    assert seen() is None
