"""What the table is told to do with Bear's real cards, and when that goes."""

import pytest

from companion.correction import Correction
from companion.pancake.events import Card, Open, Play
from tests.flow.computer.dealer import Dealer, start_pancake, to_do, uid
from ui.flow.computer.seats import ComputerSeats
from ui.games.pancake.computer import seats as pancake_seats
from ui.games.pancake.computer.views import HandEntry
from ui.pages.corrections.correcting import CorrectionPage
from ui.screens.primitives import spot_at
from ui.web.shared_view import shared_view

OPENING = ("yellow 1", "yellow 2", "yellow 3")


def card(name):
    colour, value = name.split()
    return Card(colour, int(value))


@pytest.fixture(autouse=True)
def _bear_stacks_its_first_three(monkeypatch):
    decide = pancake_seats.decide

    def deciding(known, level, seed):
        if not known.view.tops[known.seat - 1]:
            return pancake_seats.Opening(known.held[:3])
        return (yield from decide(known, level, seed))

    monkeypatch.setattr(pancake_seats, "decide", deciding)
    monkeypatch.setattr(ComputerSeats, "seed", lambda _self, ask: str(ask))


def dealt(table, *hand, tagged=False, rounds=2):
    """Bear is seat 3, and holds these once it has stacked its tower. Aki is to lead."""
    start_pancake(table, hand=3 + len(hand), rounds=rounds)
    deal(table, *hand, tagged=tagged)
    table.tap("moved")
    return table


def deal(table, *hand, tagged=False):
    if tagged:
        Dealer(table, tagged=True)
    for name in (*OPENING, *hand):
        table.hold_up(uid(card(name))) if tagged else table.cards(name)
    table.cards("red 8", "blue 2")
    table.wait(2)


def correct(table, old, new):
    at = next(n for n, event in enumerate(table.events) if getattr(event, "card", None) == card(old))
    table.game.replace_event(at, type(table.events[at])(table.events[at].seat, card(new)))
    table.step()


def held(table):
    return {f"{one.colour} {one.value}" for one in table.game.controller.computer.hand(3).known(()).held}


def test_the_tower_waits_for_as_long_as_it_takes_and_no_key_comes_up_under_done(evening):
    table = start_pancake(evening(), hand=6)
    deal(table, "red 9", "green 1", "green 9")
    table.wait(600)
    assert to_do(table) == ["Stack Bear's yellow 1, then yellow 2, with yellow 3 on top."]
    spot = table._spot("moved").box.centre
    table.tap("moved")
    assert spot_at(spot, table.primitives) is None and not to_do(table) and len(table.events) == 3


def test_a_run_is_one_list_that_is_drawn_once_and_outlasts_a_power_cut(evening):
    table = dealt(evening(), "green 4", "blue 1", "blue 3")
    table.cards("green 5", "red 4")
    table.wait(600)
    table.restart()
    play, move, stack = said = to_do(table)
    assert play == "Play Bear's green 4."
    assert move in (
        "Itadaki! Move blue 2 from Ben's tower 1 onto Bear's tower 1.",
        "Sashiage! Move yellow 3 from Bear's tower 1 onto Ben's tower 1.",
    )
    assert stack == "Stack the trick clockwise for Aki, with Ben's card on top."
    assert [text for text in table.texts() if text in said] == said


def test_a_move_is_not_shown_by_the_next_card_but_any_button_says_done(evening):
    table = dealt(evening(), "green 4", "blue 1", "blue 3")
    table.cards("green 5", "red 4")
    table.press(1)
    assert to_do(table) and "card:red:1" not in table.controls()
    table.press(2)
    assert not to_do(table) and "card:red:1" in table.controls()


def test_the_next_card_shows_that_bears_was_played_so_it_costs_no_tap(evening):
    table = dealt(evening(), "green 2", "blue 1", "blue 3")
    key = table.position("card:red:1")
    table.cards("green 5", "red 4")
    assert to_do(table)[0] == "Play Bear's green 2." and table.position("card:red:1") == key
    table.cards("red 1")
    assert not to_do(table) and table.events[-1] == Play(1, card("red 1"))


