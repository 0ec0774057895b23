import pytest

from companion import gamefile
from companion.events import End
from companion.kotatsu.events import Offer, Reveal
from companion.log import Log
from companion.match import Match
from companion.pancake import GAME
from companion.pancake.events import Card, PancakeRules, Play, Skip, Tally
from tests.companion.games import FIXTURES, simulated
from tests.flow.evening import example
from ui.games.pancake.deck import remember_two_alike


def test_undo_and_redo_run_through_a_whole_game_and_across_restarts(evening):
    match, _ = example("pancake-short")
    table = evening().start_pancake(hand=6, rounds=1)
    table.play_through(match.log.events)
    table.tap("next")
    table.restart()
    while "undo" in table.controls():
        table.tap("undo")
        if "confirm" in table.controls():
            table.tap("confirm")
    assert table.events == []
    table.restart()
    while "redo" in table.controls():
        table.tap("redo")
    assert table.events == match.log.events


@pytest.mark.parametrize("name", ["pancake-short", "kotatsu-four-players"])
def test_a_kill_after_any_tap_comes_back_to_the_same_prompt(evening, monkeypatch, name):
    match, _ = example(name)
    events, table = match.log.events[:18], evening()
    table.take_up(
        Match("game", match.players, Log(match.log.game, len(match.players), match.log.states[0].rules))
    )
    remember_two_alike(table.table.preferences, True)
    tap = table.tap

    def tap_and_be_killed(*controls):
        for control in controls:
            tap(control)
            texts = table.texts()
            table.restart()
            assert table.texts() == texts

    monkeypatch.setattr(table, "tap", tap_and_be_killed)
    for event in events:
        if table.game.controller.on_scores():
            table.tap("next")
        table.enter(event)
    assert table.events == events


def test_a_forgotten_tap_is_put_in_and_later_cards_move_to_the_right_players(evening):
    table = evening().start_pancake(hand=9)
    # Ben's red 8 was never tapped in.
    table.cards("yellow 5", "green 2", "green 3", "red 4", "red 2", "blue 9", "blue 1", "blue 3")
    wrong = list(table.events)
    table.pick_entry(5)
    table.tap("insert", "confirm")
    assert table.title == "Ben, tap the card you played"
    table.cards("red 8")
    assert [(play.seat, play.card.value) for play in table.events[3:]] == [
        (1, 4),
        (2, 8),
        (3, 2),
        (2, 9),
        (3, 1),
        (1, 3),
    ]
    table.tap("undo")
    assert table.events == wrong


def test_deleting_a_card_entered_twice_takes_its_made_up_chance_with_it(evening):
    table = evening().start_pancake(hand=9)
    table.cards("yellow 5", "green 2", "green 3", "red 4", "red 4")
    table.tap("skip")
    table.cards("red 6")
    table.pick_entry(5)
    table.tap("drop")
    assert table.events[3:] == [Play(1, Card("red", 4)), Play(2, Card("red", 6))]


class TestAnEntryThatNoLongerFits:
    @pytest.fixture
    def table(self, evening):
        """Ben's card in the first trick of a finished game changes, so the move after it has no chance."""
        match, _ = example("pancake-four-players")
        self.before = list(match.log.events)
        self.later_rounds = [done.scores for done in match.log.state.rounds][1:]
        table = evening().take_up(match)
        table.pick_entry(7)
        table.tap("change")
        table.cards("red 2")
        return table

    def test_it_is_named_and_nothing_is_dropped_yet(self, table):
        assert table.title == "One more thing to settle: Round 1 · Trick 1"
        assert any("Sashiage: Ben gave" in text for text in table.texts())
        table.tap("back")
        assert table.events == self.before

    def test_its_round_can_be_scored_from_the_table_and_later_rounds_stay(self, table):
        table.tap("rescore", "moves:plus", "finish")
        assert [type(event) for event in table.events[:4]] == [Tally] * 4
        assert [done.scores for done in table.game.state.rounds] == [(13, 7, 11, 25), *self.later_rounds]
        table.tap("undo")
        assert table.events == self.before


def test_a_finished_round_is_corrected_from_the_score_sheet_while_another_is_open(evening):
    whole = simulated(rules=PancakeRules(hand=7))
    events = whole.log.events[: next(n for n, s in enumerate(whole.log.states) if len(s.rounds) == 2) + 4]
    table = evening().take_up(Match("game", whole.players, Log(GAME, 3, PancakeRules(hand=7), events)))
    title, totals = table.title, table.game.state.totals
    table.tap("menu", "sheet", "round:1", "value:9", "finish", "overrule")
    assert (table.title, table.game.state.totals) == (title, (totals[0] + 10, *totals[1:]))


