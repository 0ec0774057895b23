import pytest

from companion import gamefile
from companion.pancake.events import Card, Open, Play
from companion.pancake.simulate import DECK
from companion.pancake.state import PancakePhase
from tests.flow.computer.dealer import Dealer, named, start_pancake, to_do, uid
from tests.flow.evening import NAMES
from ui.flow.computer.seats import ComputerSeats
from ui.games.pancake.computer.views import HandEntry
from ui.games.pancake.deck import remember_two_alike

HAND = ("red 1", "red 2", "red 3", "blue 4", "blue 5", "blue 6", "blue 7")


def opened(table):
    """Bear is seat 3. Aki is to lead."""
    start_pancake(table).cards(*HAND, "green 1", "green 2")
    table.wait(2)
    table.tap("moved")
    return table


@pytest.mark.soak
@pytest.mark.parametrize("tagged", [False, True])
def test_whole_games_are_played_by_following_the_screen(evening, tagged, sized):
    for seed in range(sized(3, 60)):
        people, computers = NAMES[: (2, 1, 3)[seed % 3]], ("Bear", "Cat")[: 1 + bool(seed % 3)]
        table = start_pancake(evening(), people=people, computers=computers, sharp=seed % 2)
        Dealer(table, tagged=tagged, seed=seed).play()
        stored = table.store.load(table.game.match.id)
        assert stored.computer == tuple(range(len(people) + 1, len(stored.players) + 1))
        assert gamefile.read(gamefile.write(stored).encode()).result() == table.game.match.result()
        assert not stored.log.state.revokes
        assert {player.name for player in table.store.players()} == set(people)
        table.close()


@pytest.mark.parametrize("tagged", [False, True])
def test_a_power_cut_at_any_step_loses_nothing(evening, tagged):
    table = start_pancake(evening(), hand=6, rounds=1)
    dealer = Dealer(table, tagged=tagged)
    while not table.game.over:
        dealer.step()
        table.restart()
    assert not table.game.state.revokes


def test_after_a_power_cut_it_gives_the_same_instruction(evening):
    table = opened(evening())
    table.cards("yellow 9", "yellow 8")
    before = to_do(table)
    table.restart()
    assert to_do(table) == before and before[0].startswith("Play Bear's")


def test_undo_goes_back_to_a_persons_entry_and_redo_brings_bears_back_too(evening):
    table = opened(evening())
    table.cards("blue 10", "blue 9")
    table.wait(6)
    played = table.events[:]
    assert played[-1].seat == 3 and "Ben's card" in table.texts()
    table.tap("undo")
    table.wait(30)
    table.tap("moved")
    assert table.events == played[:-2] and table.title == "Ben, tap the card you played"
    table.tap("redo")
    assert table.events == played


def test_with_no_persons_entry_to_go_back_to_bear_waits(evening):
    table = start_pancake(evening())
    table.cards(*HAND)
    table.tap("seat:3")
    table.wait(12)
    table.tap("undo")
    table.wait(60)
    assert not table.events and "opening tower back in its hand" in to_do(table)[0]
    table.tap("moved", "seat:3")
    table.wait(12)
    assert [type(event) for event in table.events] == [Open]


def test_undo_takes_back_the_hand_card_by_card_and_reaches_into_the_round_before(evening):
    table = start_pancake(evening(), hand=5)
    Dealer(table).play(until=lambda: table.game.round == 1)
    played = table.events[:]
    table.tap("next")
    table.cards("red 1", "red 2")
    table.tap("undo", "undo", "undo", "undo")
    assert table.game.state.phase is PancakePhase.LAST and not isinstance(table.view.prompt.body, HandEntry)
    table.tap("redo")
    assert table.events == played


def test_a_card_that_bear_does_not_hold_is_put_right(evening):
    table = opened(evening())
    table.cards("blue 10", "blue 9")
    (wrong,) = named(to_do(table)[0])
    table.tap("fix")
    table.tap(f"dealt:{HAND.index(f'{wrong.colour} {wrong.value}')}")
    table.wait(60)
    assert len(table.events) == 5
    table.cards("blue 8")
    assert f"If it is not so already: Put Bear's blue {wrong.value} back in its hand." in to_do(table)
    assert table.events[5].seat == 3 and table.events[5].card != wrong


def test_looking_at_bears_hand_changes_nothing(evening):
    table = opened(evening())
    table.cards("blue 10", "blue 9")
    before = to_do(table), table.events[:]
    table.tap("fix", "hand")
    assert (to_do(table), table.events) == before


def test_a_card_tapped_twice_into_the_hand_is_questioned(evening):
    table = start_pancake(evening())
    table.wait(1)
    table.tap("card:red:1", "card:red:1")
    assert (
        table.view.prompt.alert == "red 1 was tapped twice, and counted once"
        and "6 to go" in table.view.prompt.hint
    )


def test_a_card_that_already_lies_in_an_open_hand_is_questioned_but_not_a_secret_one(evening):
    table = start_pancake(evening(), people=NAMES[:1], computers=("Bear", "Cat"))
    dealer = Dealer(table, tagged=True)
    dealer.play(until=lambda: not table.game.controller.computer.hand(2).missing)
    secret = dealer.hands[2][0]
    table.tap(key := f"card:{secret.colour}:{secret.value}")
    assert not table.view.prompt.alert and "6 to go" in table.view.prompt.hint
    table.wait(10)
    table.tap(key)
    assert table.view.prompt.alert == f"A second {secret.colour} {secret.value} this round. A wrong tap?"
    table.tap("overrule")
    assert "5 to go" in table.view.prompt.hint


