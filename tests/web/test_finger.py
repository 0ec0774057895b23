"""Nothing new comes up under a finger, on the smallest phone. The page's clock moves only when told to."""

import pytest

from companion.kotatsu.events import Choose, Offer
from companion.pad.events import Score
from companion.pancake.events import Play
from tests.flow.evening import NAMES
from tests.gallery.pad import start
from tests.web.browser import SMALL_PHONE

BUTTONS = """() => [...document.querySelectorAll("button:enabled, summary")]
    .filter((one) => one.checkVisibility())
    .map((one) => [one.ariaLabel ?? one.innerText, one.getBoundingClientRect().toJSON()])"""


@pytest.fixture
def seated(browsers):
    return lambda table, *names: browsers.open(table, *names, size=SMALL_PHONE, stopped_clock=True)


def touch(phone, point, *, after):
    phone.page.evaluate(f"window.skipped += {after * 1000}")
    phone.page.touchscreen.tap(*point)
    phone.settle()
    phone.is_up_to_date()


def box_of(phone, button):
    phone.is_up_to_date()
    button.scroll_into_view_if_needed()
    return button.evaluate("(one) => one.getBoundingClientRect().toJSON()")


def middle(*boxes):
    """Of what they share, if a finger fits there."""
    left, top = (max(box[side] for box in boxes) for side in ("left", "top"))
    right, bottom = (min(box[side] for box in boxes) for side in ("right", "bottom"))
    return min(right - left, bottom - top) > 6 and ((left + right) / 2, (top + bottom) / 2)


def lying_in(phone, box):
    return {name: point for name, now in phone.page.evaluate(BUTTONS) if (point := middle(box, now))}


def double_tap(phone, button):
    """The second tap is tried on everything that has come up there. Returns what those were called."""
    box = box_of(phone, button)
    touch(phone, middle(box), after=2)
    come_up = lying_in(phone, box)
    for number, point in enumerate(come_up.values()):
        touch(phone, point, after=0 if number else 0.45)
    return list(come_up)


def test_no_card_key_tapped_twice_takes_its_card_back(served, seated):
    table = served().start_pancake(NAMES[:3], hand=6).turn_on()
    ben = seated(table, "Ben")
    table.cards("red 1", "red 2", "red 3")
    table.tap("seat:1")
    table.cards("blue 4")
    for card in ("blue 2", "blue 7"):
        ben.tap("blue")
        assert any("Take back" in one for one in double_tap(ben, ben.button(card)))
        assert [(event.seat, event.card.value) for event in table.events[4:]] == [(2, int(card[-1]))]
        table.tap("undo")


def test_a_tricks_last_card_tapped_twice_does_not_lead_the_next(served, browsers):
    table = served().start_pancake(NAMES[:3], hand=6).turn_on()
    chie = browsers.open(table, "Chie", stopped_clock=True)
    table.cards("red 1", "red 2", "red 3")
    table.tap("seat:1")
    table.cards("blue 4", "blue 5")
    double_tap(chie, chie.button("blue 9"))
    assert [event.seat for event in table.events if isinstance(event, Play)] == [1, 2, 3]


def test_a_leave_just_after_the_reveal_is_not_the_tile(served, seated):
    table = served().start_kotatsu().turn_on()
    aki = seated(table, "Aki")
    aki.tap("9")
    leave = box_of(aki, aki.button("Leave"))
    aki.page.evaluate("window.skipped += 5000")
    table.tap("count")
    table.wait(8)
    aki.is_up_to_date()
    tile, point = next(one for one in lying_in(aki, leave).items() if one[0].isdigit())
    touch(aki, point, after=0.4)
    assert [type(event) for event in table.events] == [Offer, Choose] and "did not count" in aki.text
    touch(aki, point, after=0.3)
    assert table.events[2].value == int(tile)


@pytest.mark.parametrize("names", [("Aki",), ("Aki", "Ben")])
def test_a_double_tap_on_ok_hits_neither_a_language_nor_a_second_seats_keys(served, seated, names):
    table = start(served(), NAMES[:3]).turn_on()
    phone = seated(table, *names)
    phone.tap("7")
    come_up = double_tap(phone, phone.button("OK"))
    assert come_up
    assert table.events == [Score(1, 7)] and phone.page.get_attribute("html", "lang") == "en"
    assert not any(phone.texts("output"))


def test_a_fast_run_on_keys_that_stay_put_loses_nothing(served, seated):
    table = start(served(), NAMES[:3]).turn_on()
    aki = seated(table, "Aki")
    for number, key in enumerate(("1", "1", "1", "2", "Erase", "Erase", "0", "0", "OK")):
        touch(aki, middle(box_of(aki, aki.button(key))), after=0.12 if number else 2)
    assert table.events == [Score(1, 1100)]


def test_a_colour_and_its_value_can_be_tapped_in_one_movement(served, seated):
    table = served().start_pancake(NAMES[:3], hand=6).turn_on()
    aki = seated(table, "Aki")
    for number, key in enumerate(("red", "blue", "blue 3")):
        touch(aki, middle(box_of(aki, aki.button(key))), after=0.15 if number else 2)
    assert [(event.card.colour, event.card.value) for event in table.events] == [("blue", 3)]
