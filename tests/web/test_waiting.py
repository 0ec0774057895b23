"""Whatever the game waits for, every phone and the TV say so, and anyone may do it for a computer seat."""

import json

from companion.events import End
from companion.kotatsu.events import Choose, Offer
from companion.log import Log
from companion.match import Match
from companion.pad import GAME
from companion.pad.events import PadRules, Score
from companion.pancake.events import Card, Play
from tests.flow.computer.dealer import start_kotatsu, start_pancake
from tests.flow.evening import NAMES
from tests.web.screens import Screens, found
from ui.web.messages import Asked, Fetch

HAND = ("red:1", "red:2", "red:3", "blue:4", "blue:5", "blue:6", "blue:7")


def listed(screen):
    blocks = screen.overview.get("blocks", ())
    return [item["text"] for block in blocks if block["type"] == "ToDoList" for item in block["items"]]


def with_phones(table, seats=(1, 2)):
    screens = Screens(table)
    return table, *(screens.join(seat) for seat in seats), screens.join()


def bear_has_opened(evening):
    table, aki, ben, tv = with_phones(start_pancake(evening()))
    aki.tap(*(f"hand1:{card}" for card in HAND), "card1:green:1")
    ben.tap("card2:green:2")
    table.wait(2)
    return table, aki, ben, tv


def shared_out(evening, *, seats=(1, 2, 3)):
    """Ben gets 4 of the 10, and the others 3 each."""
    table = evening().start_kotatsu()
    table.play_through([Offer(1, 10), Choose((2,))])
    table, aki, *others = with_phones(table, seats)
    aki.tap("tile1:4")
    return table, aki, *others


def test_bears_hand_is_dealt_from_a_phone(evening):
    table, aki, ben, tv = with_phones(start_pancake(evening()))
    assert tv.overview["title"] == "Deal Bear a hand, and tap in each card"
    aki.tap("hand1:red:1", "hand1:red:9")
    ben.tap("undeal2", "hand2:red:2")
    assert [one.card.value for one in table.game.pending.hands[0].cards] == [1, 2]
    assert "5 to go" in tv.overview["hint"]


def test_every_screen_has_the_list_until_one_phone_says_done(evening):
    table, aki, ben, tv = bear_has_opened(evening)
    table.wait(600)
    assert listed(aki) == listed(ben) == listed(tv) == [table.view.prompt.to_do.items[0].text]
    assert "card1" not in aki.controls and tv.overview["hint"] == "Anyone may tap Done"
    ben.tap("moved2")
    assert not listed(tv) and not table.view.prompt.to_do and "card1" in aki.controls


def test_an_early_card_does_not_take_the_list_away(evening):
    table, aki, ben, tv = bear_has_opened(evening)
    ben.tap("moved2")
    table.tap("seat:2")
    aki.tap("card1:blue:9")
    ben.tap("card2:blue:10")
    table.wait(600)
    assert listed(tv)[0].startswith("Play Bear's blue") and table.events[-1].seat == 3
    aki.tap("moved1")
    assert table.events[-1] == Play(1, Card("blue", 9))


def test_a_phone_takes_its_card_back_though_bear_has_followed(evening):
    table, aki, ben, tv = bear_has_opened(evening)
    ben.tap("moved2")
    table.cards("blue 10", "blue 9")
    table.wait(2)
    assert "undo1" not in aki.controls
    ben.tap("undo2")
    assert table.events[-1] == Play(1, Card("blue", 10)) and "back in its hand" in listed(tv)[-1]


def test_after_falling_behind_a_phone_counts_and_scores_for_bear(evening):
    table, aki, ben, tv = bear_has_opened(evening)
    ben.tap("moved2")
    table.tap("behind")
    assert tv.overview["hint"] == "Lay Bear's cards face up, and play them too"
    ben.tap("for3-point2")
    aki.tap("score1", "value1:5", "done1")
    ben.tap("value2:6", "value2:1", "done2")
    assert tv.overview["hint"] == "Anyone may count for Bear"
    aki.tap("for3-tops-value1:7", "for3-tops-value1:2", "for3-tops-value1:3", "for3-tops-done1")
    assert table.game.state.totals == (6, 9, 16)


def test_a_phone_lets_bear_lead_and_any_button_leaves_the_scores(evening):
    table, aki, ben, tv = with_phones(start_kotatsu(evening(), 50))
    table.tap("seat:2", "offer:6", "touch", "turn", "tile:3")
    table.wait(5)
    assert "Bear: press your button" not in table.texts() and "or press any button" in table.texts()
    aki.tap("go-on1")
    table.wait(2)
    assert any(sentence.startswith("Put out") for sentence in listed(tv))
    ben.tap("moved-rest2")
    assert not any(sentence.startswith("Put out") for sentence in listed(tv)) and "choice1" in aki.controls