def test_a_person_who_taps_a_card_of_bears_open_hand_is_questioned(evening):
    table = opened(evening())
    held = table.game.controller.computer.hand(3).known(()).held[0]
    table.tap(f"card:{held.colour}:{held.value}")
    assert (
        table.view.prompt.alert.startswith(f"A second {held.colour} {held.value}") and len(table.events) == 3
    )


def test_bear_is_never_asked_about_a_card_like_an_earlier_one(evening):
    table = start_pancake(evening())
    remember_two_alike(table.table.preferences, True)
    for _card in range(7):
        table.wait(6)
        table.cards("green 1")
    remember_two_alike(table.table.preferences, False)
    table.cards("yellow 2", "yellow 3")
    table.wait(2)
    table.tap("moved")
    table.cards("green 10", "green 9")
    table.wait(6)
    assert (table.events[2], table.events[5]) == (Open(3, Card("green", 1)), Play(3, Card("green", 1)))
    assert not table.view.prompt.replies


@pytest.mark.parametrize("sharp", [False, True])
def test_no_card_of_cat_s_secret_hand_changes_what_bear_does(evening, monkeypatch, sharp):
    monkeypatch.setattr(ComputerSeats, "seed", lambda _self, ask: str(ask))

    def bears_entries(cats):
        table = start_pancake(evening(), people=NAMES[:1], computers=("Bear", "Cat"), sharp=sharp)
        Dealer(table, tagged=True)
        for card in (*DECK[::6], *cats):
            table.hold_up(uid(card))
        table.cards("blue 1")
        table.wait(12)
        return table.events[1], table.game.controller.computer.hand(2).dealt.opening

    first = bears_entries(DECK[1::6])
    assert first[0].seat == 2 and first == bears_entries(DECK[2::6]) == bears_entries(DECK[3::6])


def test_a_secret_row_is_read_again_whole(evening):
    table = start_pancake(evening())
    dealer = Dealer(table, tagged=True)
    dealer.play(until=lambda: table.game.state.round.trick and table.game.controller.computer.has_turn())
    table.wait(2)
    table.tap("fix")
    assert table.title == "Tap to read Bear's row again"
    table.tap(next(tap for tap in table.controls() if tap.startswith("dealt:")))
    dealer.hands[3].reverse()
    for card in dealer.hands[3]:
        table.hold_up(uid(card))
    dealer.play(until=lambda: table.game.round == 1)
    assert not table.game.state.revokes


def test_a_secret_card_read_again_or_unknown_shows_nothing(evening):
    table = start_pancake(evening())
    dealer = Dealer(table, tagged=True)
    dealer.step()
    table.hold_up("FFFFFFFF")
    assert table.view.prompt.alert.startswith("That tag is new")
    dealer.play(until=lambda: not isinstance(table.view.prompt.body, HandEntry))
    table.hold_up(uid(dealer.hands[3][0]))
    assert not table.events and table.view.prompt.alert == "That card is in already, for Bear"


def test_a_persons_card_read_in_bears_turn_waits_for_their_own(evening):
    table = start_pancake(evening())
    dealer = Dealer(table, tagged=True)
    dealer.play(until=lambda: table.game.state.phase is PancakePhase.PLAY)
    table.wait(2)
    table.tap("seat:3")
    table.hold_up(uid(card := dealer.hands[1][0]))
    table.wait(60)
    assert to_do(table)[0].startswith("Play Bear's") and len(table.events) == 4
    table.tap("moved")
    assert [event.seat for event in table.events[3:]] == [3, 1] and table.events[4] == Play(1, card)


def test_after_falling_behind_people_play_its_hand_and_it_is_back_next_round(evening):
    table = opened(evening())
    table.cards("blue 10")
    table.tap("behind")
    table.wait(10)
    assert len(table.events) == 4
    table.tap("tally", "value:5", "next", "value:6", "next", "value:7", "finish")
    Dealer(table).play()
    assert len(table.game.state.rounds) == 2


def test_bear_plays_on_after_its_own_card_is_corrected(evening):
    table = opened(evening())
    table.cards("yellow 10", "yellow 9")
    table.wait(6)
    table.tap("wrong:card:3", "card:yellow:1")
    assert table.events[-1] == Play(3, Card("yellow", 1))
    table.cards("green 10", "green 9")
    table.wait(6)
    assert table.game.state.round.tricks == 2


def test_an_imported_game_carries_on_by_asking_for_what_bear_still_holds(evening):
    table = opened(evening())
    table.cards("yellow 10")
    imported = evening().take_up(gamefile.read(gamefile.write(table.game.match).encode()))
    assert "4 to go" in imported.view.prompt.hint
    imported.cards("red 1", "red 2", "red 3", "yellow 4", "yellow 9")
    imported.wait(6)
    assert imported.events[-1] == Play(3, Card("yellow", 4))


def test_a_late_press_for_a_point_does_not_say_that_bears_cards_are_moved(evening):
    table = opened(evening())
    table.cards("blue 10")
    table.tap("behind", "seat:1", "tally", "value:5", "next", "value:6", "next", "value:7", "finish")
    Dealer(table).play(until=lambda: table.game.state.round.begun and to_do(table))
    table.wait(60)
    table.press(1)
    assert to_do(table) and table.view.prompt.alert == "That point is in already. To say Done, press again"
    table.wait(2)
    table.press(1)
    assert not to_do(table)