def test_a_kotatsu_tile_is_changed_rounds_later(evening):
    match, _ = example("kotatsu-four-players")
    table = evening().take_up(match)
    table.pick_entry(6)
    table.tap("change", "tile:3")
    assert (table.events[5], table.game.state.totals) == (Reveal(3), (9, 16, 9, 8))


def test_an_offer_that_the_supply_no_longer_covers_can_be_changed_in_turn(evening):
    match, _ = example("kotatsu-four-players")
    table = evening().take_up(match)
    table.pick_entry(1)
    table.tap("change", "offer:10")
    assert table.title == "One more thing to settle: Round 8"
    table.tap("reading:1")
    assert (table.events[21], table.game.state.finished) == (Offer(1, 5), True)


def test_a_game_ended_early_keeps_its_scores_and_can_be_taken_up_again(evening):
    table = evening().start_kotatsu()
    table.tap("offer:10", "touch", "flip:2", "turn", "tile:7", "next", "offer:3", "menu", "end", "drop")
    assert (table.title, table.events[-1]) == ("Ben wins!", End())
    table.tap("undo")
    assert table.title.startswith("Talk it over")


def test_a_game_set_aside_waits_on_the_home_screen(evening):
    table = evening().start_pancake()
    table.cards("red 1")
    id = table.game.match.id
    table.tap("menu", "aside")
    table.restart()
    assert table.title == "What shall we play?"
    table.tap("unfinished", f"game:{id}")
    table.restart()
    assert table.title == "Ben, which card tops your tower?"


def test_a_last_card_follows_its_tower_when_the_towers_move_up(evening):
    entered, played = (
        gamefile.read((FIXTURES / f"tower-as-{name}.json").read_bytes()) for name in ("entered", "played")
    )
    table = evening().take_up(entered)
    table.pick_entry(22)
    table.tap("change", "tower:1:1")
    assert (table.events, table.game.state.totals[0]) == (played.log.events, 13)


def test_deleting_the_first_round_asks_who_led_the_next(evening):
    match, _ = example("kotatsu-four-players")
    table = evening().take_up(match)
    table.pick_entry(1)
    table.tap("drop", "drop", "drop")
    assert "Anyone may have led this round now. Who did?" in table.texts()
    table.tap("reading:1")
    while "reading:1" in table.controls():  # The last offer was the whole supply, which has grown.
        table.tap("reading:2")
    assert [event.seat for event in table.events if isinstance(event, Offer)] == [1, 2, 3, 4, 1, 2, 3]


def test_deleting_the_first_of_a_lead_entered_twice_asks_who_led(evening):
    table = evening().start_pancake(hand=9)
    table.cards("yellow 5", "green 2", "green 3", "red 4", "red 4")
    table.pick_entry(4)
    table.tap("drop", "reading:1")
    assert table.events[3:] == [Play(1, Card("red", 4))]


def test_the_list_is_laid_out_by_trick_with_the_newest_first(evening):
    table = evening().start_pancake(hand=9)
    table.cards("yellow 5", "green 2", "green 3", "red 4", "red 8", "blue 9", "green 1")
    table.open_entries()
    assert [
        (line.title, line.detail, [f"{chip.label} {chip.detail}" for chip, _ in line.chips])
        for line in table.view.prompt.body.lines
    ] == [
        ("Trick 2", "Round 1", ["Ben 1"]),
        ("Trick 1", "Round 1", ["Aki ?", "Ben ?", "Chie ?"]),
        ("First towers", "Round 1", ["Aki ?", "Ben ?", "Chie ?"]),
    ]


def test_a_chance_that_the_right_card_opens_can_be_skipped_without_seeing_covered_cards(evening):
    table = evening().start_pancake(hand=9)
    table.cards("yellow 5", "green 2", "green 3", "red 4", "red 8", "red 9", "blue 1")
    table.game.replace_event(4, Play(2, Card("blue", 4)))
    table.step()
    assert table.view.prompt.alert == "Ben had a pancake chance just before"
    table.tap("reading:1")
    assert table.events[4:7] == [Play(2, Card("blue", 4)), Skip(2, 1), Play(3, Card("red", 9))]
