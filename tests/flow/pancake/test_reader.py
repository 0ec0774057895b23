import pytest

from bench.simulated_reader import Simulator
from companion.pancake.events import Card, Last, Play, Uncover
from hardware.pn532 import driver
from tests.flow.evening import example
from tests.flow.tags import card_of, learn_card, tile_of
from tests.hardware.bench import eventually
from ui.games.pancake.players import tap_card


@pytest.fixture
def reader(monkeypatch):
    monkeypatch.setattr(driver, "POLL_PAUSE", 0.001)
    monkeypatch.setattr(driver, "RETRY_PAUSE", 0.01)
    with Simulator() as simulator:
        yield simulator


def once_the_reader_is(table, state):
    eventually(lambda: table.rig.status.reader == state)
    table.step()


def lay(table, reader, uid):
    reader.place(uid)
    reader.wait_for_polls(3)
    table.step()


def test_a_whole_round_is_played_from_the_reader_with_an_unplugging_in_the_middle(evening, reader):
    match, result = example("pancake-short")
    table = evening(reader_port=reader.port).start_pancake(hand=6, rounds=1)
    once_the_reader_is(table, "ready")
    for number, event in enumerate(match.log.events):
        if number == 8:
            reader.unplug()
            once_the_reader_is(table, "lost")
            assert "No reader" in table.texts()
            reader.remove()
            reader.replug()
            once_the_reader_is(table, "ready")
        if not hasattr(event, "card"):
            table.enter(event)
            continue
        uid = f"04A1B2C3D4E5{number:02X}"
        if number % 2:
            learn_card(table.tags, uid, event.card)
        if f"seat:{event.seat}" in table.controls():
            table.press(event.seat) if isinstance(event, Play) else table.tap(f"seat:{event.seat}")
        lay(table, reader, uid)
        if not number % 2:
            assert table.title == "A new tag: which card is this?"
            tap_card(table, event.card)
            assert card_of(table.tags, uid) == event.card
        elif "overrule" in table.controls():
            table.tap("overrule")
        if isinstance(event, Last) and len(table.events) == number:
            table.tap(f"onto:{event.seat}:{event.tower}")
    assert table.events == match.log.events
    assert {str(total) for total in result["totals"]} <= set(table.texts())


@pytest.fixture
def table(evening):
    table = evening().start_pancake(hand=7)
    table.cards("yellow 5", "green 2", "green 3")
    for uid, card in {"A": ("red", 4), "B": ("blue", 4), "C": ("red", 9), "D": ("green", 7)}.items():
        learn_card(table.tags, uid, Card(*card))
    return table


def test_a_tag_counts_once_a_trick_and_again_after_undo(table):
    for uid in "ACA":
        table.hold_up(uid)
    assert len(table.events) == 5
    assert "That card is in already" in table.texts()
    table.tap("undo")
    table.hold_up("C")
    assert table.events[-1] == Play(2, Card("red", 9))


def test_a_card_tapped_during_a_chance_waits_for_the_move_and_what_it_uncovers(table):
    for uid in "ABC":
        table.hold_up(uid)
    assert table.title == "Pancake chance for Ben!"
    table.tap("tower:1:1")
    table.hold_up("D")
    assert table.events[-2:] == [Uncover(1, Card("green", 7)), Play(3, Card("red", 9))]


def test_a_phone_is_refused_kindly(table):
    table.hold_up("08112233", random=True)
    assert any("phone" in text for text in table.texts())
    assert (len(table.events), table.store.tags().get("08112233")) == (3, None)


def test_a_deck_is_taught_in_order_and_a_tag_can_be_fixed_or_forgotten(evening):
    table = evening()
    table.tap("menu", "settings", "tags", "deck")
    for uid in "AAB":
        table.hold_up(uid)
    table.cards("blue 7")
    table.hold_up("C")
    assert [card_of(table.tags, uid) for uid in "ABC"] == [Card("red", 1), Card("red", 2), Card("blue", 7)]
    table.tap("ok")
    table.hold_up("A")
    table.tap("card", "card:green:3")
    assert "This tag is the card green 3." in table.texts()
    table.tap("tile")
    table.type_number(7)
    assert tile_of(table.tags, "A") == 7
    table.tap("forget")
    assert set(table.store.tags()) == {"B", "C"}


def test_a_card_of_this_trick_does_not_count_again_after_a_restart(table):
    table.hold_up("A")
    table.restart()
    table.hold_up("A")
    assert (len(table.events), table.view.prompt.alert) == (4, "That card is in already")
