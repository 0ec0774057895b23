"""Correcting what is on show, and being told which real oranges to move."""

import random
import re

import pytest

from companion.kotatsu import GAME
from companion.kotatsu.events import Choose, Count, KotatsuRules, Offer, Reveal
from companion.log import Edit, Log
from companion.match import Match
from tests.flow.evening import NAMES
from ui.flow.toolkit.views import Banner

# Ben gets 4 of the 13, and the others 3 each.
FIRST = [Offer(1, 13), Choose((2,)), Reveal(4)]
SECOND = [Offer(2, 6), Choose(()), Reveal(9)]


def listed(table):
    return [item.text for item in table.view.prompt.to_do.items]


@pytest.fixture
def after(evening):
    def take_up(*events, supply=50, leftover="carry", names=NAMES[:4]):
        log = Log(GAME, len(names), KotatsuRules(supply, leftover), events)
        return evening().take_up(Match("game", names, log))

    return take_up


@pytest.mark.parametrize(
    ("events", "way", "taps", "index", "right"),
    [
        (FIRST[:1], "", "its-offer:1 offer:12", 0, Offer(1, 12)),
        (FIRST[:1], "", "its-offer:1 seat:3 offer:13", 0, Offer(3, 13)),
        (FIRST[:2], "", "its-offer:1 offer:more offer:31", 0, Offer(1, 31)),
        (FIRST[:2], "", "flip:1", 1, Choose((1, 2))),
        (FIRST, "", "its-offer:1 offer:12", 0, Offer(1, 12)),
        (FIRST, "", "its-tile:1 tile:7", 2, Reveal(7)),
        (FIRST, "", "its-tile:1 tile:more tile:99", 2, Reveal(99)),
        (FIRST, "", "its-choice:2 flip:2 turn", 1, Choose(())),
        (FIRST, "next", "its-tile:1 tile:7", 2, Reveal(7)),
        (FIRST + SECOND[:1], "", "its-tile:1 tile:7", 2, Reveal(7)),
        (FIRST + SECOND, "", "its-tile:1 tile:7", 2, Reveal(7)),
        (FIRST + SECOND, "", "look-back its-offer:1 offer:12", 0, Offer(1, 12)),
    ],
)
def test_what_is_on_show_is_corrected_in_three_taps_at_most(after, events, way, taps, index, right):
    table = after(*events)
    table.tap(*way.split(), *taps.split())
    assert table.events == [*events[:index], right, *events[index + 1 :]]
    assert len(table.table.pages) == 1


def test_so_is_a_tile_among_many_after_the_reshuffle(after):
    table = after(*(e for n in range(30) for e in (Offer(n % 4 + 1, 1), Choose(()), Reveal(n))))
    table.tap("used-tiles", "its-tile:18", "tile:2")
    assert [chore.split.tile for chore in table.game.state.rounds][15:20] == [15, 16, 2, 18, 19]


def test_the_wrong_number_is_marked_and_going_back_changes_nothing(after):
    table = after(*FIRST)
    table.tap("its-tile:1")
    assert [key.label for key in table.view.prompt.body.keys if key.style == "chosen"] == ["4"]
    assert not [control for control in table.controls() if control.startswith(("its-", "supply"))]
    table.tap("back")
    assert (table.events, table.view.prompt.note) == (FIRST, "Pick up as many oranges as your + says")


def test_correcting_the_open_offer_moves_nothing_and_keeps_the_step(after):
    table = after(*FIRST[:2])
    table.tap("its-offer:1", "offer:12")
    assert table.title == "Turn the tile over. What is it worth?"
    table.tap("undo")
    assert table.events == FIRST[:2]


def test_on_the_scores_a_correction_and_its_undoing_say_what_to_move(after):
    table = after(*FIRST)
    table.tap("its-tile:1", "tile:7")
    table.wait(60)
    table.restart()
    assert table.view.prompt.banner.text == "Already picked up? Ben takes 3; the others return 1"
    assert table.view.prompt.note == "That leaves 0 on the kotatsu and 37 in the supply."
    table.tap("undo")
    assert "Ben should have 4 oranges in all." in table.texts()  # He may have taken the 3, or not.