def test_bear_does_not_take_the_first_lead_from_a_person(evening):
    table = start_pancake(evening(), hand=5, rounds=3)
    Dealer(table).play(until=lambda: table.game.round == 2 and table.game.state.phase.name == "PLAY")
    table.wait(600)
    assert table.title == "Does Bear lead?" and isinstance(table.events[-1], Open)
    table.tap("go-on")
    assert to_do(table)[0].startswith("Play Bear's")


def test_one_undo_says_all_that_it_takes_back(evening):
    table = dealt(evening(), "green 9", "blue 1", "blue 3")
    table.cards("green 5", "red 4")
    lead = to_do(table)[-1].removeprefix("Play Bear's ")[:-1]
    table.tap("moved", "undo", "confirm")
    assert to_do(table) == [
        f"Put Bear's {lead} back in its hand.",
        "Unstack the trick that Bear took. Aki's card is on top.",
        "Put Bear's green 9 back in its hand.",
    ]
    table.tap("moved")
    assert table.title == "Ben, tap the card you played"


def test_a_trick_that_is_yet_to_be_stacked_is_no_secret(evening):
    table = dealt(evening(), "green 9", "blue 1", "blue 3")
    table.cards("green 5", "red 4")
    table.wait(2)
    table.tap("undo")
    assert to_do(table)[-1] == "If it is not so already: Put Bear's green 9 back in its hand."


def test_after_a_corrected_lead_bear_takes_its_card_back_and_follows(evening):
    table = dealt(evening(), "red 9", "green 1", "green 9")
    table.cards("green 5", "yellow 4")
    assert to_do(table)[0] == "Play Bear's green 9."
    table.tap("moved")
    correct(table, "green 5", "red 5")
    assert to_do(table)[2:4] == ["Put Bear's green 9 back in its hand.", "Play Bear's red 9."]
    assert table.events[5] == Play(3, card("red 9")) and not table.game.state.revokes
    corrected = table.events[:]
    table.tap("moved", "undo")
    assert table.events[3] == Play(1, card("green 5")) and "Play Bear's green 9." in to_do(table)
    table.tap("redo")
    assert table.events == corrected


def test_a_secret_card_goes_back_before_another_is_counted(evening):
    table = dealt(evening(), "green 1", "blue 1", "blue 3", "red 2", tagged=True)
    table.cards("green 5", "yellow 4")
    assert to_do(table)[0] == "Play Bear's 1st card, green 1."
    correct(table, "green 5", "red 5")
    assert to_do(table)[1:3] == [
        "If it is not so already: Put Bear's green 1 back face down, as its 1st card.",
        "Play Bear's 4th card, red 2.",
    ]


def test_a_correction_that_leaves_bears_card_legal_moves_nothing(evening):
    table = dealt(evening(), "green 1", "blue 1", "blue 3")
    table.cards("green 5", "yellow 4")
    table.wait(2)
    table.tap("moved")
    correct(table, "green 5", "green 6")
    assert not to_do(table) and len(table.events) == 6


def test_bear_is_not_accused_over_a_trick_that_people_have_played_on_from(evening):
    table = dealt(evening(), "green 1", "red 2", "blue 1", "blue 3")
    table.cards("green 5", "yellow 4")
    table.wait(2)
    table.cards("red 6")
    correct(table, "green 5", "red 5")
    table.cards("red 7")
    assert to_do(table)[0] == "Play Bear's red 2." and not table.game.controller.alert()


def test_a_trick_that_another_won_is_taken_back_to_their_lead(evening):
    table = dealt(evening(), "green 1", "red 2", "blue 1", "blue 3")
    table.cards("green 5", "green 4")
    table.wait(2)
    table.cards("red 6")
    correct(table, "green 4", "green 8")
    assert to_do(table) == [
        "Aki, take back the card that you played.",
        "Unstack the trick that Aki took. Ben's card is on top.",
        "Stack the trick clockwise for Ben, with Bear's card on top.",
    ]


