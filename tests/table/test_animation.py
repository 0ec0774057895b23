from kivy.base import EventLoop
from kivy.core.window import Window
from kivy.graphics.opengl import GL_RGB, GL_UNSIGNED_BYTE, glReadPixels


def frame(table, after):
    table.wait(after)
    EventLoop.idle()
    Window.dispatch("on_draw")
    return hash(glReadPixels(0, 0, *Window.size, GL_RGB, GL_UNSIGNED_BYTE))


def win_a_trick(evening):
    table = evening().start_pancake(hand=9)
    table.cards("yellow 5", "green 2", "green 3", "red 4", "red 5", "red 6")
    return table


def test_a_won_trick_flies_to_its_tower_and_then_all_is_still(evening):
    table = win_a_trick(evening)
    assert len({frame(table, after) for after in (0.1, 0.1, 0.1, 1)}) == 4
    table.wait(1)
    assert not Window.canvas.needs_redraw


def test_a_card_is_taken_in_mid_flight(evening):
    table = win_a_trick(evening)
    frame(table, 0.1)
    table.touch(*table.position("card:blue:1"))
    assert len(table.events) == 7
    assert frame(table, 0.05) == frame(table, 0.05)