def test_a_phones_done_clears_only_its_own_oranges(evening):
    table, aki, ben, chie, tv = shared_out(evening)
    table.tap("next", "its-tile:1", "tile:8")
    ben.tap("moved2")
    assert tv.overview["hint"] == "Waiting for Aki and Chie"
    assert [sentence.split()[0] for sentence in listed(tv)] == ["Aki", "Chie"]
    aki.tap("moved1")
    chie.tap("moved3")
    assert not listed(tv) and table.title.startswith("Ben, put out oranges")


def test_a_tile_taken_back_and_entered_again_tells_everyone_what_they_should_hold(evening):
    _table, aki, ben, _chie, _tv = shared_out(evening)
    aki.tap("undo1", "tile1:2")
    assert "Ben should have 2 oranges in all." in listed(ben)


def test_oranges_wait_for_a_player_who_is_away_and_cost_no_tap(evening):
    table, aki, ben, chie, tv = shared_out(evening)
    table.tap("next")
    ben.tap("offer2:5")
    table.wait(600)
    assert listed(chie) == ["Aki takes 3 oranges, and then has 3.", "Chie takes 3 oranges, and then has 3."]
    for seat, phone in enumerate((aki, ben, chie), 1):
        phone.tap(f"choice{seat}:0")
    table.wait(5)
    assert table.game.state.leavers == () and not listed(tv)


def test_those_with_no_phone_are_still_told_when_a_phone_starts_the_next_round(evening):
    table, _aki, ben, _tv = shared_out(evening, seats=(1, 2))
    ben.tap("offer2:5")
    assert "Still to pick up: Aki and Chie take 3 each" in table.texts()


def test_the_next_leads_phone_says_what_they_get(evening):
    _table, _aki, ben, *_others = shared_out(evening)
    assert "Ben, you get 4 oranges" in found(ben.shown["own"], "text")
    assert ben.overview["hint"].endswith("Ben leads next")


def in_tricks(evening):
    table, aki, ben, chie, _tv = with_phones(evening().start_pancake(hand=7), (1, 2, 3))
    table.cards("red 1", "red 2", "red 3", "blue 5")
    return table, aki, ben, chie


def test_a_card_can_be_put_right_from_its_phone_after_an_early_card_has_closed_the_trick(evening):
    table, _aki, ben, chie = in_tricks(evening)
    chie.tap("card3:blue:7")
    ben.tap("card2:blue:6")
    assert table.game.state.round.tricks == 1 and "undo3" in chie.controls
    ben.tap("change2:blue:9")
    assert table.events[4] == Play(2, Card("blue", 9)) and table.game.state.turn == 2


def test_after_falling_behind_only_a_counted_point_can_be_taken_back(evening):
    table, _aki, ben, _chie = in_tricks(evening)
    table.cards("green 5")
    table.tap("tower:1:1", "behind")
    assert "less2" not in ben.controls
    ben.tap("point2", "less2")
    assert "less2" not in ben.controls


def test_the_lead_moves_on_after_a_round_that_fell_behind_before_its_first_card(evening):
    table = evening().start_pancake()
    table.cards("red 1", "red 2", "red 3")
    table.tap(
        "behind", "tally", "value:5", "value:1", "next", "value:6", "value:1", "next", "value:7", "finish"
    )
    assert "Ben: press your button" in table.texts()
    assert Screens(table).join().overview["hint"].startswith("Ben leads next")


def finished_pad_game(evening):
    log = Log(GAME, 2, PadRules(title="Ticket/to: Ride"), [Score(1, 5), Score(2, 5)])
    table = evening().take_up(Match("game", NAMES[:2], log))
    table.game.enter(End())
    table.step()
    return table


def test_the_tv_says_that_the_table_is_breaking_a_tie(evening):
    table, tv = with_phones(finished_pad_game(evening), ())
    table.tap("winner")
    assert tv.overview["title"] == "Who wins the tie?"


def test_the_last_game_can_be_taken_home_after_a_restart_under_its_own_title(evening):
    table, phone = with_phones(finished_pad_game(evening), ())
    table.tap("rematch")
    phone.screens.restart()
    download = phone.deliver(Asked(phone.id, Fetch("game"))).download
    assert download.name.startswith("Ticket-to-Ride-") and json.loads(download.text)["players"] == [
        "Aki",
        "Ben",
    ]


def test_a_guest_who_finds_a_seat_taken_is_told_how_to_get_it(evening):
    screens = Screens(evening().start_kotatsu())
    guest = screens.join()
    just_too_late = guest.touch("sit1")
    screens.join(1)
    for tap in (just_too_late, guest.touch("sit1")):
        guest.deliver(tap)
        assert guest.refusal.startswith("Another phone has Aki's seat. If it is yours, open Phones")
    screens.table.table.phones.release("Aki")
    guest.tap("sit1")
    assert "offer1" in guest.controls


def test_a_phone_says_once_why_the_game_waits(evening):
    table, aki, *_ = bear_has_opened(evening)
    table.tap("menu", "table")
    aki.screens.update()
    assert json.dumps(aki.shown).count("The game waits") == 1