def test_later_on_the_game_waits_until_the_oranges_are_moved(after):
    table = after(*FIRST, SECOND[0])
    table.tap("its-tile:1", "tile:8")
    table.wait(600)
    table.restart()
    assert listed(table) == [
        "Aki returns 2 oranges, and then has 1.",
        "Ben takes 4 oranges, and then has 8.",
        "Chie returns 2 oranges, and then has 1.",
        "ゆうと returns 2 oranges, and then has 1.",
        "That leaves 8 on the kotatsu and 31 in the supply.",
    ]
    table.press(3)
    assert table.title.startswith("Talk it over")
    table.tap("undo")
    assert "Ben returns 4 oranges, and then has 4." in table.texts()
    table.tap("moved", "redo")
    assert "Ben takes 4 oranges, and then has 8." in table.texts()


def test_oranges_that_may_have_been_moved_are_given_as_totals_at_the_next_correction(after):
    table = after(*FIRST, SECOND[0])
    table.tap("its-tile:1", "tile:8")
    table.game.replace_event(2, Reveal(7))
    table.step()
    assert "Ben should have 7 oranges in all." in table.texts()
    table.tap("undo", "undo")
    assert "Ben should have 4 oranges in all." in table.texts()


def test_undoing_a_tile_says_what_to_put_back(after):
    table = after(*FIRST)
    table.tap("undo")
    assert table.view.prompt.note == "Already picked up? Ben returns 4; the others return 3"


def test_undoing_a_tile_that_was_entered_as_two_values_gives_totals(after):
    table = after(*FIRST)
    table.tap("undo", "tile:7", "undo")
    assert "Ben should have 0 oranges in all." in table.texts()


def test_a_correction_to_a_finished_game_says_it_before_the_result(after):
    table = after(*FIRST, *SECOND, supply=19)
    table.tap("next")
    table.game.replace_event(2, Reveal(7))
    table.step()
    assert "Ben takes 3 oranges, and then has 8." in table.texts()
    table.tap("moved")
    assert table.title == "Ben wins!"


def test_deleting_the_open_offer_sends_its_oranges_back(after):
    table = after(*FIRST[:1])
    table.game.correct(Edit(0, 1, ()))
    table.step()
    assert listed(table) == ["Take the offer back, to leave 0 on the kotatsu and 50 in the supply."]


@pytest.mark.parametrize("edit", [Edit(2, 1, (Reveal(7),)), Edit(3, 1, (Count(36, 0, (4, 4, 3, 3)),))])
def test_nothing_moves_once_the_table_has_counted_its_real_oranges(after, edit):
    table = after(*FIRST, Count(37, 0, (3, 4, 3, 3)), SECOND[0])
    table.game.correct(edit)
    table.step()
    assert table.title.startswith("Talk it over")


def obey(sentence, held):
    """Moves the oranges as a table would that read only the sentence."""
    others = set(held)
    for who, verb, count in re.findall(r"(?:^|; )(.+?) (take|return)s? (\d+)(?: each)?", sentence):
        names = set(others) if who in ("the others", "Everyone") else set(re.split(", | and ", who))
        others -= names
        for name in names:
            held[name] += int(count) if verb == "take" else -int(count)


@pytest.mark.soak
@pytest.mark.parametrize("leftover", ["carry", "supply", "deal"])
def test_a_table_that_does_as_it_is_told_always_holds_its_totals(after, sized, leftover):
    rng = random.Random(leftover)

    def any_event(index):
        leavers = tuple(seat for seat in range(1, 6) if rng.random() < 0.4)
        return (Offer(index // 3 % 5 + 1, rng.randrange(20)), Choose(leavers), Reveal(rng.randrange(13)))[
            index % 3
        ]

    table = after(*map(any_event, range(15)), supply=500, leftover=leftover, names=NAMES)
    held, told = dict(zip(NAMES, table.game.state.totals, strict=True)), 0
    for _ in range(sized(60, 3000)):
        index = rng.randrange(15)
        if rng.random() < 0.25 and table.game.match.log.to_undo.removed:
            table.tap("undo")
        elif (event := any_event(index)) != table.events[index]:
            table.game.replace_event(index, event)
            table.step()
        else:
            continue
        if "moved" in table.controls():
            if rng.random() < 0.2:  # They notice another slip before they have moved any.
                continue
            for sentence in listed(table):
                if said := re.match(r"(\S+) (?:should have|.* and then has) (\d+)", sentence):
                    held[said[1]] = int(said[2])
            table.tap("moved")
            told += 1
        elif tuple(held.values()) != table.game.state.totals:
            if rng.random() < 0.2:  # The same, with the correction in one line.
                continue
            obey((table.view.prompt.banner or Banner("")).text.partition("Already picked up? ")[2], held)
        assert tuple(held.values()) == table.game.state.totals
    assert told
