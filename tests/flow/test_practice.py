import pytest

from tests.gallery.practice import choose, glowing


def test_the_pancake_round_is_played_to_its_scores_in_a_few_taps_and_saves_nothing(evening):
    table = evening()
    table.tap("practice:pancake")
    taps = 0
    while table.title != "You win!":
        if control := glowing(table):
            table.tap(control)
            taps += 1
        else:
            table.wait(1.5)
    scores = [row.score for row in table.view.prompt.body.rows]
    assert scores == [(2, 0, 7 + 4, 13), (3, 0, 1 + 3 + 6, 13), (2, 2, 9 + 9, 22)]
    assert taps == 18
    table.tap("next")
    assert (table.title, table.store.count()) == ("What shall we play?", 0)


def test_a_card_that_does_not_follow_is_refused_with_the_rule(evening):
    table = evening()
    table.tap("practice:pancake", "next")
    table.wait(3.1)
    table.tap("hand:1:green:4")
    assert (table.title, table.view.prompt.alert) == (
        "Your turn. Tap your red card",
        "You have red, so play it",
    )


def play_until(table, title):
    while table.title != title:
        yield table.view.prompt.body
        table.tap(control) if (control := glowing(table)) else table.wait(1.5)


def test_every_trick_is_seen_whole_before_it_is_stacked(evening):
    table = evening()
    table.tap("practice:pancake")
    played = {tuple(row.played for row in body.rows) for body in play_until(table, "You win!")}
    assert len([trick for trick in played if all(trick)]) == 4


def test_a_card_that_the_rules_allow_is_not_called_wrong(evening):
    table = evening()
    table.tap("practice:pancake")
    list(play_until(table, "No blue? Play any card"))
    table.tap("hand:1:green:6")
    assert table.view.prompt.alert == "That is allowed too. But try the one that glows"


@pytest.mark.parametrize("wiring", [{}, {"per_seat": 2}, {"pins": False}])
@pytest.mark.parametrize("places", [(), (4,), (1, 2, 3, 4, 5)])
def test_kotatsu_is_rehearsed_with_the_real_buttons_and_saves_nothing(evening, wiring, places):
    table = evening(**wiring)
    table.tap("practice:kotatsu")
    for place in places:
        table.press(place)
    table.tap("start")
    lessons = []
    for leave in (True, False, True, False):
        table.tap("next")
        choose(table, places, leave)
        table.tap("next")
        lessons.append(table.title)
        table.tap("next")
    assert lessons[1:3] == [
        "Everyone stayed, so you all share the oranges",
        "The tile says 9, but you only get what is there",
    ]
    table.tap("next")
    assert (table.title, table.store.count()) == ("What shall we play?", 0)


def test_a_learner_who_does_not_press_gets_another_go(evening):
    table = evening()
    table.tap("practice:kotatsu")
    table.press(2)
    table.tap("start", "next")
    choose(table, [2], leave=False)
    assert table.title == "Oops, Player 2 stayed"
    table.tap("next")
    choose(table, [2], leave=True)
    assert (table.title, table.lit()) == ("Player 2 went to do the chore", {2})


@pytest.mark.parametrize(("after_the_beat", "said"), [(-3.2, "pressed too early"), (1.3, "pressed too late")])
def test_a_learner_is_told_why_a_press_did_not_count(evening, after_the_beat, said):
    table = evening()
    table.tap("practice:kotatsu")
    table.press(2)
    table.tap("start", "next")
    table.press(2)
    table.wait(table.view.prompt.beats[-1] + after_the_beat - table.clock())
    table.press(2)
    table.wait(5)
    assert {said, "To leave, press again while it counts"} <= {*table.texts()}
    table.tap("next")
    choose(table, [2], leave=False)
    assert said not in table.texts()