@pytest.mark.parametrize("tagged", [False, True])
@pytest.mark.parametrize(
    ("real", "left"),
    [("blue 8", {"red 1", "red 2"}), ("red 1", {"blue 7", "red 2"})],
    ids=["misread", "misplayed"],
)
def test_bears_corrected_card_is_the_one_that_has_left_its_hand(evening, tagged, real, left):
    table = dealt(evening(), "blue 7", "red 1", "red 2", tagged=tagged)
    table.cards("blue 10", "blue 9")
    table.wait(2)
    table.tap("moved")
    correct(table, "blue 7", real)
    assert held(table) == left and not to_do(table)
    table.tap("undo")
    assert held(table) == {"red 1", "red 2"} and not to_do(table)


def test_deleting_an_earlier_round_leaves_bear_its_hand_and_the_list(evening):
    table = start_pancake(evening(), hand=6, rounds=3)
    table.tap("menu", "tally", "value:5", "next", "value:6", "next", "value:7", "finish", "next")
    deal(table, "red 9", "green 1", "green 9")
    before = held(table), to_do(table)
    CorrectionPage(table.game, Correction.deleting_round(table.game.match.log, 0)).go_on()
    assert (table.game.round, held(table), to_do(table)) == (0, *before)
    table.tap("undo")
    assert (table.game.round, held(table), to_do(table)) == (1, *before)
    assert not isinstance(table.view.prompt.body, HandEntry)


def test_a_rematch_starts_with_nothing_to_put_back(evening):
    table = start_pancake(evening(), hand=5, rounds=1)
    Dealer(table).play()
    table.tap("rematch")
    table.cards(*OPENING, "red 1", "red 2")
    assert not to_do(table)


@pytest.mark.parametrize("stored", [7, [7], [[0, 0, [["x", "play", 9, 0, [{"colour": "red", "value": 1}]]]]]])
def test_a_layout_that_makes_no_sense_is_forgotten(evening, stored):
    table = dealt(evening(), "blue 7", "red 1", "red 2")
    table.game.match.notes["pieces"] = stored
    table.store.save_notes(table.game.match)
    table.restart()
    assert not to_do(table) and table.title == "Aki, lead a card and tap it"


def test_a_question_never_hides_a_part_of_the_list(evening):
    table = dealt(evening(), "green 9", "blue 1", "blue 3")
    Dealer(table, tagged=True)
    table.cards("green 5")
    table.hold_up(uid(card("red 4")))
    whole = to_do(table)
    table.tap("card:red:4")
    table.press(1)
    assert table.view.prompt.must_reply and not {*whole} & {*table.texts()} and not to_do(table)
    table.tap("same")
    assert len(whole) == 3 and {*whole} <= {*table.texts()}


def test_letting_bear_lead_is_neither_where_done_was_nor_where_it_will_be(evening):
    table = start_pancake(evening(), hand=6)
    deal(table, "red 9", "green 1", "green 9")
    done = table._spot("moved").box.centre
    table = start_pancake(evening(), hand=5, rounds=3)
    Dealer(table).play(until=lambda: table.game.round == 2 and table.game.state.phase.name == "PLAY")
    table.wait(2)
    assert spot_at(done, table.primitives) is None
    lead = table._spot("go-on").box.centre
    table.tap("go-on")
    assert to_do(table) and spot_at(lead, table.primitives) is None


def test_a_double_tap_on_next_does_not_skip_the_rest_of_a_long_list(evening, monkeypatch):
    monkeypatch.setattr("ui.flow.pieces.real_pieces.ITEMS_A_PAGE", 1)
    table = dealt(evening(), "green 4", "blue 1", "blue 3")
    table.cards("green 5", "red 4")
    table.wait(2)
    _play, *rest = (item.text for item in table.game.pieces.on_show.items)
    for sentence in rest:
        table.double_tap("moved", gap=0.5)
        assert to_do(table) == [sentence]


def test_every_screen_says_that_the_cards_which_a_correction_took_back_are_asked_for_again(evening):
    table = dealt(evening(), "green 1", "red 2", "blue 1", "blue 3")
    table.cards("green 5", "green 4")
    table.wait(2)
    table.cards("red 6")
    correct(table, "green 4", "green 8")
    table.wait(2)
    said = "The correction took back the later cards. Play on from here, and tap each one again"
    assert said in table.texts() and said in repr(shared_view(table.game, None))
    table.tap("moved")
    assert table.title == "Ben, lead a card and tap it"
    table.cards("red 3")
    table.wait(2)
    assert said not in repr(shared_view(table.game, None))
